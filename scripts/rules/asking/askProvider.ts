import { execFileSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import pLimit from "p-limit";
import { byName, type TerraformMember } from "../../../src/read/rules/terraform/declared";
import { type MemberSchema, Provider } from "../plugin/Provider";
import { WORK_FOLDER } from "../workFolder";
import { askMember } from "./askMember";
import type { Hints } from "./Inquiry";

/** How many members one process of the provider is asked about at a time. */
const AT_ONCE = 4;

/** Where conda-forge's package puts a provider's program. */
export function binaryIn(prefix: string, name: string): string | undefined {
  const folder = join(prefix, "plugins");
  const paths = existsSync(folder)
    ? readdirSync(folder, { recursive: true, encoding: "utf8" })
    : [];
  const path = paths.find((one) => basename(one).startsWith(`terraform-provider-${name}_v`));
  return path && join(folder, path);
}

/** conda-forge's build of a release, installed if need be. `source` is such as `hashicorp/aws`. */
export function releasedProvider(source: string, version: string, { settings }: Hints): Provider {
  const name = basename(source);
  const prefix = join(WORK_FOLDER, "providers", `${name}-${version}`);
  if (!binaryIn(prefix, name)) {
    const wanted = `terraform-provider-${name}==${version}`;
    execFileSync("micromamba", [
      "create",
      "-qy",
      "--no-deps",
      "-p",
      prefix,
      "-c",
      "conda-forge",
      wanted,
    ]);
  }
  const binary = binaryIn(prefix, name);
  if (!binary) throw new Error(`conda-forge's package put no provider in ${prefix}.`);
  return new Provider(binary, join(WORK_FOLDER, "answers", `${name}-${version}`), settings);
}

interface Options {
  choose?: (all: MemberSchema[]) => MemberSchema[];
  onProgress?: (done: number, all: number) => void;
}

/** Every resource and data source of a release. A run that is cut short resumes where it was. */
export async function askProvider(
  provider: Provider,
  hints: Hints,
  { choose = (all) => all, onProgress }: Options = {},
): Promise<TerraformMember[]> {
  try {
    const schemas = choose((await provider.members()).sort(byName));
    let done = 0;
    const limit = pLimit(AT_ONCE);
    const ask = async (schema: MemberSchema): Promise<TerraformMember> => {
      const member = await askMember(provider, schema, hints);
      onProgress?.(++done, schemas.length);
      return member;
    };
    return await Promise.all(schemas.map((schema) => limit(ask, schema)));
  } finally {
    await provider.stop();
  }
}
