import { gzipSync } from "node:zlib";
import type { Page } from "playwright";

export interface DeepLinkCost {
  /** Gzipped, of all that was asked for before the field showed. */
  scriptBytes: number;
  totalBytes: number;
  seconds: number;
  /** Cumulative layout shift, until the page has settled. */
  layoutShift: number;
}

/** Text, since it must run before the app does, untouched by any compiler. */
const WATCH = `
  window.watched = { layoutShift: 0 };
  new PerformanceObserver((list) => {
    for (const shift of list.getEntries()) watched.layoutShift += shift.value;
  }).observe({ type: "layout-shift" });
  new MutationObserver(() => {
    if (document.querySelector("[role=treeitem][aria-selected=true]")) watched.shownAt ??= performance.now();
  }).observe(document, { childList: true, subtree: true });`;

const REPORT = `({
  ...watched,
  urls: performance.getEntriesByType("resource").filter((r) => r.startTime < watched.shownAt).map((r) => r.name),
})`;

/** Opens a link to a field in a page whose cache is empty. */
export async function measureDeepLink(page: Page, url: string): Promise<DeepLinkCost> {
  await page.addInitScript(WATCH);
  await page.goto(url);
  await page.locator("[role=treeitem][aria-selected=true]").waitFor();
  await page.waitForLoadState("networkidle");
  const seen = await page.evaluate<{ urls: string[]; shownAt: number; layoutShift: number }>(
    REPORT,
  );
  const cost = {
    scriptBytes: 0,
    totalBytes: 0,
    seconds: seen.shownAt / 1000,
    layoutShift: seen.layoutShift,
  };
  for (const fetched of new Set([page.url(), ...seen.urls])) {
    const bytes = gzipSync(await (await page.request.get(fetched)).body()).length;
    cost.totalBytes += bytes;
    if (fetched.endsWith(".js")) cost.scriptBytes += bytes;
  }
  return cost;
}
