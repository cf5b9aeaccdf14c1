import { fieldsOn, type Member, type MemberKind } from "./member";
import type { Knowledge } from "./package";
import { isKnown, type FieldRules } from "./rules/rules";
import { objectsIn, unionOf } from "./typeGraph";
import type { Field, ObjectType, Side, TypeTable } from "./types";

export type OutputOnlyEvidence =
  /** An output with no input at its path. */
  | { from: "schema" }
  /** Computed, and not optional, in the provider's own rules. */
  | { from: "provider" }
  | { from: "docs"; marker: string }
  | { from: "ancestor"; path: string };

/** A field at one path. Nodes are made on demand, since a type graph can have millions of paths. */
export interface FieldNode {
  /** Where a union's options share a name, their fields merged into one. */
  field: Field;
  path: string;
  side: Side;
  /** 1 for a member's own fields. */
  depth: number;
  parent: FieldNode | undefined;
  /** The types that declare the field: none for a member's own, several only in a union. */
  holders: ObjectType[];
  outputOnly: OutputOnlyEvidence | undefined;
  /** For an output, the input at the same path. */
  input: FieldNode | undefined;
}

interface Declared {
  field: Field;
  holders: ObjectType[];
}

function evidenceOnInput({ field, holders }: Declared): OutputOnlyEvidence | undefined {
  const marker = outputOnlyMarker(field, holders.length > 0);
  if (marker === undefined) return undefined;
  return field.rules?.outputOnly ? { from: "provider" } : { from: "docs", marker };
}

function withRulesOfPath(entry: Declared, path: string, parent: FieldNode | undefined): Declared {
  const rules = entry.field.rules?.byPath?.find(([own]) => own === path)?.[1];
  // In a tree that starts at a nested type, a path is not a member's.
  const isMembers = rules && parent && lineageOf(parent)[0]?.holders.length === 0;
  return isMembers ? { ...entry, field: { ...entry.field, rules } } : entry;
}

function toNodes(
  declared: Declared[],
  side: Side,
  parent: FieldNode | undefined,
  inputs: FieldNode[],
): FieldNode[] {
  const inputByName = new Map(inputs.map((node) => [node.field.name, node]));
  const inherited: OutputOnlyEvidence | undefined =
    parent?.outputOnly &&
    (parent.outputOnly.from === "ancestor"
      ? parent.outputOnly
      : { from: "ancestor", path: parent.path });
  return declared.map((shared) => {
    const path = parent ? `${parent.path}.${shared.field.name}` : shared.field.name;
    const entry = withRulesOfPath(shared, path, parent);
    const input = inputByName.get(entry.field.name);
    const ofOutput = input ? input.outputOnly : ({ from: "schema" } as const);
    // Spreading `entry` here makes every walk several times slower.
    return {
      field: entry.field,
      holders: entry.holders,
      path,
      side,
      depth: (parent?.depth ?? 0) + 1,
      parent,
      outputOnly: inherited ?? (side === "input" ? evidenceOnInput(entry) : ofOutput),
      input,
    };
  });
}

/** A path does not say which option of a union it runs through, so the options' fields merge. */
function declaredBy(options: readonly ObjectType[], side: Side): Declared[] {
  const groups = new Map<string, { first: Field; fields: Field[]; holders: ObjectType[] }>();
  for (const option of options) {
    for (const field of option[side] ?? []) {
      const group = groups.get(field.name) ?? { first: field, fields: [], holders: [] };
      group.fields.push(field);
      group.holders.push(option);
      groups.set(field.name, group);
    }
  }
  return [...groups.values()].map(({ first, fields, holders }) => {
    if (options.length === 1) return { field: first, holders };
    const field: Field = {
      ...first,
      type: fields.length === 1 ? first.type : unionOf(fields.map(({ type }) => type)),
      required: (fields.length === options.length && fields.every((f) => f.required)) || undefined,
      constant: fields.every((f) => f.constant === first.constant) ? first.constant : undefined,
    };
    return { field, holders };
  });
}

