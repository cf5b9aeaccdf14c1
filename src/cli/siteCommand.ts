import type { Command } from "commander";

export interface SiteOptions {
  catalog?: string;
  bridgeMetadata?: string;
}

/** A command with the arguments and flags that say what a site holds. */
export function siteCommand(program: Command, name: string): Command {
  return program
    .command(name)
    .argument("[source...]", "npm spec or range, .tgz, package folder, schema file or URL")
    .option("--catalog <file>", "a list of sources; with no source, schema-data/catalog.json")
    .option("--bridge-metadata <file>", "a provider's bridge-metadata.json, for Terraform names");
}
