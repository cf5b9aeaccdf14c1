import { closest } from "fastest-levenshtein";
import { resolvePath } from "../../languages/spellings";
import {
  childNodes,
  rootNodes,
  unvisitedChildNodes,
  walkNodes,
  type FieldNode,
} from "../../model/fieldTree";
import { lastName } from "../../model/ids";
import { InputError } from "../../model/InputError";
import type { Member } from "../../model/member";
import type { Example } from "../../model/prose";
import { SIDES, type TypeTable } from "../../model/types";
import { selectMembers } from "../run/selectMembers";
import type { LoadedVersion } from "./loadedVersion";

/** A member, or one of its fields. */
export interface Shown extends LoadedVersion {
  member: Member;
  node?: FieldNode;
}

/** How far a field that was put in the wrong block is looked for. */
const SEARCH_DEPTH = 5;

function unknownField(member: Member, path: string, types: TypeTable): InputError {
  const roots = SIDES.map((side) => rootNodes(member, side));
  const name = lastName(path);
  const elsewhere = [...walkNodes(roots.flat(), types, SEARCH_DEPTH)].filter(
    (node) => resolvePath([{ ...node, path: node.field.name }], name, types).isExact,
  );
  const beside = roots.flatMap((level) => {
    const { node } = resolvePath(level, path, types);
    return node ? [node, ...childNodes(node, types)] : level;
  });
  const near =
    elsewhere.length > 0
      ? [...new Set(elsewhere.map((node) => node.path))].slice(0, 3).join(" or ")
      : closest(
          path,
          beside.map((node) => node.path),
        );
  return new InputError(
    `${member.id} has no field ${path}.${near ? ` Did you mean ${near}?` : ""}`,
  );
}

/** Takes a member and a path in any spelling. An input wins over the output of the same path. */
export function findSubject(version: LoadedVersion, memberText: string, path = ""): Shown {
  const [member] = selectMembers(version.info, [memberText]) as [Member];
  if (path === "") return { ...version, member };
  const found = SIDES.map((side) => resolvePath(rootNodes(member, side), path, version.types));
  const node = found.find(({ isExact }) => isExact)?.node;
  if (!node) throw unknownField(member, path, version.types);
  return { ...version, member, node };
}

export interface Beneath {
  /** Parents first. */
  nodes: FieldNode[];
  /** Whether some of them have fields that are left out. */
  goesDeeper: boolean;
}

/** The fields beneath some roots, to the greatest depth that keeps them within a number of rows. */
export function fieldsWithin(roots: FieldNode[], types: TypeTable, rows: number): Beneath {
  let [count, depth] = [roots.length, roots[0]?.depth ?? 0];
  let level = roots;
  while ((level = level.flatMap((node) => unvisitedChildNodes(node, types))).length > 0) {
    if ((count += level.length) > rows) break;
    depth++;
  }
  return { nodes: [...walkNodes(roots, types, depth)], goesDeeper: level.length > 0 };
}

/** A member's examples. For a field, those that are known to set it or something beneath it. */
export function examplesOf({ member, node, usageOf }: Shown): Example[] {
  const examples = member.examples ?? [];
  if (!node) return examples;
  const lines = (usageOf(member.id)?.fields ?? [])
    .filter(({ path }) => `${path}.`.startsWith(`${node.path}.`))
    .flatMap(({ values, references }) => [...values, ...references])
    .map(({ at }) => at);
  return examples.filter((_, at) =>
    lines.some((line) => line.member === member.id && line.example === at),
  );
}
