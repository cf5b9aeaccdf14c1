import { measureFieldguide, measureProcess, usageText, type Usage } from "./frame/measureProcess";
import { medianRun } from "./frame/medianRun";
import { times, type Row } from "./frame/Row";
import { localTarballs, newFolder } from "./frame/workspace";

function measureNpmDiff(tarballs: string[]): Promise<Usage> {
  const npm = process.env.npm_execpath;
  if (!npm) throw new Error("Start the benchmark with npm run bench, which says where npm is.");
  const args = ["diff", ...tarballs.map((path) => `--diff=${path}`), "--cache", newFolder()];
  return measureProcess(npm, args, { cwd: newFolder() });
}

export async function* rows(): AsyncGenerator<Row> {
  const tarballs = await localTarballs("8.41.1 || 9.0.0");
  let cache = "";
  const cold = await medianRun(3, () =>
    measureFieldguide(["diff", ...tarballs], (cache = newFolder())),
  );
  const warm = await medianRun(5, () => measureFieldguide(["diff", ...tarballs], cache));
  const npmDiff = await measureNpmDiff(tarballs);
  for (const [state, usage, goal] of [
    ["cold", cold, 4],
    ["warm", warm, 25],
  ] as const) {
    const ratio = npmDiff.seconds / usage.seconds;
    yield {
      work: `\`diff\` of gcp 8.41.1 and 9.0.0, ${state}`,
      measured: `${usageText(usage)}: ${times(ratio)} faster`,
      baseline: `\`npm diff\`: ${usageText(npmDiff)}`,
      reach: { goal: `${goal}× faster`, holds: ratio >= goal },
    };
  }
}
