import type { Command } from "commander";
import { siteCommand, type SiteOptions } from "../flags";

export function registerBuild(program: Command): void {
  siteCommand(program, "build")
    .description("write the explorer as a static site")
    .requiredOption("--out <dir>", "an empty folder, or one that an earlier build wrote")
    .action(async (sources: string[], options: SiteOptions & { out: string }) => {
      const { runBuild } = await import("../run/build");
      await runBuild(sources, options);
    });
}
