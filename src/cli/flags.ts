import { InvalidArgumentError, Option, type Command } from "commander";

/** A parser for a flag whose value is a whole number within bounds. */
export function wholeNumber(min: number, max = Infinity): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    const bounds = max === Infinity ? `of at least ${min}` : `from ${min} to ${max}`;
    throw new InvalidArgumentError(`It must be a whole number ${bounds}.`);
  };
}

/** A parser for a flag that may be repeated. */
export const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export function providerSourceOption(whose = "its"): Option {
  return new Option(
    "--provider-source <source>",
    `a bridged Terraform provider's Go source (folder, tarball or URL), for ${whose} rules`,
  );
}

export interface SiteOptions {
  catalog?: string;
  bridgeMetadata?: string;
  providerSource?: string;
}

/** A command with the arguments and flags that say what a site holds. */
export function siteCommand(program: Command, name: string): Command {
  return program
    .command(name)
    .argument("[source...]", "package or range, .tgz, wheel, SDK folder, schema file or URL")
    .option("--catalog <file>", "a list of sources; with no source, schema-data/catalog.json")
    .option("--bridge-metadata <file>", "a provider's bridge-metadata.json, for Terraform names")
    .addOption(providerSourceOption());
}
