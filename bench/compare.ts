import { gzipSync } from "node:zlib";
import { chromium, type Browser } from "playwright";
import { chromiumOptions } from "../scripts/chromiumOptions";
import { startFieldguide } from "../scripts/startFieldguide";
import { measureFieldguide, usageText } from "./frame/measureProcess";
import { medianRun } from "./frame/medianRun";
import { seconds, times, type Row } from "./frame/Row";
import { localTarballs, newFolder } from "./frame/workspace";

/** The usual upgrade, the two largest versions, and the pair that differs most. */
const STORED_PAIRS = ["8.41.1/9.0.0", "10.0.0/10.1.0", "5.21.0/10.1.0"];
const UNSTORED_PAIR = "5.21.0/9.0.0";
const LIST = "main section li a";

interface Load {
  seconds: number;
  indexBytes: number;
}

/** From a click on the home page of a fresh profile, with no hover before it, until a frame has drawn the list. */
async function measureClick(browser: Browser, site: string, pair: string): Promise<Load> {
  const page = await browser.newPage();
  await page.goto(site, { waitUntil: "networkidle" });
  const bodies: Promise<Buffer>[] = [];
  page.on("response", (response) => {
    if (response.url().includes("/data/")) bodies.push(response.body());
  });
  const elapsed = await page.evaluate<number>(`(async () => {
    const link = Object.assign(document.createElement("a"), { href: "#/gcp/compare/${pair}" });
    const start = performance.now();
    link.click();
    const isShown = () => document.querySelector("h1")?.textContent.startsWith("Changes") && document.querySelector("${LIST}");
    do await new Promise(requestAnimationFrame); while (!isShown());
    await new Promise((drawn) => setTimeout(drawn));
    return (performance.now() - start) / 1000;
  })()`);
  const sizes = (await Promise.all(bodies)).map((body) => gzipSync(body).length);
  await page.close();
  return { seconds: elapsed, indexBytes: sizes.reduce((sum, size) => sum + size, 0) };
}

const loadText = (load: Load): string =>
  `${seconds(load.seconds)}, ${Math.round(load.indexBytes / 1000)} KB of index`;

async function* pageRows(): AsyncGenerator<Row> {
  const server = await startFieldguide(
    await localTarballs(STORED_PAIRS.join("/").replaceAll("/", " || ")),
  );
  const browser = await chromium.launch(chromiumOptions());
  try {
    const load = (pair: string): Promise<Load> =>
      medianRun(5, () => measureClick(browser, server.url, pair));
    const unstored = await load(UNSTORED_PAIR);
    for (const pair of STORED_PAIRS) {
      const stored = await load(pair);
      yield {
        work: `The stored comparison of gcp ${pair.replace("/", " and ")}, from a click to its list`,
        measured: `${loadText(stored)}: ${times(unstored.seconds / stored.seconds)} faster`,
        baseline: `${UNSTORED_PAIR.replace("/", " and ")}, in the worker: ${loadText(unstored)}`,
        reach: {
          goal: "300 ms, under 200 KB",
          holds: stored.seconds <= 0.3 && stored.indexBytes < 200e3,
        },
      };
    }
  } finally {
    await browser.close();
    server.child.kill();
  }
}

async function* azureRows(): AsyncGenerator<Row> {
  const cache = newFolder();
  const tarballs = await localTarballs("3.10.1 || 3.28.0", "azure-native");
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
