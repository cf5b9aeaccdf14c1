import type { Command } from "commander";
import { collect, siteCommand, wholeNumber, type SiteOptions } from "../flags";

export interface ServeOptions extends SiteOptions {
  port: number;
  host: string;
  to?: string[];
}

export function registerServe(program: Command): void {
  siteCommand(program, "serve")
    .description("serve the explorer on this machine")
    .option(
      "--to <source>",
      "the version to check a project for, in place of the latest; once for each provider",
      collect,
    )
    .option("--port <number>", "0 picks a free one", wholeNumber(0, 65535), 4747)
    .option("--host <address>", "the address to listen on", "127.0.0.1")
    .action(async (sources: string[], options: ServeOptions) => {
      const { runServe } = await import("../run/serve");
      await runServe(sources, options);
    });
}
