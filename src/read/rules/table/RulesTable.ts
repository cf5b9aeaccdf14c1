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

/** The rules of every release of one package. */
export class RulesTable {
  readonly header: TableHeader;
  private readonly rows = new Map<string, Row>();

  constructor(text: string) {
    const [header = "", ...lines] = text.trimEnd().split("\n");
    this.header = JSON.parse(header) as TableHeader;
    for (let at = 0; at < lines.length; at += 2) {
      const row = { ...(JSON.parse(lines[at] ?? "") as MemberHeading), body: lines[at + 1] ?? "" };
      for (const token of row.tokens) this.rows.set(`${row.kind} ${token}`, row);
    }
  }

  /** A version after the last borrows its rules. Any other that the table lacks has none. */
  releaseOf(version: string): Release | undefined {
    const { provider, revisions } = this.header;
    const own = revisions.findIndex(({ versions }) => versions.includes(version));
    const revision = own < 0 ? revisions.length - 1 : own;
    const { providerVersion, versions = [] } = revisions[revision] ?? {};
    if (own >= 0) return { revision, origin: { provider, providerVersion } };
    const asOf = versions.at(-1);
    const isNewer = asOf !== undefined && semver.valid(version) && semver.gt(version, asOf);
    return isNewer ? { revision, origin: { provider, providerVersion, asOf } } : undefined;
  }

  terraformNameOf(kind: TerraformKind, token: string): string | undefined {
    return this.rows.get(`${kind} ${token}`)?.name;
  }

  /** Every member of any release. */
  members(): { kind: TerraformKind; token: string }[] {
    const rows = [...new Set(this.rows.values())];
    return rows.flatMap(({ kind, tokens }) => tokens.map((token) => ({ kind, token })));
  }

  historyOf(kind: TerraformKind, token: string): MemberHistory | undefined {
    const row = this.rows.get(`${kind} ${token}`);
    return row && (JSON.parse(row.body) as MemberHistory);
  }

  /** Changes whenever `rulesOf` would, within one table, and costs next to nothing. */
  keyOf(kind: TerraformKind, token: string, version: string, release?: Release): unknown {
    const row = this.rows.get(`${kind} ${token}`);
    if (!row) return undefined;
    const change = release && row.changes.findLast((since) => since <= release.revision);
    return [change, release?.origin.asOf, notesUpTo(row, version).length];
  }

  rulesOf(
    kind: TerraformKind,
    token: string,
    version: string,
    release?: Release,
  ): MemberRules | undefined {
    const row = this.rows.get(`${kind} ${token}`);
    if (!row) return undefined;
    const named = { terraformName: row.name, guideNotes: notesUpTo(row, version) };
    if (!release) return named;
    const history = JSON.parse(row.body) as MemberHistory;
    const attributes = attributesAt(history.attributes, release.revision);
    const rules = { ...named, ...valueAt(history.member, release.revision), attributes };
    const { asOf } = release.origin;
    if (asOf === undefined) return rules;
    const fingerprints = new Map(
      [...walkAttributes(attributes)].map(([attribute], at) => [
        attribute,
        history.fingerprints?.slice(at * FINGERPRINT_LENGTH, (at + 1) * FINGERPRINT_LENGTH) ?? "",
      ]),
    );
    const since = named.guideNotes.filter(({ major }) => major > semver.major(asOf));
    return { ...rules, borrowed: { fingerprints, changed: since.flatMap(({ paths }) => paths) } };
  }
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
