import { readJsonEntry, writeJsonEntry } from "../acquire/cache/entries";
import type { Input } from "../acquire/openSource";
import { loadTarball } from "../acquire/registry/loadTarball";
import type { Package } from "../model/package";

async function parse({ content, label, version }: Input): Promise<Package> {
  if (content.kind === "schema") {
    const { readSchemaInput } = await import("./readSchemaInput");
    return readSchemaInput(content.bytes, label, version);
  }
  const { readSdkInput } = await import("./readSdkInput");
  if (content.kind === "release") return readSdkInput(await loadTarball(content.release), label);
  return readSdkInput(content.kind === "folder" ? content.files : content.bytes, label);
}

/**
 * The model of an input, parsed only if the cache does not have it. A caller that caches something
 * smaller made from the model need not `keep` it, and saves writing tens of megabytes.
 */
export async function readInput(input: Input, { keep }: { keep: boolean }): Promise<Package> {
  let pkg = await readJsonEntry<Package>("packages", [input.key]);
  if (!pkg) {
    pkg = await parse(input);
    if (keep) await writeJsonEntry("packages", [input.key], pkg);
  }
  return { ...pkg, version: input.version ?? pkg.version };
}
