import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium, type Browser } from "playwright";
import { chromiumOptions } from "../scripts/chromiumOptions";
import { startFieldguide } from "../scripts/startFieldguide";
import { findReleases } from "../src/acquire/registry/findReleases";
import { loadTarball } from "../src/acquire/registry/loadTarball";
import { measureFieldguide, usageText } from "./frame/measureProcess";
import { medianRun } from "./frame/medianRun";
import { seconds, times, type Row } from "./frame/Row";
import { gcpTarballs, newFolder } from "./frame/workspace";

/** The usual upgrade, the two largest versions, and the pair that differs most. */
const PAIRS = ["8.41.1/9.0.0", "10.0.0/10.1.0", "7.11.1/10.1.0", "5.21.0/10.1.0"];

interface Load {
  seconds: number;
  indexBytes: number;
}

/** From opening a link in a fresh profile until the page has drawn what `selector` names. */
async function measureLoad(browser: Browser, url: string, selector: string): Promise<Load> {
  const context = await browser.newContext();
  const page = await context.newPage();
  const bodies: Promise<Buffer>[] = [];
  page.on("response", (response) => {
    if (response.url().includes("/data/")) bodies.push(response.body());
  });
  await page.goto(url, { waitUntil: "commit" });
  const shownAt = await page.waitForFunction(
    (wanted) => document.querySelector(wanted) && performance.now(),
    selector,
  );
  const elapsed = Number(await shownAt.jsonValue()) / 1000;
  const sizes = (await Promise.all(bodies)).map((body) => gzipSync(body).length);
  await context.close();
  return { seconds: elapsed, indexBytes: sizes.reduce((sum, size) => sum + size, 0) };
}

async function* pageRows(): AsyncGenerator<Row> {
  const tarballs = await gcpTarballs(PAIRS.join("/").replaceAll("/", " || "));
  const server = await startFieldguide(tarballs);
  const browser = await chromium.launch(chromiumOptions());
  try {
    const load = (hash: string, selector: string): Promise<Load> =>
      medianRun(5, () => measureLoad(browser, `${server.url}#/${hash}`, selector));
    const home = await load("", "main h1");
    for (const pair of PAIRS) {
      const { seconds: elapsed, indexBytes } = await load(
        `gcp/compare/${pair}`,
        "main section li a",
      );
      yield {
        work: `Open the comparison of gcp ${pair.replace("/", " and ")}, cold`,
        measured: `${seconds(elapsed)}: ${times(elapsed / home.seconds)} the baseline; ${Math.round(indexBytes / 1000)} KB of index, gzipped`,
        baseline: `The home page: ${seconds(home.seconds)}`,
        reach: { goal: "within 1 s and 700 KB", holds: elapsed <= 1 && indexBytes <= 700e3 },
      };
    }
  } finally {
    await browser.close();
    server.child.kill();
  }
}

async function* azureRows(): AsyncGenerator<Row> {
  const [folder, cache] = [newFolder(), newFolder()];
  const tarballs: string[] = [];
  for (const release of await findReleases("@pulumi/azure-native", "3.10.1 || 3.28.0")) {
    const path = join(folder, `${release.version}.tgz`);
    writeFileSync(path, await loadTarball(release));
    tarballs.push(path);
  }
  for (const state of ["cold", "warm"]) {
    const usage = await measureFieldguide(["diff", ...tarballs], cache);
    yield {
      work: `\`diff\` of azure-native 3.10.1 and 3.28.0, ${state}`,
      measured: usageText(usage),
      reach: { goal: "under 1.5 GB", holds: usage.peakBytes < 1.5e9 },
    };
  }
}

export async function* rows(): AsyncGenerator<Row> {
  yield* pageRows();
  yield* azureRows();
}
