import type { Command } from "commander";
import { siteCommand, wholeNumber, type SiteOptions } from "../flags";
import { printNotice, writeOutput } from "../terminal/output";

interface ServeOptions extends SiteOptions {
  port: number;
  host: string;
}

async function serve(sources: string[], options: ServeOptions): Promise<void> {
  const { loadSite } = await import("../run/loadSite");
  const { listen } = await import("../serve/listen");
  // The port is claimed first, so that a busy one is reported before any long work.
  const server = await listen(options.port, options.host);
  const files = await loadSite(sources, options, (label, { message }) => {
    printNotice(`warning: Skipping ${label}. ${message}`);
  });
  server.open(files);
  await writeOutput(`Fieldguide is at ${server.url}\n`);
}

export function registerServe(program: Command): void {
  siteCommand(program, "serve")
    .description("serve the explorer on this machine")
    .option("--port <number>", "0 picks a free one", wholeNumber(0, 65535), 4747)
    .option("--host <address>", "the address to listen on", "127.0.0.1")
    .action(serve);
}
