import { resolvePath } from "../../languages/spellings";
import { childNodes, lineageOf, rootNodes, type FieldNode } from "../../model/fieldTree";
import { InputError } from "../../model/InputError";
import type { Member } from "../../model/member";
import { getOrMake } from "../../model/plainData";
import { effectiveType } from "../../model/rules/nodeFacts";
import { enumsIn, leavesOf, objectsIn } from "../../model/typeGraph";
import { SIDES, type Scalar, type Side, type TypeRef, type TypeTable } from "../../model/types";
import { quote, quoteList } from "../../model/words/quote";
import { isOfType, parseScalar } from "./suggestScalar";

/** A field's value, or one item of its list or map. */
export interface GivenValue {
  value: Scalar;
  key?: string;
}

/** A field that is set although it is optional, or that has its value decided. */
export interface PickedField {
  node: FieldNode;
  path: string;
  /** The field's path, with an index where it is not in a list's first item. */
  address: string;
  /** The paths of its ancestors, and its own. */
  lineage: ReadonlySet<string>;
  /** Whether the user picked the field, and not a rule or the examples. */
  isAsked: boolean;
  /** Each `PATH=VALUE`, in order. */
  values?: GivenValue[];
  /** A block that was given as `{}`, and so gets no fields unasked. */
  isBare?: boolean;
}

export const BARE_BLOCK = "{}";

export function isBareBlock(node: FieldNode, text: string | undefined, types: TypeTable): boolean {
  return text === BARE_BLOCK && objectsIn(node.field.type, types).length > 0;
}

export function pickOf(node: FieldNode, value?: Scalar): PickedField {
  const lineage = new Set(lineageOf(node).map(({ path }) => path));
  const values = value === undefined ? undefined : [{ value }];
  return { node, path: node.path, address: node.path, lineage, isAsked: false, values };
}

const PRIMITIVES = ["string", "integer", "number", "boolean"] as const;

export interface ResolvedPaths {
  picks: PickedField[];
  reads: FieldNode[];
  /** Output-only inputs with no output at their path. */
  unreadable: string[];
}

export class UnknownPath extends InputError {
  constructor(
    member: Member,
    readonly path: string,
    /** The paths that exist where this one leaves the tree. */
    readonly neighbours: string[],
  ) {
    super(`${member.id} has no field ${path}.`);
  }
}

function withImplicitOutputs(member: Member): Member {
  if (member.kind !== "resource") return member;
  const implicit = (member.role === "component" ? ["urn"] : ["id", "urn"])
    .filter((name) => !member.outputs.some((field) => field.name === name))
    .map((name) => ({ name, type: { kind: "string" }, required: true }) as const);
  return { ...member, outputs: [...member.outputs, ...implicit] };
}

function whatFits(node: FieldNode, types: TypeTable): string {
  const values = enumsIn(node.field.type, types).flatMap((type) =>
    type.values.map(({ value }) => value),
  );
  if (values.length > 0) return `It takes one of ${quoteList(values)}.`;
  const kinds = leavesOf(effectiveType(node)).map(({ kind }) => kind);
  if (kinds.includes("boolean")) return "It takes true or false.";
  if (kinds.includes("integer")) return "It takes a whole number.";
  return kinds.includes("number") ? "It takes a number." : "It takes no plain value.";
}

/** Reads the text of `PATH=VALUE` by the field's type. A map's item is `KEY=VALUE`. */
export function givenValue(node: FieldNode, written: string, types: TypeTable): GivenValue {
  const isItem = node.field.type.kind === "map" && written.includes("=");
  const [key, text = ""] = isItem ? written.split(/=(.*)/s) : [undefined, written];
  const read = (type: TypeRef): Scalar | undefined => {
    const named = type.kind === "named" ? types.get(type.id) : undefined;
    if (named?.kind === "enum") return named.values.find((one) => `${one.value}` === text)?.value;
    const kind = type.kind === "any" ? "string" : PRIMITIVES.find((one) => one === type.kind);
    const value = kind && parseScalar(text, kind);
    return kind && isOfType(value, kind) ? value : undefined;
  };
  const value = leavesOf(effectiveType(node))
    .map(read)
    .find((one) => one !== undefined);
  if (value !== undefined) return { value, key };
  throw new InputError(`${node.path} cannot be ${quote(text)}. ${whatFits(node, types)}`);
}

/** Sorts paths, in any spelling, into fields to set and outputs to read. Those in `read` are read where they can be. */
export function resolvePaths(
  member: Member,
  types: TypeTable,
  paths: { set: readonly string[]; read: readonly string[] },
): ResolvedPaths {
  const roots = {
    input: rootNodes(member, "input"),
    output: rootNodes(withImplicitOutputs(member), "output"),
  };
  const find = (side: Side, path: string): FieldNode | undefined => {
    const { node, isExact } = resolvePath(roots[side], path, types);
    return isExact ? node : undefined;
  };
  const neighbours = (side: Side, path: string): string[] => {
    const ancestor = resolvePath(roots[side], path, types).node;
    const level = ancestor ? [ancestor, ...childNodes(ancestor, types)] : roots[side];
    return level.map((node) => node.path);
  };

  const picks = new Map<string, PickedField>();
  const resolved: Omit<ResolvedPaths, "picks"> = { reads: [], unreadable: [] };
  for (const word of new Set([...paths.set, ...paths.read])) {
    // Spellings ignore punctuation, so `path=/` would be taken for the field `path`. A word with
    // `=` is a path only where a field's own name has that sign.
    const isPath =
      !word.includes("=") || SIDES.some((side) => find(side, word)?.path.includes("="));
    const [path = "", given] = isPath ? [word] : word.split(/=(.*)/s);
    const input = find("input", path);
    // Only an input knows its name in Terraform.
    const output = find("output", input?.path ?? path);
    if (!input && !output) {
      const near = new Set([...neighbours("input", path), ...neighbours("output", path)]);
      throw new UnknownPath(member, path, [...near]);
    }
    const settable = input !== undefined && !input.outputOnly;
    if (settable && (paths.set.includes(word) || !output)) {
      const { address = path } = resolvePath(roots.input, path, types);
      const pick = getOrMake(picks, address, () => ({ ...pickOf(input), address, isAsked: true }));
      if (isBareBlock(input, given, types)) pick.isBare = true;
      else if (given !== undefined) {
        const value = givenValue(input, given, types);
        // A list takes every value, and anything else the last.
        const isList = input.field.type.kind === "array";
        const kept = pick.values?.filter(({ key }) => isList || key !== value.key) ?? [];
        pick.values = [...kept, value];
      }
    } else if (given !== undefined) {
      throw new InputError(`${path} is output-only, so it takes no value.`);
    }
    const isRead = resolved.reads.some((node) => node.path === output?.path);
    if (output && !isRead && (paths.read.includes(word) || !settable)) resolved.reads.push(output);
    if (!output && !settable) resolved.unreadable.push(path);
  }
  return { ...resolved, picks: [...picks.values()] };
}
