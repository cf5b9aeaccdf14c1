import { resolvePath } from "../../languages/spellings";
import { rootNodes, type FieldNode } from "../../model/fieldTree";
import type { Member } from "../../model/member";
import { getOrMake } from "../../model/plainData";
import { SIDES, type TypeTable } from "../../model/types";
import type { Mention, MentionedField, Step } from "../mention";

/** A member, or one of its fields where the text named that field's class. */
export interface MemberPath {
  member: Member;
  path: string;
}

export interface ResolvedField {
  node: FieldNode;
  step: Step | undefined;
  /** Each line that names it, one of its items or one of its map's keys. */
  lines: MentionedField[];
}

/** A mention with what the package knows of it. */
export interface Subject {
  mention: Mention;
  /** Undefined where the version has no such type. */
  place: MemberPath | undefined;
  fields: ResolvedField[];
}

/** A resource's own name, which errors put before a path, may itself have a dot in it. */
const MAX_LABELS = 2;

/** The field that a path names, or else the nearest ancestor: the rest is a map's key or a value. */
export function nodeAt(
  { member, path: base }: MemberPath,
  { path, isGuess }: MentionedField,
  types: TypeTable,
): FieldNode | undefined {
  const names = path.split(".");
  const starts = names
    .slice(0, isGuess ? MAX_LABELS + 1 : 1)
    .map((_, at) => names.slice(at).join("."));
  const paths = [...(base === "" ? [] : [`${base}.${path}`]), ...starts];
  for (const [at, text] of paths.entries()) {
    const found = SIDES.map((side) => resolvePath(rootNodes(member, side), text, types));
    const exact = found.find(({ isExact }) => isExact)?.node;
    const isBeneathBase = base !== "" && at === 0;
    const node = exact ?? (isBeneathBase ? undefined : found.find(({ node }) => node)?.node);
    if (node) return node;
  }
  return undefined;
}

/** Each field once, in the order of first mention. */
export function resolveFields(
  place: MemberPath,
  fields: readonly MentionedField[],
  types: TypeTable,
): ResolvedField[] {
  const resolved = new Map<string, ResolvedField>();
  for (const field of fields) {
    const node = nodeAt(place, field, types);
    if (!node) continue;
    const known = getOrMake(resolved, node.path, () => ({ node, step: field.step, lines: [] }));
    known.lines.push(field);
    // A list that gains or loses an item is changed as a whole, as a block that comes or goes is.
    const isItem = /\[\d+\]$/.test(field.path) && field.step !== "update";
    if (known.step !== "replace" && (isItem || field.step === "replace"))
      known.step = field.step ?? known.step;
    known.step ??= field.step;
  }
  return [...resolved.values()];
}
