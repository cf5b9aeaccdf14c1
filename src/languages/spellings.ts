import { childNodes, nearestNode, type FieldNode } from "../model/fieldTree";
import {
  findMember,
  idOfToken,
  itemAddress,
  joinPath,
  splitId,
  splitToken,
  tokenOfUrn,
} from "../model/ids";
import { ALL_LANGUAGES } from "../model/language";
import type { Member } from "../model/member";
import type { TypeRef, TypeTable } from "../model/types";
import { foldName, foldPath, pluralsOf } from "../model/words/nameForms";
import { callNames, fieldName } from "./names";

// A PATH or MEMBER is taken in every spelling that is shown anywhere. These name one field:
//   lifecycleRules.action.type   lifecycle_rules[0].action.type   lifecycle_rule.0.action.0.type

interface Segment {
  text: string;
  /** `[0]`, `.0`, `[*]` or `.*`. */
  isIndex: boolean;
}

const SEGMENT = /\["((?:[^"\\]|\\.)*)"\]|\['([^']*)'\]|\[(\d+|\*|)\]|([^.[]+)|\.(?=[^.])|([^])/g;

/** Undefined where the text is no path, as with an open bracket or two dots in a row. */
function splitPath(path: string): Segment[] | undefined {
  const segments: Segment[] = [];
  for (const [, doubleQuoted, singleQuoted, index, bare, stray] of path.matchAll(SEGMENT)) {
    if (stray !== undefined) return undefined;
    const key = doubleQuoted?.replace(/\\(.)/g, "$1") ?? singleQuoted;
    if (key !== undefined) segments.push({ text: key, isIndex: false });
    else if (index !== undefined) segments.push({ text: index, isIndex: true });
    else if (bare !== undefined) segments.push({ text: bare, isIndex: /^(\d+|\*)$/.test(bare) });
  }
  return segments;
}

/** For a field that is gone: the names that follow it in a typed path, if that runs through it. */
export function spelledBeneath(typed: string, path: string): string[] | undefined {
  const names = (splitPath(typed) ?? []).filter(({ isIndex }) => !isIndex).map(({ text }) => text);
  const own = path.split(".").map(foldName);
  const isSame = (name: string, at: number): boolean => {
    const folded = foldName(names[at] ?? "");
    return name === folded || pluralsOf(folded).includes(name);
  };
  return own.length <= names.length && own.every(isSame) ? names.slice(own.length) : undefined;
}

function terraformNameOf({ field, input }: FieldNode): string | undefined {
  return (input?.field ?? field).rules?.terraformName;
}

function findNamed(level: readonly FieldNode[], text: string): FieldNode | undefined {
  const folded = foldName(text);
  return (
    level.find(({ field }) => field.name === text) ??
    level.find(({ field }) =>
      ALL_LANGUAGES.some((language) => fieldName(field, language) === text),
    ) ??
    level.find((node) => terraformNameOf(node) === text) ??
    level.find(({ field }) => foldName(field.name) === folded) ??
    // A guess, for a list whose Terraform name is not known.
    level.find(
      ({ field }) =>
        field.type.kind === "array" &&
        !field.rules?.terraformName &&
        pluralsOf(folded).includes(foldName(field.name)),
    )
  );
}

/** The type beneath an index or a map's key, if the type takes one. */
function itemsAt(type: TypeRef, segment: Segment): TypeRef | undefined {
  if (type.kind === "map" || (type.kind === "array" && segment.isIndex)) return type.items;
  if (type.kind === "union") return type.options.map((one) => itemsAt(one, segment)).find(Boolean);
  // Terraform counts a single block as a list of one.
  return type.kind === "named" && segment.isIndex ? type : undefined;
}

export interface ResolvedPath {
  /** The field, or else its nearest ancestor that exists. Its `path` has the schema's spelling. */
  node: FieldNode | undefined;
  isExact: boolean;
  /** The exact path with the index of each block that is not the first of its list: `allows[1].ports`. */
  address?: string;
}

/** Finds a field by the schema's, Python's or Terraform's path, with any indexes and map keys. */
export function resolvePath(
  roots: readonly FieldNode[],
  path: string,
  types: TypeTable,
): ResolvedPath {
  const literal = nearestNode(roots, path, types);
  const segments = splitPath(path);
  if (literal?.path === path) return { node: literal, isExact: true, address: path };
  if (!segments) return { node: literal, isExact: false };

  let node: FieldNode | undefined;
  let type: TypeRef | undefined;
  let level = roots;
  let address = "";
  for (const segment of segments) {
    const child = findNamed(level, segment.text);
    const isInList = type?.kind === "array" && type === node?.field.type && level.length > 0;
    if (child) address = joinPath(address, child.field.name);
    else if (isInList) address = itemAddress(address, Number(segment.text));
    type = child ? child.field.type : type && itemsAt(type, segment);
    if (!type) return { node: node ?? literal, isExact: false };
    if (child) [node, level] = [child, childNodes(child, types)];
  }
  return { node, isExact: node !== undefined, address };
}

/** Whether a text is an id as some SDK spells it: `pulumi_gcp.storage.get_bucket_output`. */
function spellsId(text: string, pkg: string, id: string, isCalled: boolean): boolean {
  const [typed, own] = [splitId(text.includes(":") ? idOfToken(text) : text), splitId(id)];
  const names = isCalled ? callNames({ kind: "function", name: own.name }) : [own.name];
  if (!names.includes(typed.name)) return false;
  if (text.includes(":") && splitToken(text).pkg !== pkg) return false;
  const [module, wanted] = [foldPath(typed.module), foldPath(own.module)];
  const withPackage = [foldName(pkg), wanted].filter(Boolean).join(".");
  return [wanted, withPackage, `pulumi${withPackage}`].includes(module);
}

type Spellable = Pick<Member, "id" | "kind" | "token" | "aliases" | "terraformName">;

/** `google_project` is the resource if there is one, and `data.google_project` the function. */
function findByTerraformName<T extends Spellable>(
  members: readonly T[],
  text: string,
): T | undefined {
  const name = text.replace(/^data\./, "");
  const named = members.filter(({ terraformName }) => terraformName === name);
  const call = named.find(({ kind }) => kind === "function");
  return name === text ? (named.find(({ kind }) => kind === "resource") ?? call) : call;
}

/** Finds a member by id, token, URN, or its name in any SDK or in Terraform. */
export function resolveMember<T extends Spellable>(
  members: readonly T[],
  spelling: string,
): T | undefined {
  const text = tokenOfUrn(spelling) ?? spelling;
  return (
    findMember(members, text) ??
    findByTerraformName(members, text) ??
    members.find(({ id, kind, token }) =>
      spellsId(text, splitToken(token).pkg, id, kind !== "resource"),
    )
  );
}
