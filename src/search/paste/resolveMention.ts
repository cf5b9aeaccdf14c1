import { resolvePath } from "../../languages/spellings";
import { childNodes, rootNodes, walkNodes, type FieldNode } from "../../model/fieldTree";
import { replacementOf } from "../../model/rules/nodeFacts";
import { SIDES } from "../../model/types";
import { foldName } from "../../model/words/nameForms";
import type { LinkedHolder } from "../index/linkedGraph";
import type { SearchIndex } from "../index/searchIndex";
import { nearestOf } from "../query/correctTypo";
import type { Forcing } from "../results";
import type { Step } from "./lines";
import type { MentionedField } from "./readPaste";

/** A member, or one of its fields where the text named that field's class. */
export interface MemberPath {
  root: LinkedHolder;
  path: string;
}

/** The shortest way to a member or a type. */
export function placeOfHolder(holder: LinkedHolder | undefined): MemberPath | undefined {
  const names: string[] = [];
  for (let at = holder; at;) {
    if (at.root) return { root: at, path: names.join(".") };
    const [nearest] = at.parents.toSorted((a, b) => a.holder.leastCost - b.holder.leastCost);
    names.unshift(nearest?.row.field.name ?? "");
    at = nearest?.holder;
  }
  return undefined;
}

export interface ResolvedField {
  node: FieldNode;
  step: Step | undefined;
}

/** A resource's own name, which errors put before a path, may itself have a dot in it. */
const MAX_LABELS = 2;

/** The field that a path names, or else the nearest ancestor: the rest is a map's key or a value. */
function nodeAt(
  index: SearchIndex,
  { root, path: base }: MemberPath,
  { path, isGuess }: MentionedField,
): FieldNode | undefined {
  const { member } = root;
  if (!member) return undefined;
  const names = path.split(".");
  const starts = names
    .slice(0, isGuess ? MAX_LABELS + 1 : 1)
    .map((_, at) => names.slice(at).join("."));
  const paths = [...(base === "" ? [] : [`${base}.${path}`]), ...starts];
  for (const [at, text] of paths.entries()) {
    const found = SIDES.map((side) => resolvePath(rootNodes(member, side), text, index.typeTable));
    const exact = found.find(({ isExact }) => isExact)?.node;
    const isBeneathBase = base !== "" && at === 0;
    const node = exact ?? (isBeneathBase ? undefined : found.find(({ node }) => node)?.node);
    if (node) return node;
  }
  return undefined;
}

function nearestChild(index: SearchIndex, place: MemberPath, name: string): FieldNode | undefined {
  const { member } = place.root;
  const parent = place.path === "" ? undefined : nodeAt(index, { ...place, path: "" }, place);
  const own = member ? SIDES.flatMap((side) => rootNodes(member, side)) : [];
  const children = parent ? childNodes(parent, index.typeTable) : own;
  return children[
    nearestOf(
      foldName(name),
      children.map(({ field }) => foldName(field.name)),
    ) ?? -1
  ];
}

/** Each field once, in the order of first mention. */
export function resolveFields(
  index: SearchIndex,
  place: MemberPath,
  fields: readonly MentionedField[],
): ResolvedField[] {
  const resolved = new Map<string, ResolvedField>();
  for (const field of fields) {
    const node =
      nodeAt(index, place, field) ?? (field.isMisspelt && nearestChild(index, place, field.path));
    if (!node) continue;
    const known = resolved.get(node.path) ?? { node, step: field.step };
    resolved.set(node.path, known);
    // A list that gains or loses an item is changed as a whole, as a block that comes or goes is.
    const isItem = /\[\d+\]$/.test(field.path) && field.step !== "update";
    if (isItem || field.step === "replace") known.step = field.step ?? known.step;
    known.step ??= field.step;
  }
  return [...resolved.values()];
}

const DEEPEST = 8;

/** Whether a change of a field is why its resource is replaced. `all` are the fields named beside it. */
export function forcingOf(
  index: SearchIndex,
  { node, step }: ResolvedField,
  all: readonly ResolvedField[],
): Forcing | undefined {
  const answerAt = (at: FieldNode): string | undefined =>
    replacementOf(at, "resource", index.info.knows)?.answer;
  const answer = answerAt(node);
  if (step === "replace") return "yes";
  if (step === undefined || answer === undefined) return undefined;
  const children = childNodes(node, index.typeTable);
  // A block's own rule is about adding or removing it, and says nothing of its fields.
  if (answer === "yes" && (children.length === 0 || step !== "update")) return "yes";
  const isSpelledOut = all.some((other) => other.node.path.startsWith(`${node.path}.`));
  if (isSpelledOut) return undefined;
  let isUnknown = answer === "unknown";
  for (const beneath of walkNodes(children, index.typeTable, node.depth + DEEPEST)) {
    if (answerAt(beneath) === "yes" || answerAt(beneath) === "conditional") return "maybe";
    isUnknown ||= answerAt(beneath) === "unknown";
  }
  if (answer === "yes" || answer === "conditional") return "maybe";
  return isUnknown ? "unknown" : "not declared";
}
