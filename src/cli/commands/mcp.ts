import type { Command } from "commander";

export function registerMcp(program: Command): void {
  program
    .command("mcp")
    .description("answer a coding assistant over stdio, for a project's pinned versions")
    .argument("[dir]", "the project's folder", ".")
    .action(async (dir: string) => {
      const { runMcp } = await import("../run/mcp");
      runMcp(dir);
    });
}
