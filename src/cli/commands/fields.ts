import { Option, type Command } from "commander";
import { providerSourceOption, wholeNumber } from "../flags";
import { writeLines } from "../terminal/output";
import { reportWarnings } from "../terminal/reportWarnings";

interface FieldsOptions {
  depth?: number;
  warnings?: true;
  format: "text" | "jsonl";
  providerSource?: string;
}

async function fields(source: string, names: string[], options: FieldsOptions): Promise<void> {
  const { loadPackage } = await import("../../indexer/loadPackage");
  const { selectMembers } = await import("../run/selectMembers");
  const { fieldsAsJsonl, fieldsAsText } = await import("../run/fields");
  const pkg = await loadPackage(source, { providerSource: options.providerSource });
  const members = selectMembers(pkg, names);
  reportWarnings(pkg, options.warnings && Infinity);
  const report = options.format === "jsonl" ? fieldsAsJsonl : fieldsAsText;
  await writeLines(report(pkg, members, options.depth));
}

export function registerFields(program: Command): void {
  program
    .command("fields")
    .description("list every input and output of resources and functions")
    .argument("<source>", "npm spec, .tgz, package folder, schema file or URL")
    .argument("[member...]", "token or SDK name, such as storage.Bucket; all if none is given")
    .option("--depth <n>", "how many levels to list; 1 is a member's own fields", wholeNumber(1))
    .addOption(new Option("--format <format>").choices(["text", "jsonl"]).default("text"))
    .option("--warnings", "print every warning of the reader, to stderr")
    .addOption(providerSourceOption())
    .action(fields);
}
