import { InvalidArgumentError, Option, type Command } from "commander";
import { SNIPPET_FORMS } from "../../languages/forms";
import { providerSourceOption } from "../flags";
import type { SnippetOptions } from "../run/snippet";

function parseFields(text: string): string[] {
  const words = text.split(",").map((word) => word.trim());
  if (words.some(Boolean)) return words.filter(Boolean);
  throw new InvalidArgumentError("It must be required, typical, all, or paths joined by commas.");
}

function addValue(word: string, earlier: string[] = []): string[] {
  if (word.includes("=")) return [...earlier, word];
  throw new InvalidArgumentError("It must be PATH=VALUE.");
}

export function registerSnippet(program: Command): void {
  program
    .command("snippet")
    .description("write a program that creates a resource or calls a function or a method")
    .argument("<source>", "a package, tarball, wheel, SDK folder, schema file or URL")
    .argument("[members...]", "tokens or SDK names (default: all of them)")
    .addOption(
      new Option("--lang <form>", "the language and form")
        .choices(SNIPPET_FORMS)
        .default("typescript"),
    )
    .addOption(
      new Option("--fields <fields>", "required, typical, all, or [typical,]PATH[=VALUE],…")
        .argParser(parseFields)
        .default(["required"], "required"),
    )
    .option("--set <path=value>", "give a field a value; repeat it for more", addValue)
    .option("--create <paths>", "also create what these fields refer to", parseFields)
    .option("--out <dir>", "write one file for each member")
    .addOption(providerSourceOption())
    .action(async (source: string, members: string[], options: SnippetOptions) => {
      const { runSnippet } = await import("../run/snippet");
      await runSnippet(source, members, options);
    });
}
