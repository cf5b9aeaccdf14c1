import semver from "semver";
import { inflate } from "../../../acquire/files/gzip";
import { MAX_FILE_BYTES } from "../../../acquire/files/limits";
import { getOrMake } from "../../../model/plainData";
import type { RulesOrigin } from "../../../model/rules/rules";
import type { MemberRules } from "../apply/applyRules";
import { FINGERPRINT_LENGTH } from "../apply/fingerprint";
import type { TerraformKind } from "../terraform/declared";
import { type ShippedFile, tableFile, tablePath } from "./shippedFiles";
import {
  attributesAt,
  type MemberHeading,
  type MemberHistory,
  type TableHeader,
  valueAt,
  walkAttributes,
} from "./tableFile";

/** Which of a table's revisions serves a version of the package. */
export interface Release {
  revision: number;
  origin: RulesOrigin;
}

interface Row extends MemberHeading {
  body: string;
}

/** The rules of one package, in every release or in some. */
export class RulesTable {
  readonly header: TableHeader;
  private readonly rows = new Map<string, Row>();
  private readonly formerRows = new Map<string, { row: Row; lastRevision: number }[]>();

  constructor(text: string) {
    const [header = "", ...lines] = text.trimEnd().split("\n");
    this.header = JSON.parse(header) as TableHeader;
    for (let at = 0; at < lines.length; at += 2) {
      const row = { ...(JSON.parse(lines[at] ?? "") as MemberHeading), body: lines[at + 1] ?? "" };
      for (const token of row.tokens) this.rows.set(`${row.kind} ${token}`, row);
      for (const [token, lastRevision] of row.formerTokens ?? [])
        getOrMake(this.formerRows, `${row.kind} ${token}`, () => []).push({ row, lastRevision });
    }
  }

  private rowOf(kind: TerraformKind, token: string, release?: Release): Row | undefined {
    const [former] = (this.formerRows.get(`${kind} ${token}`) ?? [])
      .filter(({ lastRevision }) => release && release.revision <= lastRevision)
      .sort((a, b) => a.lastRevision - b.lastRevision);
    return former?.row ?? this.rows.get(`${kind} ${token}`);
  }

  /**
   * A version that the table lacks borrows from the nearest in its major. A table of every release
   * lends only forwards, and across majors too, since it knows what their upgrade guides name.
   */
  releaseOf(version: string): Release | undefined {
    const { provider, revisions, hasEveryRelease } = this.header;
    const known = revisions.flatMap(({ providerVersion, versions }, revision) =>
      versions.map((own) => ({ own, revision, origin: { provider, providerVersion } })),
    );
    const exact = known.find(({ own }) => own === version);
    if (exact) return { revision: exact.revision, origin: exact.origin };
    if (!semver.valid(version)) return undefined;
    const lenders = hasEveryRelease
      ? known.slice(-1).filter(({ own }) => semver.gt(version, own))
      : known.filter(({ own }) => semver.major(own) === semver.major(version));
    // Of two that are as near, the later allows more values, and so accuses less.
    const nearest = lenders.sort((a, b) => gap(b.own, version) - gap(a.own, version)).at(-1);
    return (
      nearest && { revision: nearest.revision, origin: { ...nearest.origin, asOf: nearest.own } }
    );
  }

  terraformNameOf(kind: TerraformKind, token: string, release?: Release): string | undefined {
    return this.rowOf(kind, token, release)?.name;
  }

  /** Every member of any release. */
  members(): { kind: TerraformKind; token: string }[] {
    const rows = [...new Set(this.rows.values())];
    return rows.flatMap(({ kind, tokens }) => tokens.map((token) => ({ kind, token })));
  }

  /** Whether the JSON of a member's history has a match, which is far quicker than to parse it. */
  mentions(kind: TerraformKind, token: string, pattern: RegExp): boolean {
    return pattern.test(this.rowOf(kind, token)?.body ?? "");
  }

  historyOf(
    kind: TerraformKind,
    token: string,
  ): (MemberHistory & Pick<MemberHeading, "changes">) | undefined {
    // Neither member's history is that of a token which moved from one to the other.
    if (this.formerRows.has(`${kind} ${token}`)) return undefined;
    const row = this.rowOf(kind, token);
    return row && { ...(JSON.parse(row.body) as MemberHistory), changes: row.changes };
  }

  private isFork(token: string, version: string): boolean {
    const { forks = [] } = this.header;
    return forks.some(([own, major]) => own === token && major === parseInt(version));
  }

  /** Changes whenever `rulesOf` would, within one table, and costs next to nothing. */
  keyOf(kind: TerraformKind, token: string, version: string, release?: Release): unknown {
    const row = this.rowOf(kind, token, release);
    if (!row) return undefined;
    const change = release && row.changes.findLast((since) => since <= release.revision);
    const { length: notes } = notesUpTo(row, version);
    return [row.name, change, release?.origin.asOf, notes, this.isFork(token, version)];
  }

  rulesOf(
    kind: TerraformKind,
    token: string,
    version: string,
    release?: Release,
  ): MemberRules | undefined {
    const row = this.rowOf(kind, token, release);
    if (!row) return undefined;
    const named = { terraformName: row.name, guideNotes: notesUpTo(row, version) };
    if (!release || this.isFork(token, version)) return named;
    const history = JSON.parse(row.body) as MemberHistory;
    const attributes = attributesAt(history.attributes, release.revision);
    const rules = { ...named, ...valueAt(history.member, release.revision), attributes };
    const { asOf } = release.origin;
    if (asOf === undefined) return rules;
    const isNewest = release.revision === this.header.revisions.length - 1;
    const all =
      (isNewest
        ? history.fingerprints
        : valueAt(history.earlierFingerprints ?? [], release.revision)) ?? "";
    const fingerprints = new Map(
      [...walkAttributes(attributes)].map(([attribute], at) => [
        attribute,
        all.slice(at * FINGERPRINT_LENGTH, (at + 1) * FINGERPRINT_LENGTH),
      ]),
    );
    const since = named.guideNotes.filter(({ major }) => major > semver.major(asOf));
    return { ...rules, borrowed: { fingerprints, changed: since.flatMap(({ paths }) => paths) } };
  }
}

/** How far apart two versions of one major are. */
function gap(a: string, b: string): number {
  const place = (version: string): number => semver.minor(version) * 1000 + semver.patch(version);
  return Math.abs(place(a) - place(b));
}

function notesUpTo({ guideNotes = [] }: Row, version: string): Required<Row>["guideNotes"] {
  return guideNotes.filter(({ major }) => major <= parseInt(version));
}

const tables = new Map<ShippedFile, RulesTable>();

/** The table that comes with Fieldguide for a package, if one does. */
export function shippedTable(packageName: string): RulesTable | undefined {
  const file = tableFile(packageName);
  return (
    file &&
    getOrMake(
      tables,
      file,
      ({ bytes }) =>
        new RulesTable(
          inflate(bytes, tablePath(packageName), "table of rules", MAX_FILE_BYTES).toString(),
        ),
    )
  );
}
