import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { extract } from "tar";
import { measureFieldguide, measureProcess, usageText, type Usage } from "./frame/measureProcess";
import { medianRun } from "./frame/medianRun";
import { times, type Row } from "./frame/Row";
import { localTarballs, newFolder } from "./frame/workspace";

const TYPEDOC_PACKAGES = [
  "typedoc@0.28.20",
  "typescript@5.9",
  "@pulumi/pulumi@3",
  "@types/node@20",
];

/** TypeDoc at its lightest: JSON alone, and no type check. Installing and unpacking are not timed. */
async function measureTypeDoc(tarball: string): Promise<Usage> {
  const cwd = newFolder();
  writeFileSync(join(cwd, "package.json"), "{}");
  execFileSync("npm", ["install", "--ignore-scripts", "--silent", ...TYPEDOC_PACKAGES], { cwd });
  await extract({ file: tarball, cwd });
  const entry = "package/index.d.ts";
  const compilerOptions = { module: "node16", skipLibCheck: true };
  writeFileSync(join(cwd, "tsconfig.json"), JSON.stringify({ compilerOptions, files: [entry] }));
  const args = [
    entry,
    "--json",
    "out.json",
    "--skipErrorChecking",
    "--disableSources",
    "--logLevel",
    "Error",
  ];
  // Its `bin` only forks this file, and would hide the child's CPU time and memory.
  return measureProcess(join(cwd, "node_modules/typedoc/dist/cli.js"), args, { cwd });
}

export async function* rows(): AsyncGenerator<Row> {
  const [tarball = ""] = await localTarballs("10.1.0");
  const build = await medianRun(3, () =>
    measureFieldguide(["build", tarball, "--out", newFolder()], newFolder()),
  );
  const typeDoc = await measureTypeDoc(tarball);
  const ratio = typeDoc.seconds / build.seconds;
  yield {
    work: "Build the site for gcp 10.1.0, cold",
    measured: `${usageText(build)}: ${times(ratio)} faster`,
    baseline: `TypeDoc: ${usageText(typeDoc)}`,
    reach: { goal: "10× faster, under 700 MB", holds: ratio >= 10 && build.peakBytes < 700e6 },
  };

  const [neighbour = ""] = await localTarballs("10.0.0");
  const added = await medianRun(3, async () => {
    const [out, cache] = [newFolder(), newFolder()];
    await measureFieldguide(["build", tarball, "--out", out], cache);
    return measureFieldguide(["build", neighbour, tarball, "--out", out], cache);
  });
  const share = added.seconds / build.seconds;
  yield {
    work: "Add gcp 10.0.0 to that site",
    measured: `${usageText(added)}: ${share.toFixed(2)} of the time`,
    baseline: `The first version: ${usageText(build)}`,
    reach: { goal: "half", holds: share <= 0.5 },
  };
}
