import { Option, type Command } from "commander";
import { collect, providerSourceOption } from "../flags";
import type { CheckOptions } from "../run/check";

export function registerCheck(program: Command): void {
  program
    .command("check")
    .description("List the lines of a project that an upgrade breaks, or that a provider refuses")
    .argument("[dir]", "a Pulumi project, or any folder above some", ".")
    .option(
      "--from <source>",
      "a provider's old version, in place of its pin; once for each",
      collect,
    )
    .option(
      "--to <source>",
      "a provider's new version, in place of the latest; once for each",
      collect,
    )
    .option(
      "--base <git-ref>",
      "take the old pins from this commit, and the new from the work tree",
    )
    .option("--stack <file>", 'a "pulumi stack export", to fill in what the code does not show')
    .addOption(providerSourceOption("the first --to's"))
    .addOption(
      new Option("--format <format>", "the kind of report")
        .choices(["text", "markdown", "json", "github"])
        .default("text"),
    )
    .addOption(
      new Option(
        "--fail-on <severity>",
        "exit 1 if a finding, or a change that might apply to unread code, is this severe or worse",
      ).choices(["breaking", "risky"]),
    )
    .addOption(
      new Option("--fix", "make the safe edits, and report what remains").conflicts("patch"),
    )
    .addOption(
      new Option("--patch", "print the safe edits as a patch, and change nothing").conflicts(
        "format",
      ),
    )
    .action(async (dir: string, options: CheckOptions) => {
      const { runCheck } = await import("../run/check");
      await runCheck(dir, options);
    });
}
