import type { Command } from "commander";
import { InputError } from "../../model/InputError";
import { siteCommand, type SiteOptions } from "../flags";
import { printNotice, showStatus, terminalLine, writeOutput } from "../terminal/output";

async function build(sources: string[], options: SiteOptions & { out: string }): Promise<void> {
  const { loadSite } = await import("../run/loadSite");
  const { checkOutFolder, writeSite } = await import("../../build/site/writeSite");
  checkOutFolder(options.out);
  // A site that lacks a version would be published unnoticed, so a build stops where serve goes on.
  const files = await loadSite(sources, options, (label, { message }) => {
    throw new InputError(message.includes(label) ? message : `${label}: ${message}`);
  });
  showStatus(`Writing ${options.out}`);
  await writeSite(files, options.out, () =>
    printNotice(`Waiting for another build to finish writing ${options.out}.`),
  );
  showStatus("");
  await writeOutput(`Built the site in ${terminalLine(options.out)} (${files.size} files).\n`);
}

export function registerBuild(program: Command): void {
  siteCommand(program, "build")
    .description("write the explorer as a static site")
    .requiredOption("--out <dir>", "an empty folder, or one that an earlier build wrote")
    .action(build);
}
