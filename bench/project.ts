import { connectMcp } from "../scripts/connectMcp";
import { type Row, times } from "./frame/Row";
import { measureFieldguide, type Usage, usageText } from "./frame/measureProcess";
import { medianRun } from "./frame/medianRun";
import { newFolder } from "./frame/workspace";
import { NODE, type ProjectKind, PYTHON, writeProject } from "./frame/writeProject";
import { PROJECTS, writeRepository } from "./frame/writeRepository";

const [OLD, NEW] = ["gcp@8.41.1", "gcp@9.0.0"];

async function* checkRows(runtime: ProjectKind, cache: string, diff: Usage): AsyncGenerator<Row> {
  const measure = async (files: number, runs: number): Promise<Usage> => {
    const args = ["check", writeProject(runtime, files), "--to", NEW];
    const usage = await medianRun(runs, () => measureFieldguide(args, cache));
    // The finding is only risky in Python, where no compiler refuses the number.
    const found = usage.stdout.match(/: (?:breaking|risky): /g)?.length;
    if (found !== files / 10) throw new Error(`check found ${found} of ${files / 10} breaks.`);
    return usage;
  };
  const [small, large] = [await measure(2_000, 5), await measure(20_000, 1)];
  const [ratio, growth] = [small.seconds / diff.seconds, large.seconds / small.seconds];
  yield {
    work: `\`check\` of 2,000 .${runtime.ending} files`,
    measured: `${usageText(small)}: ${times(ratio)} the time`,
    baseline: `A warm \`diff\`: ${usageText(diff)}`,
    reach: { goal: "under 3×", holds: ratio < 3 },
  };
  yield {
    work: "The same, of 20,000",
    measured: `${usageText(large)}: ${times(growth)} the time`,
    baseline: "2,000 files",
    reach: { goal: "linear: at most 12×", holds: growth <= 12 },
  };
}

async function repositoryRow(cache: string, diff: Usage): Promise<Row> {
  const { dir, breaks } = writeRepository();
  const measure = (): Promise<Usage> =>
    measureFieldguide(["check", dir, "--to", NEW, "--to", "kubernetes@4.34.2"], cache);
  await measure();
  const usage = await measure();
  const found = usage.stdout.match(/: breaking: /g)?.length;
  if (found !== breaks) throw new Error(`check found ${found} of ${breaks} breaks.`);
  return {
    work: `\`check\` of a repository of ${PROJECTS} projects`,
    measured: `${usageText(usage)}: ${times(usage.seconds / diff.seconds)} the time`,
    baseline: `A warm \`diff\`: ${usageText(diff)}`,
    reach: { goal: "under 30 s and 1 GB", holds: usage.seconds < 30 && usage.peakBytes < 1e9 },
  };
}

const CALLS: [tool: string, request: Record<string, unknown>][] = [
  ["search", { query: "disk size of node pool" }],
  ["show", { member: "container.Cluster" }],
  ["snippet", { member: "cloudrunv2.Service", fields: ["typical"] }],
  ["diff", { new: NEW }],
  ["check", { to: [NEW] }],
];

async function mcpRow(): Promise<Row> {
  const client = await connectMcp(writeProject(NODE, 20));
  const timed = async (name: string, request: object): Promise<{ seconds: number }> => {
    const startedAt = performance.now();
    const { isError, content } = await client.callTool({ name, arguments: { ...request } });
    if (isError) throw new Error(JSON.stringify(content));
    return { seconds: (performance.now() - startedAt) / 1000 };
  };
  const [first, warm]: [number[], number[]] = [[], []];
  for (const call of CALLS) {
    first.push((await timed(...call)).seconds);
    warm.push((await medianRun(9, () => timed(...call))).seconds);
  }
  await client.close();
  const listed = (values: number[]): string =>
    `${values.map((value) => Math.round(value * 1000)).join(", ")} ms`;
  return {
    work: `Warm \`mcp\` calls: ${CALLS.map(([tool]) => tool).join(", ")}`,
    measured: listed(warm),
    baseline: `The first calls: ${listed(first)}`,
    reach: { goal: "under 100 ms", holds: Math.max(...warm) < 0.1 },
  };
}

export async function* rows(): AsyncGenerator<Row> {
  const cache = newFolder();
  const measureDiff = (): Promise<Usage> => measureFieldguide(["diff", OLD, NEW], cache);
  await measureDiff();
  const diff = await medianRun(5, measureDiff);
  for (const runtime of [NODE, PYTHON]) yield* checkRows(runtime, cache, diff);
  yield await repositoryRow(cache, diff);
  yield await mcpRow();
}
