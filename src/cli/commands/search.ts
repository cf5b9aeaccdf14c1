import { Option, type Command } from "commander";
import { DEPRECATED_FILTERS, KIND_FILTERS, type Filters } from "../../search/query/filters";
import { wholeNumber } from "../flags";

export interface SearchOptions extends Filters {
  limit: number;
  format: "text" | "json";
  descriptions?: boolean;
  bridgeMetadata?: string;
}

export function registerSearch(program: Command): void {
  program
    .command("search")
    .description("find modules, resources, functions, types and fields, in any spelling")
    .argument("<source>", "a package, tarball, folder, schema file or schema URL")
    .argument("<query...>", "a name, some words, a path, a token or a Terraform name")
    .option("--limit <n>", "the most results to print", wholeNumber(1), 50)
    .addOption(new Option("--format <format>").choices(["text", "json"]).default("text"))
    .option("--module <name>", "only this module and those nested in it")
    .addOption(
      new Option("--kind <kind>", "resource and function include their fields").choices(
        KIND_FILTERS,
      ),
    )
    .option("--required", "only required inputs")
    .option("--settable", "only inputs that are not output-only")
    .addOption(new Option("--deprecated <only|hide>").choices(DEPRECATED_FILTERS))
    .option("--descriptions", "also search descriptions")
    .option("--bridge-metadata <file|url>", "the provider's bridge-metadata.json: Terraform names")
    .action(async (source: string, words: string[], options: SearchOptions) => {
      const { runSearch } = await import("../run/search");
      await runSearch(source, words.join(" "), options);
    });
}
