import {
  childNodes,
  lineageOf,
  nearestNode,
  rootNodes,
  type FieldNode,
} from "../../model/fieldTree";
import { InputError } from "../../model/InputError";
import type { Member } from "../../model/member";
import type { Side, TypeTable } from "../../model/types";
import type { PickedField } from "./chooseValues";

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

/** Sorts paths into fields to set and outputs to read. Those in `read` are read where they can be. */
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
    const node = nearestNode(roots[side], path, types);
    return node?.path === path ? node : undefined;
  };
  const neighbours = (side: Side, path: string): string[] => {
    const ancestor = nearestNode(roots[side], path, types);
    const level = ancestor ? [ancestor, ...childNodes(ancestor, types)] : roots[side];
    return level.map((node) => node.path);
  };

  const resolved: ResolvedPaths = { picks: [], reads: [], unreadable: [] };
  for (const path of new Set([...paths.set, ...paths.read])) {
    const [input, output] = [find("input", path), find("output", path)];
    if (!input && !output) {
      const near = new Set([...neighbours("input", path), ...neighbours("output", path)]);
      throw new UnknownPath(member, path, [...near]);
    }
    const settable = input !== undefined && !input.outputOnly;
    if (settable && (paths.set.includes(path) || !output)) {
      resolved.picks.push({ path, lineage: new Set(lineageOf(input).map((node) => node.path)) });
    }
    if (output && (paths.read.includes(path) || !settable)) resolved.reads.push(output);
    if (!output && !settable) resolved.unreadable.push(path);
  }
  return resolved;
}
