import type { Command } from "commander";

export function registerSnippet(program: Command): void {
  program.command("snippet");
}
