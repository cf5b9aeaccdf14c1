import { distance } from "fastest-levenshtein";
import { resolvePath } from "../../languages/spellings";
import {
  childNodes,
  nearestNode,
  rootNodes,
  walkNodes,
  type FieldNode,
} from "../../model/fieldTree";
import { joinPath } from "../../model/ids";
import type { Member } from "../../model/member";
import { relatedPaths, valuesOf, type Relation } from "../../model/rules/nodeFacts";
import { SIDES, typeTable, type NamedType, type TypeTable } from "../../model/types";
import { camelCase, foldName } from "../../model/words/nameForms";
import type { PastedError, PastedResource } from "../explanation";
import type { Complaint, ComplaintKind } from "../mention";
import { keyRelease, type MemberPast } from "./keyRelease";
import { nodeAt, type MemberPath, type Subject } from "./resolveFields";

/** Some resources have a million paths. */
const MAX_VISITS = 20_000;

function namesakeOf(member: Member, key: string, types: TypeTable): FieldNode | undefined {
  let [visits, found] = [0, undefined as FieldNode | undefined];
  for (const node of walkNodes(rootNodes(member, "input"), types)) {
    if (++visits > MAX_VISITS) break;
    if (foldName(node.field.name) === key && node.depth < (found?.depth ?? Infinity)) found = node;
  }
  return found;
}

function nearestSibling(siblings: readonly FieldNode[], key: string): FieldNode | undefined {
  const edits = ({ field }: FieldNode): number => distance(key, foldName(field.name));
  const [nearest] = siblings.toSorted((a, b) => edits(a) - edits(b));
  return nearest && edits(nearest) <= (key.length < 5 ? 1 : 2) ? nearest : undefined;
}

function unknownKey(
  { member, path: base }: MemberPath,
  written: string,
  types: TypeTable,
): PastedError {
  const error = { kind: "unknown key", others: [] as string[] } as const;
  const whole = joinPath(base, written);
  const found = SIDES.map((side) => resolvePath(rootNodes(member, side), whole, types));
  const exact = found.find(({ isExact }) => isExact)?.node;
  if (exact) return { ...error, path: exact.path, key: exact.path, relation: "itself" };
  const parent = found.find(({ node }) => node)?.node;
  const names = whole.split(/[.[\]]+/).filter((name) => !/^\d*$/.test(name));
  const name = names[parent?.depth ?? 0] ?? names.at(-1) ?? "";
  const key = joinPath(parent?.path ?? "", camelCase(name));
  const siblings = parent
    ? childNodes(parent, types)
    : SIDES.flatMap((side) => rootNodes(member, side));
  const nearest = nearestSibling(siblings, foldName(name));
  if (nearest) return { ...error, key, path: nearest.path, relation: "nearest" };
  const namesake = namesakeOf(member, foldName(name), types);
  if (namesake) return { ...error, key, path: namesake.path, relation: "elsewhere" };
  return { ...error, key, path: parent?.path ?? "", relation: "parent" };
}

function errorOf(
  { kind, path, others }: Complaint,
  { place, fields }: Subject,
  types: TypeTable,
): PastedError {
  if (!place || kind === "protected")
    return { kind: kind === "protected" ? kind : "other", path: "", others: [] };
  if (kind === "unknown key" && path !== undefined) return unknownKey(place, path, types);
  const pathOf = (text: string): string[] => {
    const node = nodeAt(place, { path: text }, types);
    return node ? [node.path] : [];
  };
  const related = others.flatMap(pathOf);
  const guessed = fields.filter(({ lines }) => lines.some(({ isGuess }) => isGuess));
  const [own = ""] = [
    ...(path === undefined ? [] : pathOf(path)),
    ...related,
    ...guessed.map(({ node }) => node.path),
  ];
  return {
    kind: own === "" || kind === "unknown key" ? "other" : kind,
    path: own,
    others: related.filter((other) => other !== own),
  };
}

/** A provider complains once for each field of a group, and a preview repeats each complaint. */
export function errorsOf(subject: Subject, types: TypeTable): PastedError[] {
  const errors = new Map<string, PastedError>();
  for (const complaint of subject.mention.complaints) {
    const error = errorOf(complaint, subject, types);
    const paths =
      error.kind === "requiredWith" ? [error.path] : [error.key ?? error.path, ...error.others];
    const identity = [error.kind, ...paths.sort()].join();
    if (!errors.has(identity)) errors.set(identity, error);
  }
  const all = [...errors.values()];
  const isTelling = ({ kind }: PastedError): boolean => kind !== "other";
  return all.some(isTelling) ? all.filter(isTelling) : all;
}

/** What explaining an error needs beyond the index of names. */
export interface ErrorSources {
  /** A member with all its rules. */
  member: (id: string) => Promise<{ member: Member; types: readonly NamedType[] } | undefined>;
  past: (member: Member) => Promise<MemberPast>;
}

/** The rules that may lie behind each complaint. "One of … must be specified" has two. */
const RELATIONS: Partial<Record<ComplaintKind, Relation[]>> = {
  conflict: ["conflictsWith", "exactlyOneOf"],
  exactlyOneOf: ["exactlyOneOf"],
  atLeastOneOf: ["exactlyOneOf", "atLeastOneOf"],
  requiredWith: ["requiredWith"],
};

function withRules(error: PastedError, node: FieldNode, types: TypeTable): PastedError {
  if (error.kind === "value") {
    const { min, max, minItems, maxItems } = node.field.rules ?? {};
    const values = valuesOf(node, types);
    const ofItems =
      (minItems ?? maxItems) === undefined
        ? undefined
        : { min: minItems, max: maxItems, isOfItems: true };
    const range = (min ?? max) === undefined ? ofItems : { min, max, isOfItems: false };
    // The docs' lists are often cut short.
    return { ...error, values: values?.from === "docs" ? undefined : values?.value, range };
  }
  for (const relation of RELATIONS[error.kind] ?? []) {
    const others = (relatedPaths(node, relation) ?? []).filter((path) => path !== error.path);
    if (others.length === 0 || !error.others.every((path) => others.includes(path))) continue;
    // The message says which of a field's conflicts is the one at hand.
    if (relation === "conflictsWith") return error.others.length > 0 ? error : { ...error, others };
    return { ...error, kind: relation, others };
  }
  return error;
}

export const wantsRules = ({ member, errors }: PastedResource): boolean =>
  member !== null &&
  errors.some(({ kind }) => kind === "value" || kind === "unknown key" || kind in RELATIONS);

/** Adds to each error the rule that it breaks, or the release that has its key. */
export async function completeErrors(
  resource: PastedResource,
  sources: ErrorSources,
): Promise<PastedResource> {
  const { member: id } = resource;
  const file = id !== null && wantsRules(resource) ? await sources.member(id) : undefined;
  if (!file) return resource;
  const types = typeTable(file.types);
  const errors = resource.errors.map(async (error): Promise<PastedError> => {
    if (error.key !== undefined)
      return {
        ...error,
        release: keyRelease(
          await sources.past(file.member),
          error.key,
          error.relation === "itself",
        ),
      };
    const node = nearestNode(rootNodes(file.member, "input"), error.path, types);
    return node?.path === error.path ? withRules(error, node, types) : error;
  });
  return { ...resource, errors: await Promise.all(errors) };
}
