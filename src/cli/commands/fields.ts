import { Option, type Command } from "commander";
import { providerSourceOption, wholeNumber } from "../flags";

export interface FieldsOptions {
  depth?: number;
  warnings?: true;
  format: "text" | "jsonl";
  providerSource?: string;
}

export function registerFields(program: Command): void {
  program
    .command("fields")
    .description("list every input and output of resources and functions")
    .argument("<source>", "package, .tgz, wheel, SDK folder, schema file or URL")
    .argument("[member...]", "token or SDK name, such as storage.Bucket; all if none is given")
    .option("--depth <n>", "how many levels to list; 1 is a member's own fields", wholeNumber(1))
    .addOption(new Option("--format <format>").choices(["text", "jsonl"]).default("text"))
    .option("--warnings", "print every warning of the reader, to stderr")
    .addOption(providerSourceOption())
    .action(async (source: string, members: string[], options: FieldsOptions) => {
      const { runFields } = await import("../run/fields");
      await runFields(source, members, options);
    });
}
