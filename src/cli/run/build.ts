import { siteFiles } from "../../indexer/site/siteFiles";
import { SiteIndexer } from "../../indexer/site/SiteIndexer";
import { checkOutFolder, writeSite } from "../../indexer/site/writeSite";
import { InputError } from "../../model/InputError";
import type { SiteOptions } from "../flags";
import { printNotice, showStatus, terminalLine, writeOutput } from "../terminal/output";
import { siteProgress } from "../terminal/siteProgress";
import { indexAll, planSite } from "./planSite";

export async function runBuild(
  sources: string[],
  options: SiteOptions & { out: string },
): Promise<void> {
  const { out } = options;
  checkOutFolder(out);
  const plan = await planSite(sources, options);
  // A site that lacks a version would be published unnoticed, so a build stops where serve goes on.
  const indexer = new SiteIndexer(
    siteProgress((label, { message }) => {
      throw new InputError(message.includes(label) ? message : `${label}: ${message}`);
    }),
  );
  await indexAll(indexer, plan);
  const files = siteFiles(indexer.site, plan.app);
  showStatus(`Writing ${out}`);
  await writeSite(files, out, () =>
    printNotice(`Waiting for another build to finish writing ${out}.`),
  );
  showStatus("");
  await writeOutput(`Built the site in ${terminalLine(out)} (${files.size} files).\n`);
}
