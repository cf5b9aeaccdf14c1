import { closest } from "fastest-levenshtein";
import { entryAt } from "../../format/graph/textColumn";
import type { Version } from "../../indexer/Version";
import { resolvePath } from "../../languages/spellings";
import { InputError } from "../../model/InputError";
import type { UsageLookup } from "../../model/exampleUsage";
import {
  childNodes,
  type FieldNode,
  rootNodes,
  unvisitedChildNodes,
  walkNodes,
} from "../../model/fieldTree";
import { lastName } from "../../model/ids";
import type { Language } from "../../model/language";
import type { Member } from "../../model/member";
import type { Excerpt } from "../../model/package";
import type { Example } from "../../model/prose";
import { datesOf, type Dates } from "../../model/rules/lifetimes";
import { SIDES, typeTable, type TypeTable } from "../../model/types";
import { absenceText, lifetimeOf } from "../../read/rules/lifetimeOf";
import type { Service } from "../../service/Service";
import type { ChosenMembers } from "../../service/selectMembers";
import { needsTranslation } from "../../snippets/examples/exampleAsWritten";

/** A member, or one of its fields. */
export interface Shown {
  info: Excerpt;
  /** The shown member, and the members that its examples call. */
  members: ReadonlyMap<string, Member>;
  types: TypeTable;
  usageOf: UsageLookup;
  member: Member;
  node?: FieldNode;
  dates: Dates;
}

/** How deep to look for a field that was put in the wrong block. */
const SEARCH_DEPTH = 5;

function unknownField(pkg: Excerpt, member: Member, path: string, types: TypeTable): InputError {
  const absence = absenceText(pkg, member, path);
  if (absence)
    return new InputError(`${member.id} has no field ${path} in ${pkg.version}. It ${absence}.`);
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

/** Takes a path in any spelling. An input wins over the output of the same path. */
function nodeAt(pkg: Excerpt, member: Member, path: string): FieldNode {
  const types = typeTable(pkg.types);
  const found = SIDES.map((side) => resolvePath(rootNodes(member, side), path, types));
  const node = found.find(({ isExact }) => isExact)?.node;
  if (!node) throw unknownField(pkg, member, path, types);
  return node;
}

const CALL = /\b\w+\.([\w.]+)\(/g;

/** Reads a member, with what its examples need in order to be shown in a language. */
export async function loadSubject(
  service: Service,
  version: Version,
  { pkg, members }: ChosenMembers,
  { path = "", language }: { path?: string; language: Language },
): Promise<Shown> {
  const member = entryAt(members, 0);
  const node = path === "" ? undefined : nodeAt(pkg, member, path);
  const isDeprecated = (node?.field ?? member).deprecated !== undefined;
  const called = (member.examples ?? [])
    .filter((example) => needsTranslation(example, language))
    .flatMap(({ body }) => Array.from(body.text.matchAll(CALL), ([, name = ""]) => name));
  const info = called.length > 0 ? await version.excerpt([member.id, ...called]) : pkg;
  return {
    info,
    members: new Map(info.members.map((one) => [one.id, one])),
    types: typeTable(info.types),
    usageOf: await service.usage(version, members),
    member,
    node,
    dates: datesOf(lifetimeOf(pkg.name, member), node?.path ?? "", pkg.version, isDeprecated),
  };
}

export interface Beneath {
  /** Parents first. */
  nodes: FieldNode[];
  /** Whether some of the nodes have fields that are left out. */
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
