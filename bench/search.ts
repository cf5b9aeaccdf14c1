import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import Fuse from "fuse.js";
import { objectGetter } from "../src/indexer/bundles";
import { rootNodes, walkNodes } from "../src/model/fieldTree";
import type { Package } from "../src/model/package";
import { SIDES, typeTable } from "../src/model/types";
import { Service } from "../src/service/Service";
import { loadSearcher } from "../src/service/search";
import { type Row, times } from "./frame/Row";

/** As many results as the palette asks for. */
const LIMIT = 50;
/** Plain Fuse is slow enough that it gets only every so-manyth keystroke. */
const FUSE_STRIDE = 80;

const GCP_QUERIES = readFileSync(new URL("../test/search/queries/gcp.tsv", import.meta.url), "utf8")
  .split("\n")
  // The budget was set on the first 296, so queries that are added for relevance do not move it.
  .slice(1, 1 + 296)
  .map((line) => line.slice(0, line.indexOf("\t")));

const AZURE_QUERIES = [
  "storage account",
  "minimumTlsVersion",
  "pipeline activities linked service referenceName",
  "activities[0].ifTrueActivities[0].dependsOn",
  "managed cluster agent pool vm_size",
  "userAssignedIdentities",
  "azure-native:datafactory:Pipeline",
  "provisioning_state",
  "key vault secret name",
  "CopyActivityArgsDict",
];

const keystrokes = (query: string): string[] => [...query].map((_, at) => query.slice(0, at + 1));
const milliseconds = (value: number): string => `${value.toFixed(1)} ms`;

function timed<T>(work: () => T): { result: T; elapsed: number } {
  const startedAt = performance.now();
  const result = work();
  return { result, elapsed: performance.now() - startedAt };
}

function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? NaN;
}

/** Types each query once, letter by letter, after the warm-up that the app's worker also does. */
async function typeQueries(
  source: string,
  queries: readonly string[],
): Promise<{ all: number[]; typos: number[] }> {
  const searcher = await loadSearcher(await new Service().version(source));
  searcher.warmUp();
  const runs = queries
    .flatMap(keystrokes)
    .map((query) => timed(() => searcher.answer({ query, limit: LIMIT })));
  const typos = runs.filter(({ result }) => result.corrected || result.results.length === 0);
  return { all: runs.map((run) => run.elapsed), typos: typos.map((run) => run.elapsed) };
}

function typeIntoFuse(pkg: Package, queries: readonly string[]): number[] {
  const types = typeTable(pkg.types);
  const paths = pkg.members.flatMap((member) =>
    SIDES.flatMap((side) => [...walkNodes(rootNodes(member, side), types)]).map(
      ({ path }) => `${member.id} ${path}`,
    ),
  );
  const fuse = new Fuse([...new Set(paths)]);
  return queries
    .flatMap(keystrokes)
    .filter((_, at) => at % FUSE_STRIDE === 0)
    .map((query) => timed(() => fuse.search(query, { limit: LIMIT })).elapsed);
}

function spread(elapsed: readonly number[]): string {
  const [median, p95] = [0.5, 0.95].map((share) => milliseconds(percentile(elapsed, share)));
  return `p95 ${p95}, median ${median}, of ${elapsed.length}`;
}

async function indexRow(source: string): Promise<Row> {
  const { entry, linked } = (await (await new Service().version(source)).record()).result;
  const [names = 0, descriptions = 0] = [entry.search, entry.descriptionSearch]
    .map(objectGetter([linked]))
    .map((file) => Math.round(gzipSync(JSON.stringify(file)).length / 1000));
  return {
    work: "Search indexes of gcp 10.1.0, gzipped",
    measured: `names ${names} KB, descriptions ${descriptions} KB`,
    reach: { goal: "names under 250 KB", holds: names < 250 },
  };
}

export async function* rows(): AsyncGenerator<Row> {
  const gcp = "gcp@10.1.0";
  yield indexRow(gcp);

  const { all, typos } = await typeQueries(gcp, GCP_QUERIES);
  const baseline = typeIntoFuse(await (await new Service().version(gcp)).excerpt(), GCP_QUERIES);
  const p95 = percentile(all, 0.95);
  const ratio = percentile(baseline, 0.95) / p95;
  yield {
    work: "A keystroke of search in gcp 10.1.0",
    measured: `${spread(all)}: ${times(ratio)} faster`,
    baseline: `Fuse over all paths: ${spread(baseline)}`,
    reach: { goal: "p95 under 16 ms and 50× faster", holds: p95 < 16 && ratio >= 50 },
  };
  const slowest = Math.max(...typos);
  yield {
    work: "Those keystrokes that match nothing as typed",
    measured: `slowest ${milliseconds(slowest)}, ${spread(typos)}`,
    reach: { goal: "under 250 ms", holds: slowest < 250 },
  };

  const { all: azure } = await typeQueries("azure-native@3.28.0", AZURE_QUERIES);
  yield {
    work: "A keystroke of search in azure-native 3.28.0",
    measured: spread(azure),
    reach: { goal: "p95 under 50 ms", holds: percentile(azure, 0.95) < 50 },
  };
}
