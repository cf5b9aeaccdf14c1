import { Option, type Command } from "commander";
import { ALL_LANGUAGES, type Language } from "../../model/language";
import { DEPRECATED_FILTERS, KIND_FILTERS, type Filters } from "../../search/query/filters";
import { providerSourceOption, wholeNumber } from "../flags";

export interface SearchOptions extends Omit<Filters, "language"> {
  limit?: number;
  lang?: Language;
  format: "text" | "json";
  descriptions?: boolean;
  bridgeMetadata?: string;
  providerSource?: string;
}

export function registerSearch(program: Command): void {
  program
    .command("search")
    .description("find modules, resources, functions, types and fields, in any spelling")
    .argument("<source>", "a package, tarball, folder, schema file or schema URL")
    .argument(
      "<query...>",
      "a name, some words, a path, or a preview or error; - reads standard input",
    )
    .option(
      "--limit <n>",
      "the most results to print (default: 50, or all that several lines name)",
      wholeNumber(1),
    )
    .addOption(new Option("--format <format>").choices(["text", "json"]).default("text"))
    .option("--module <name>", "only this module and those nested in it")
    .addOption(
      new Option("--kind <kind>", "resource and function include their fields").choices(
        KIND_FILTERS,
      ),
    )
    .option("--required", "only required inputs")
    .addOption(
      new Option(
        "--lang <language>",
        "whose names are printed, and whose SDK decides what is required",
      ).choices(ALL_LANGUAGES),
    )
    .option("--replaces", "only inputs whose change is known to replace their resource")
    .option("--settable", "only inputs that are not output-only")
    .addOption(new Option("--deprecated <only|hide>").choices(DEPRECATED_FILTERS))
    .option("--descriptions", "search descriptions even where names answer well")
    .option("--bridge-metadata <file|url>", "the provider's bridge-metadata.json: Terraform names")
    .addOption(providerSourceOption())
    .action(async (source: string, words: string[], options: SearchOptions) => {
      const { runSearch } = await import("../run/search");
      await runSearch(source, words.join(" "), options);
    });
}
