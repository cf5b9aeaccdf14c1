import { siteFiles } from "../../indexer/site/siteFiles";
import { SiteIndexer } from "../../indexer/site/SiteIndexer";
import type { ServeOptions } from "../commands/serve";
import { AddedReleases } from "../serve/AddedReleases";
import { listen } from "../serve/listen";
import { liveApi } from "../serve/liveApi";
import { printNotice, printResult, showStatus } from "../terminal/output";
import { siteProgress } from "../terminal/siteProgress";
import { indexAll, planSite } from "./planSite";

/** How long after the first version to wait for the rest, before a partial site is shown. */
const GRACE_MS = 400;

export async function runServe(sources: string[], options: ServeOptions): Promise<void> {
  // The port is claimed first, so that a busy one is reported before any long work.
  const server = await listen(options.port, options.host);
  const plan = await planSite(sources, options);
  const progress = siteProgress((label, { message }) =>
    printNotice(`warning: Skipping ${label}. ${message}`),
  );
  let grace: NodeJS.Timeout | undefined;
  let isOpen = false;

  const indexer: SiteIndexer = new SiteIndexer(progress, () => {
    if (isOpen) show();
    else if (!indexer.isEmpty) grace ??= setTimeout(show, GRACE_MS);
  });
  const added = new AddedReleases(indexer, [sources, options.catalog]);
  const api = liveApi(indexer, added, plan.project);

  function show(): void {
    const { site } = indexer;
    server.show(siteFiles(site, plan.app), api);
    if (!site.index.pending) showStatus("");
    if (!isOpen) printResult(`Fieldguide is at ${server.url}`);
    isOpen = true;
  }

  await indexAll(indexer, plan);
  for (const { message } of await added.restore()) printNotice(`warning: ${message}`);
  clearTimeout(grace);
  if (isOpen) printNotice("Every version is indexed.");
  else show();
}
