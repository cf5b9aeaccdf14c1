import { InvalidArgumentError, Option, type Command } from "commander";
import { SNIPPET_FORMS, type SnippetRequest } from "../../snippets/snippetRequest";
import type { SnippetOptions } from "../run/snippet";

function parseFields(text: string): SnippetRequest["fields"] {
  if (text === "required" || text === "all") return text;
  const paths = text.split(",").map((path) => path.trim());
  if (paths.some(Boolean)) return paths.filter(Boolean);
  throw new InvalidArgumentError("It must be required, all, or paths joined by commas.");
}

export function registerSnippet(program: Command): void {
  program
    .command("snippet")
    .description("write a program that creates a resource or calls a function")
    .argument("<source>", "an npm spec, tarball, package folder, schema file or URL")
    .argument("[members...]", "tokens or SDK names (default: all of them)")
    .addOption(
      new Option("--lang <form>", "the language and form")
        .choices(SNIPPET_FORMS)
        .default("typescript"),
    )
    .option(
      "--fields <fields>",
      "required, all, or PATH,… to set; an output-only path is read",
      parseFields,
      "required",
    )
    .option("--out <dir>", "write one file for each member")
    .action(async (source: string, members: string[], options: SnippetOptions) => {
      const { runSnippet } = await import("../run/snippet");
      await runSnippet(source, members, options);
    });
}
