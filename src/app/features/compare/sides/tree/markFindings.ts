import { nameOf, type FieldDiff } from "../../../../../compare/pair/diffGraph";
import { worse, type Change, type Difference } from "../../../../../model/changes/change";
import { statementKey } from "../../../../../model/changes/statements";

/** A difference, with what only the whole comparison knows: its guide's note and the stack's hits. */
export type MarkedFinding = Difference & Pick<Change, "guide" | "direct" | "urns">;

function marked(findings: Difference[], change: Change): MarkedFinding[] {
  if (change.kind === "guide-note") return [...findings, change];
  const key = statementKey(change.says);
  return findings.map((found) => (statementKey(found.says) === key ? change : found));
}

/** Copies the way down to a change, since a type's diff is shared by all the paths to it. */
function mark(fields: FieldDiff[], change: Change, path: string): FieldDiff[] {
  return fields.map((field) => {
    const names = [nameOf(field), field.after?.name];
    if (names.includes(path)) return { ...field, findings: marked(field.findings, change) };
    const name = names.find((each) => each !== undefined && path.startsWith(`${each}.`));
    if (name === undefined) return field;
    const nested = field.nested.map((diff) => ({
      ...diff,
      fields: mark(diff.fields, change, path.slice(name.length + 1)),
      worst: change.kind === "guide-note" ? worse(diff.worst, change.severity) : diff.worst,
    }));
    return { ...field, nested };
  });
}

/** Puts the upgrade guide's notes, and a stack's direct hits, at their places in aligned trees. */
export function markFindings(roots: FieldDiff[], changes: readonly Change[]): FieldDiff[] {
  return changes
    .filter(({ guide, direct, method }) => (guide ?? direct) && method === undefined)
    .reduce((fields, change) => mark(fields, change, change.path), roots);
}
