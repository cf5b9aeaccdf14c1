import { chromium, type Browser, type Page } from "playwright";
import { chromiumOptions } from "../scripts/chromiumOptions";
import { measureDeepLink } from "../scripts/measureDeepLink";
import { startFieldguide } from "../scripts/startFieldguide";
import { medianRun } from "./frame/medianRun";
import { times, type Row } from "./frame/Row";

const RESOURCES = "#/gcp/10.1.0/resources";
const RUNS = 7;

const kilobytes = (bytes: number): string => `${Math.round(bytes / 1000)} KB`;
const milliseconds = (seconds: number): string => `${Math.round(seconds * 1000)} ms`;

/** From a click until the frame that first shows `condition` has been drawn. */
async function timeClick(
  page: Page,
  selector: string,
  condition: string,
): Promise<{ seconds: number }> {
  await page.hover(selector);
  await page.waitForTimeout(400);
  const seconds = await page.evaluate<number>(`(async () => {
    const start = performance.now();
    document.querySelector(${JSON.stringify(selector)}).click();
    do await new Promise(requestAnimationFrame); while (!(${condition}));
    await new Promise((drawn) => setTimeout(drawn));
    return (performance.now() - start) / 1000;
  })()`);
  return { seconds };
}

/** The 95th percentile of frame times, while each frame moves the tree by `pixels`. */
function timeFrames(page: Page, pixels: number): Promise<number> {
  return page.evaluate<number>(`(async () => {
    const times = [await new Promise(requestAnimationFrame)];
    while (times.length <= 200) {
      document.querySelector("[role=tree]").scrollTop += ${pixels};
      times.push(await new Promise(requestAnimationFrame));
    }
    return times.slice(1).map((time, at) => time - times[at]).sort((a, b) => a - b)[189] / 1000;
  })()`);
}

async function* deepLinkRows(browser: Browser, site: string): AsyncGenerator<Row> {
  const cost = await medianRun(RUNS, async () => {
    const page = await browser.newPage();
    const link = `${site}${RESOURCES}/storage.Bucket?field=retentionPolicy.retentionPeriod`;
    return measureDeepLink(page, link).finally(() => page.close());
  });
  yield {
    work: "Cold deep link into `storage.Bucket`",
    measured: `${kilobytes(cost.scriptBytes)} of JavaScript, ${kilobytes(cost.totalBytes)} in all; shown in ${milliseconds(cost.seconds)}; layout shift ${cost.layoutShift}`,
    reach: {
      goal: "200 KB and 320 KB; no shift",
      holds: cost.scriptBytes < 200_000 && cost.totalBytes < 320_000 && cost.layoutShift === 0,
    },
  };
}

async function* interactionRows(browser: Browser, site: string): AsyncGenerator<Row> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.goto(`${site}${RESOURCES}/container.Cluster`, { waitUntil: "networkidle" });
  const frame = await timeFrames(page, 0);
  const row = (work: string, seconds: number, goal: number): Row => ({
    work,
    measured: `${milliseconds(seconds)}: ${times(seconds / frame)} a frame`,
    baseline: `An idle frame: ${milliseconds(frame)}`,
    reach: { goal: `under ${milliseconds(goal)}`, holds: seconds < goal },
  });

  const expand = await medianRun(RUNS, async () => {
    await page.click("[aria-label='Collapse all']");
    return timeClick(
      page,
      "[aria-label='Expand all']",
      `document.querySelector("[role=tree]").scrollHeight > 20000`,
    );
  });
  yield row("Expand all of `container.Cluster`", expand.seconds, 0.1);
  yield row(
    "A frame while it scrolls by 100 px, 95th percentile",
    await timeFrames(page, 100),
    0.034,
  );

  const unvisited = ["NodePool", "AwsCluster", "AzureCluster", "AwsNodePool", "AttachedCluster"];
  const move = await medianRun(unvisited.length, () => {
    const id = `container.${unvisited.pop()}`;
    return timeClick(
      page,
      `nav a[title='${id}']`,
      `document.querySelector("h1").textContent === "${id}" && document.querySelector("[role=treeitem]")`,
    );
  });
  yield row("Move to another resource, after pointing at it", move.seconds, 0.1);
}

export async function* rows(): AsyncGenerator<Row> {
  const server = await startFieldguide(["gcp@9.0.0", "gcp@10.1.0"]);
  const browser = await chromium.launch(chromiumOptions());
  try {
    yield* deepLinkRows(browser, server.url);
    yield* interactionRows(browser, server.url);
  } finally {
    await browser.close();
    server.child.kill();
  }
}
