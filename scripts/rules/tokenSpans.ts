import { splitToken } from "../../src/model/ids";
import { releasesOf } from "../../src/read/rules/lifetimeOf";
import type { RulesTable } from "../../src/read/rules/table/RulesTable";
import { valueAt, type TableHeader } from "../../src/read/rules/table/tableFile";
import type { Checkout } from "./Checkout";

/** `gcp:storage/bucket:Bucket` is generated as `sdk/nodejs/storage/bucket.ts`. */
function sdkFileOf(token: string): string {
  return `sdk/nodejs/${splitToken(token).modulePath.replace(/^index\//, "")}.ts`.toLowerCase();
}

/**
 * A package may export a member later than its provider has it, or under a new token. The files of
 * each release's SDK tell.
 */
export function tokenSpansOf(table: RulesTable, pulumi: Checkout): TableHeader["tokenSpans"] {
  const commits = new Map(pulumi.releases().map(({ version, commit }) => [version, commit]));
  const releases = releasesOf(table).map((release) => {
    const paths = [...pulumi.list(commits.get(release.version) ?? "", "sdk/nodejs").keys()];
    // The generator adds an underscore to a file whose name is taken.
    return {
      ...release,
      files: new Set(paths.map((path) => path.toLowerCase().replace(/_\.ts$/, ".ts"))),
    };
  });
  return table.members().flatMap(({ kind, token }): NonNullable<TableHeader["tokenSpans"]> => {
    const timeline = table.historyOf(kind, token)?.member ?? [];
    const file = sdkFileOf(token);
    if (releases.every(({ files, revision }) => files.has(file) || !valueAt(timeline, revision)))
      return [];
    const spans: [string, string][] = [];
    releases.forEach(({ version, files }, at) => {
      if (!files.has(file)) return;
      const running = releases[at - 1]?.files.has(file) ? spans.pop() : undefined;
      spans.push([running?.[0] ?? version, version]);
    });
    return [[token, spans]];
  });
}
