import type { Command } from "commander";
import type { SiteFiles } from "../../build/site/siteFiles";
import { siteCommand, wholeNumber, type SiteOptions } from "../flags";
import { printNotice, printResult } from "../terminal/output";

interface ServeOptions extends SiteOptions {
  port: number;
  host: string;
}

/** A site that is whole this soon after its first version is never shown in part. */
const GRACE_MS = 400;

async function serve(sources: string[], options: ServeOptions): Promise<void> {
  const { loadSite } = await import("../run/loadSite");
  const { listen } = await import("../serve/listen");
  // The port is claimed first, so that a busy one is reported before any long work.
  const server = await listen(options.port, options.host);
  let latest: (() => SiteFiles) | undefined;
  let grace: NodeJS.Timeout | undefined;
  let isOpen = false;

  function show(): void {
    if (latest) server.show(latest());
    if (!isOpen) printResult(`Fieldguide is at ${server.url}`);
    isOpen = true;
  }

  const whole = await loadSite(
    sources,
    options,
    (label, { message }) => printNotice(`warning: Skipping ${label}. ${message}`),
    (soFar) => {
      latest = soFar;
      if (isOpen) show();
      else grace ??= setTimeout(show, GRACE_MS);
    },
  );
  clearTimeout(grace);
  if (isOpen) printNotice("Every version is indexed.");
  latest = () => whole;
  show();
}

export function registerServe(program: Command): void {
  siteCommand(program, "serve")
    .description("serve the explorer on this machine")
    .option("--port <number>", "0 picks a free one", wholeNumber(0, 65535), 4747)
    .option("--host <address>", "the address to listen on", "127.0.0.1")
    .action(serve);
}
