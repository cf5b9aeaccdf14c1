import { spellId } from "../../languages/names";
import { bySeverity, type Change, type ChangeSide } from "../../model/changes/change";
import { statementKey } from "../../model/changes/statements";
import { lastName } from "../../model/ids";
import type { Language } from "../../model/language";
import { groupBy } from "../../model/plainData";
import { withCommas } from "../../model/words/text";

/** A change as people count it: once, even where it holds for both the input and the output. */
export interface Row extends Change {
  /** The sides that the change holds for, in place of `side`. Empty for the member itself. */
  sides: ChangeSide[];
}

/** A key that is equal for two changes that say the same, wherever they are. */
function sayingOf({ severity, says, inOptions, guide = "" }: Change): string {
  const note = says.what === "guideNote" ? guide : "";
  return `${severity} ${statementKey(says)} ${inOptions?.join() ?? ""}${note}`;
}

function keyOf(change: Change): string {
  const { member, method = "", path, kind, side } = change;
  // The rules tell integers only among inputs, and the output at the same path is the same number.
  const says = "numberIs" in change.says ? { ...change.says, numberIs: undefined } : change.says;
  // A new field is one addition, even where only its input side calls for care.
  return `${member}\0${method}\0${path}\0${side === null}\0${kind === "added" ? "" : sayingOf({ ...change, says })}`;
}

/** Merges each change's input and output sides into one row, keeping the order. */
export function toRows(changes: readonly Change[]): Row[] {
  const rows = new Map<string, Row>();
  for (const change of changes) {
    const { side } = change;
    const key = keyOf(change);
    const row = rows.get(key);
    if (!row) {
      rows.set(key, { ...change, sides: side ? [side] : [] });
      continue;
    }
    if (bySeverity(change, row) < 0) Object.assign(row, change);
    if (side && !row.sides.includes(side)) row.sides = [...row.sides, side].sort();
  }
  return [...rows.values()];
}

export function sidesLabel({ sides }: Pick<Row, "sides">): string {
  return sides.join(" and ");
}

/** `Cluster.getKubeconfig` for a method. */
export function ownerOf({ member, method }: Pick<Row, "member" | "method">): string {
  return method === undefined ? member : `${member}.${method}`;
}

export function ownerName({ member, method, token }: Row, language: Language): string {
  return ownerOf({
    member: spellId(member, language, token),
    method: method && spellId(method, language),
  });
}

/** Says that a row stands for more paths than its own, where it does. */
export function reachNote({ places, recursive }: Pick<Row, "places" | "recursive">): string {
  if (places === undefined) return recursive ? "also deeper, as a type recurs" : "";
  return `in ${recursive ? "at least " : ""}${withCommas(places)} places; this is the nearest`;
}

/** The least number of members that must share a change for it to become one row. */
const MIN_FOLDED_MEMBERS = 8;

/** The same change on many members. */
export interface Fold {
  key: string;
  /** The field's own name, unless the rows are of fields with several names. */
  name: string | undefined;
  /** The first row, which stands for all of the fold's. */
  sample: Row;
  members: MemberRows[];
  count: number;
}

export interface MemberRows {
  owner: string;
  /** The first row, from which the member's names are taken. */
  sample: Row;
  rows: Row[];
}

export interface RowGroups {
  /** The largest first. */
  folds: Fold[];
  members: MemberRows[];
}

function byMember(rows: readonly Row[]): MemberRows[] {
  // Direct hits share a section, in which a member's mild ones must not precede another's worst.
  const groups = groupBy(rows, (row) => `${row.severity} ${ownerOf(row)}`).values();
  return [...groups].map((own) => ({ owner: ownerOf(own[0]), sample: own[0], rows: own }));
}

/** A change of type is the same change under any name: a generator makes those wholesale. */
function foldKey(row: Row): string {
  const name = row.kind === "type-changed" ? "" : lastName(row.path);
  return [name, sidesLabel(row), sayingOf(row), row.guide].join("\0");
}

/** Folds what many members share, and groups the rest by member. Members themselves never fold. */
export function groupRows(rows: readonly Row[]): RowGroups {
  // That two descriptions changed does not make them the same change.
  const foldable = rows.filter(
    ({ path, direct, severity }) => path !== "" && !direct && severity !== "docs",
  );
  const folded = new Set<Row>();
  const folds: Fold[] = [];
  for (const [key, alike] of groupBy(foldable, foldKey)) {
    const [sample] = alike;
    if (alike.length < MIN_FOLDED_MEMBERS) continue;
    const members = byMember(alike);
    if (members.length < MIN_FOLDED_MEMBERS) continue;
    const name = lastName(sample.path);
    const oneName = alike.every(({ path }) => lastName(path) === name);
    folds.push({ key, name: oneName ? name : undefined, sample, members, count: alike.length });
    for (const row of alike) folded.add(row);
  }
  return {
    folds: folds.sort((a, b) => b.members.length - a.members.length),
    members: byMember(rows.filter((row) => !folded.has(row))),
  };
}
