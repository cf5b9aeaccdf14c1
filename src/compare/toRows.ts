import { bySeverity, type Change, type ChangeSide } from "../model/change";
import { withCommas } from "../model/plural";

/** A change as people count it: once, even where it holds for both the input and the output. */
export interface Row extends Change {
  /** All that it holds for, in place of `side`. Empty for the member itself. */
  sides: ChangeSide[];
}

function keyOf({ member, method, path, kind, severity, message, side }: Change): string {
  // A new field is one addition, even where only its input side calls for care.
  return [
    member,
    method,
    path,
    side === null,
    kind,
    kind === "added" ? "" : severity + message,
  ].join("\0");
}

/** Keeps the order of the changes. */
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

/** Says that a row stands for more paths than its own, where it does. */
export function reachNote({ places, recursive }: Pick<Row, "places" | "recursive">): string {
  if (places === undefined) return recursive ? "also deeper, as a type recurs" : "";
  return `in ${recursive ? "at least " : ""}${withCommas(places)} places; this is the nearest`;
}
