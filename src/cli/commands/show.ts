import { Option, type Command } from "commander";
import { SNIPPET_FORMS, type SnippetForm } from "../../languages/forms";
import { providerSourceOption } from "../flags";

const FORMATS = ["text", "markdown", "json"] as const;

export interface ShowOptions {
  lang: SnippetForm;
  format: (typeof FORMATS)[number];
  providerSource?: string;
}

export function registerShow(program: Command): void {
  program
    .command("show")
    .description("print the docs, facts and examples of a resource, function or field")
    .argument("<source>", "package, .tgz, wheel, SDK folder, schema file or URL")
    .argument("<member>", "token, SDK name or Terraform name, such as storage.Bucket")
    .argument("[path]", "a field, in any spelling")
    .addOption(
      new Option("--lang <form>", "the language and form")
        .choices(SNIPPET_FORMS)
        .default("typescript"),
    )
    .addOption(new Option("--format <format>").choices(FORMATS).default("text"))
    .addOption(providerSourceOption())
    .action(
      async (source: string, member: string, path: string | undefined, options: ShowOptions) => {
        const { runShow } = await import("../run/show");
        await runShow(source, member, path, options);
      },
    );
}