/** The top of a member's tree on one side. */
export function rootNodes(member: Pick<Member, "inputs" | "outputs">, side: Side): FieldNode[] {
  const declared = fieldsOn(member, side).map((field) => ({ field, holders: [] }));
  return toNodes(declared, side, undefined, side === "output" ? rootNodes(member, "input") : []);
}

/** The top of a tree that starts at a nested type. */
export function typeRootNodes(type: ObjectType, side: Side): FieldNode[] {
  const inputs = side === "output" ? typeRootNodes(type, "input") : [];
  return toNodes(declaredBy([type], side), side, undefined, inputs);
}

/** The fields beneath a node; `options` narrows a union to some of its object types. */
export function childNodes(
  node: FieldNode,
  types: TypeTable,
  options: readonly ObjectType[] = objectsIn(node.field.type, types),
): FieldNode[] {
  if (options.length === 0) return [];
  const inputs = node.input ? childNodes(node.input, types) : [];
  return toNodes(declaredBy(options, node.side), node.side, node, inputs);
}

/** Whether the path to a node already runs through a type. */
export function isOnPath(type: ObjectType, node: FieldNode): boolean {
  for (let at: FieldNode | undefined = node; at; at = at.parent) {
    if (at.holders.includes(type)) return true;
  }
  return false;
}

/** Like `childNodes`, but a type is not entered again on its own path, so every walk ends. */
export function unvisitedChildNodes(node: FieldNode, types: TypeTable): FieldNode[] {
  const fresh = objectsIn(node.field.type, types).filter((option) => !isOnPath(option, node));
  return childNodes(node, types, fresh);
}

/** Every path beneath the roots, parents first. Lazy: stop when you have enough. */
export function* walkNodes(
  roots: readonly FieldNode[],
  types: TypeTable,
  maxDepth = Infinity,
): Generator<FieldNode> {
  const pending = roots.toReversed();
  for (let node = pending.pop(); node; node = pending.pop()) {
    yield node;
    if (node.depth < maxDepth) pending.push(...unvisitedChildNodes(node, types).reverse());
  }
}

/** The node at a path, or else its nearest ancestor that exists: compare the result's `path`. */
export function nearestNode(
  roots: readonly FieldNode[],
  path: string,
  types: TypeTable,
): FieldNode | undefined {
  let nearest: FieldNode | undefined;
  for (let level = roots; ;) {
    // Whole paths are compared because a property's name may itself hold a dot.
    const exact = level.find((node) => node.path === path);
    if (exact) return exact;
    const ancestor = level.findLast((node) => path.startsWith(`${node.path}.`));
    if (!ancestor) return nearest;
    nearest = ancestor;
    level = childNodes(ancestor, types);
  }
}

/** A node's ancestors and then itself. */
export function lineageOf(node: FieldNode): FieldNode[] {
  const lineage: FieldNode[] = [];
  for (let at: FieldNode | undefined = node; at; at = at.parent) lineage.push(at);
  return lineage.reverse();
}

/**
 * Present where an input is output-only: the docs' word for it, which is empty if they have none.
 * The provider's rules outrank the docs. Either is trusted only if it is nested and not required.
 */
export function outputOnlyMarker(input: Field, isNested: boolean): string | undefined {
  if (!isNested || input.required) return undefined;
  const marker = input.facts?.outputOnly;
  if (!isKnown(input.rules, "outputOnly")) return marker;
  return input.rules?.outputOnly && (marker ?? "");
}

/** The provider's rules for a node's path. An output has those of its input. */
export function rulesOf({ field, input }: FieldNode): FieldRules | undefined {
  return input?.field.rules ?? field.rules;
}

/** Whether a field is secret, or null where its source cannot tell. */
export function secrecyOf(node: FieldNode, kind: MemberKind, knows: Knowledge): boolean | null {
  const rules = rulesOf(node);
  if (node.field.secret || rules?.secret) return true;
  if (isKnown(rules, "secret")) return false;
  const onResource = kind === "resource" && node.holders.length === 0;
  return (onResource ? knows.resourceSecrets : knows.nestedSecrets) ? false : null;
}
