import { getOrMake, sameData } from "../../../model/plainData";
import type { GuideNote } from "../../../model/rules/rules";
import type { Attribute, TerraformKind, TerraformMember } from "../terraform/declared";
import type { AttributeHistory, MemberHeading, MemberHistory } from "./tableFile";
import type { TableHeader, Timeline } from "./tableFile";

type Row = MemberHeading & { history: MemberHistory };

/** Whether the value is new. */
function extend<Value>(timeline: Timeline<Value>, revision: number, value?: Value): boolean {
  if (sameData(timeline.at(-1)?.[1], value)) return false;
  timeline.push(value === undefined ? [revision] : [revision, value]);
  return true;
}

function extendAll(histories: AttributeHistory[], revision: number, now: Attribute[]): boolean {
  const byName = new Map(now.map((attribute) => [attribute.name, attribute]));
  const seen = new Set(histories.map(([name]) => name));
  for (const { name } of now) if (!seen.has(name)) histories.push([name, []]);
  histories.sort(([a], [b]) => (a < b ? -1 : 1));
  let hasChanged = false;
  for (const history of histories) {
    const attribute = byName.get(history[0]);
    if (extend(history[1], revision, attribute?.rules)) hasChanged = true;
    // The fields of a block that is gone are never asked for, so they are left as they were.
    if (!attribute || !(attribute.attributes ?? history[2])) continue;
    if (extendAll((history[2] ??= []), revision, attribute.attributes ?? [])) hasChanged = true;
  }
  return hasChanged;
}

/** Gathers revisions, oldest first, into the text that `RulesTable` reads. */
export class TableWriter {
  private readonly rows = new Map<string, Row>();
  private readonly revisions: TableHeader["revisions"] = [];
  private readonly latest = new Map<Row, TerraformMember | undefined>();
  private readonly owners = new Map<string, Row>();

  private rowOf(kind: TerraformKind, name: string): Row | undefined {
    return this.rows.get(`${kind} ${name}`);
  }

  addRevision(revision: TableHeader["revisions"][number], members: TerraformMember[]): void {
    const at = this.revisions.push(revision) - 1;
    const present = new Map(
      members.map((member) => {
        const { kind, name } = member;
        const row = getOrMake(this.rows, `${kind} ${name}`, (): Row => {
          return { kind, name, tokens: [], changes: [], history: { member: [], attributes: [] } };
        });
        return [row, member];
      }),
    );
    for (const row of this.rows.values()) {
      const member = present.get(row);
      // Few members change from one revision to the next, and comparing is the cheaper way to tell.
      if (sameData(this.latest.get(row), member)) continue;
      this.latest.set(row, member);
      const own = member && { hasCustomDiff: member.hasCustomDiff, deprecated: member.deprecated };
      const changes = [
        extend(row.history.member, at, own),
        extendAll(row.history.attributes, at, member?.attributes ?? []),
      ];
      if (changes.includes(true)) row.changes.push(at);
    }
  }

  /** A token keeps the last name that it is given. False if the provider has no such member. */
  addToken(kind: TerraformKind, name: string, token: string): boolean {
    const row = this.rowOf(kind, name);
    if (row) this.owners.set(`${kind} ${token}`, row);
    return row !== undefined;
  }

  /** As `addToken`, but the revisions before the newest keep the name that the token had there. */
  moveToken(kind: TerraformKind, name: string, token: string): void {
    const former = this.owners.get(`${kind} ${token}`);
    if (this.addToken(kind, name, token) && former && former.name !== name)
      (former.formerTokens ??= []).push([token, this.revisions.length - 2]);
  }

  addNote(kind: TerraformKind, name: string, note: GuideNote): void {
    const row = this.rowOf(kind, name);
    if (row) (row.guideNotes ??= []).push(note);
  }

  setFingerprints(
    kind: TerraformKind,
    name: string,
    fingerprints: string,
    revision = this.revisions.length - 1,
  ): void {
    const row = this.rowOf(kind, name);
    if (!row) return;
    if (revision === this.revisions.length - 1) row.history.fingerprints = fingerprints;
    else {
      const timeline = row.history.earlierFingerprints?.filter(([since]) => since < revision) ?? [];
      extend((row.history.earlierFingerprints = timeline), revision, fingerprints);
    }
  }

  text(header: Omit<TableHeader, "revisions">): string {
    const moved = [...this.rows.values()].filter(({ formerTokens }) => formerTokens);
    const tokens = new Map<Row, string[]>(moved.map((row) => [row, []]));
    for (const [key, row] of this.owners) {
      getOrMake(tokens, row, () => []).push(key.slice(row.kind.length + 1));
    }
    // A data source lies beside the resource whose fields it repeats, so that it compresses well.
    const rows = [...tokens].sort(([a], [b]) =>
      `${a.name} ${a.kind}` < `${b.name} ${b.kind}` ? -1 : 1,
    );
    const lines = rows.flatMap(([{ history, ...heading }, own]) => [
      { ...heading, tokens: own.sort() },
      history,
    ]);
    const all = [{ ...header, revisions: this.revisions }, ...lines];
    return all.map((line) => `${JSON.stringify(line)}\n`).join("");
  }
}
