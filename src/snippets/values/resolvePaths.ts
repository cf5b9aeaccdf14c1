import { resolvePath } from "../../languages/spellings";
import { childNodes, lineageOf, rootNodes, type FieldNode } from "../../model/fieldTree";
import { InputError } from "../../model/InputError";
import type { Member } from "../../model/member";
import { effectiveType } from "../../model/rules/nodeFacts";
import { leavesOf } from "../../model/typeGraph";
import type { Scalar, Side, TypeRef, TypeTable } from "../../model/types";
import { quote } from "../../model/words/quote";
import { isOfType, parseScalar } from "./suggestScalar";

/** A field that is set although it is optional. */
export interface PickedField {
  path: string;
  /** The paths of its ancestors, and its own. */
  lineage: ReadonlySet<string>;
  /** By the user, and not for a rule or because examples set it. */
  isAsked: boolean;
  /** Given as `PATH=VALUE`. */
  value?: Scalar;
}

export function pickOf(node: FieldNode, isAsked = false): PickedField {
  return { path: node.path, lineage: new Set(lineageOf(node).map(({ path }) => path)), isAsked };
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

function givenValue(node: FieldNode, text: string, types: TypeTable): Scalar {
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
  if (value === undefined) throw new InputError(`${node.path} cannot be ${quote(text)}.`);
  return value;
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

  const resolved: ResolvedPaths = { picks: [], reads: [], unreadable: [] };
  for (const word of new Set([...paths.set, ...paths.read])) {
    const isPath = !word.includes("=") || find("input", word) || find("output", word);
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
      const value = given === undefined ? undefined : givenValue(input, given, types);
      resolved.picks.push({ ...pickOf(input, true), value });
    } else if (given !== undefined) {
      throw new InputError(`${path} is output-only, so it takes no value.`);
    }
    const isRead = resolved.reads.some((node) => node.path === output?.path);
    if (output && !isRead && (paths.read.includes(word) || !settable)) resolved.reads.push(output);
    if (!output && !settable) resolved.unreadable.push(path);
  }
  return resolved;
}
