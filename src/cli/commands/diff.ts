import { Option, type Command } from "commander";
import { ALL_LANGUAGES } from "../../model/language";
import { collect, providerSourceOption } from "../flags";
import type { DiffOptions } from "../run/diff";

export function registerDiff(program: Command): void {
  program
    .command("diff")
    .description("List what changes, and what breaks, between two versions of a package")
    .argument(
      "<old>",
      "the version that you use: a package, tarball, wheel, folder, schema file or URL",
    )
    .argument("<new>", "the version to compare it with")
    .addOption(
      new Option("--format <format>", "the kind of report")
        .choices(["text", "markdown", "json"])
        .default("text"),
    )
    .option(
      "--only <members>",
      "only these resources and functions, separated by commas",
      (value, earlier: string[] = []) => [...earlier, ...value.split(",")],
    )
    .option("--stack <file>", 'only what affects a "pulumi stack export", or a list of URNs')
    .option("--direct", "with --stack, only the changes that meet what the stack sets")
    .addOption(
      new Option(
        "--lang <language>",
        "spell names for a language; python adds renamed classes",
      ).choices(ALL_LANGUAGES),
    )
    .addOption(
      new Option("--fail-on <severity>", "exit 1 if a change is this severe, or worse").choices([
        "breaking",
        "risky",
      ]),
    )
    .addOption(
      providerSourceOption("NEW's or, given twice, OLD's and then NEW's").argParser(collect),
    )
    .action(async (before: string, after: string, options: DiffOptions) => {
      const { runDiff } = await import("../run/diff");
      await runDiff(before, after, options);
    });
}
