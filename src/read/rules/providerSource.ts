import { statSync } from "node:fs";
import { posix } from "node:path";
import { codeDigests } from "../../acquire/cache/codeDigests";
import { digestOf } from "../../acquire/cache/digestOf";
import { cacheKey, readRecord, writeRecord, type CacheKey } from "../../acquire/cache/entries";
import { decodeText } from "../../acquire/files/decodeText";
import { readSdkFolder, unpackTarball } from "../../acquire/files/sdkFiles";
import { loadLocation } from "../../acquire/openSource";
import { publicUrl } from "../../acquire/registry/DownloadError";
import { isUrl } from "../../acquire/source";
import { InputError } from "../../model/InputError";
import { asBuffer } from "../sdk/bytes";
import type { TerraformNames } from "../settings";
import { parseTerraformNames } from "./bridgeMetadata";
import { GoSource, isProviderFile, isVendoredFile, mayHoldRules } from "./go/GoModule";
import type { TerraformProvider } from "./terraform/declared";
import { readWithinBudget } from "./terraform/readWithinBudget";

/** A provider's source that the user gave, once it is read. */
export interface ProviderSource extends TerraformProvider {
  /** Changes with its files. */
  key: CacheKey;
  /** `kreuzwerker/docker`, where its go.mod says so. */
  name: string;
  /** Where it is the Pulumi provider's checkout, with the Terraform provider inside. */
  terraformNames?: TerraformNames;
}

const isMetadata = (path: string): boolean =>
  /(^|\/)provider\/cmd\/pulumi-resource-[^/]+\/bridge-metadata\.json$/.test(path);

/** A Pulumi provider's checkout also holds its Go SDK, which is large and declares no rule. */
const isNeeded = (path: string): boolean =>
  isMetadata(path) ||
  ((isProviderFile(path) || isVendoredFile(path)) && !/^([^/]+\/)?sdk\/go\//.test(path));

const holdsRules = ([path, bytes]: [string, Uint8Array]): boolean =>
  mayHoldRules(path, asBuffer(bytes));

const SOURCE_TARBALL = { kind: "gzipped tarball", isNeeded, topFolder: /^\.\// };

type Files = Map<string, Uint8Array>;

function nameOf(sources: Map<string, GoSource>, { members }: TerraformProvider): string {
  const modules = [...sources].filter(([path]) => posix.basename(path) === "go.mod");
  const [, owner, name] =
    /^module\s+\S*?([^/\s]+)\/terraform-provider-([\w-]+)/m.exec(
      modules.map(([, { text }]) => text).join("\n"),
    ) ?? [];
  return name ? `${owner}/${name}` : (members[0]?.name.split("_")[0] ?? "");
}

function readFiles(files: Files, label: string, key: CacheKey): ProviderSource {
  const texts = [...files].map(([path, bytes]) => [path, decodeText(bytes)] as const);
  const sources = new Map(
    texts.filter(([path]) => !isMetadata(path)).map(([path, text]) => [path, new GoSource(text)]),
  );
  const provider = readWithinBudget(sources, label);
  if (provider.members.every(({ attributes }) => attributes.length === 0)) {
    const [first] = provider.warnings;
    const cause = first
      ? `${first.where}: ${first.message}`
      : sources.size === 0
        ? "it has no Go files"
        : "no Go file declares a resource or a data source";
    throw new InputError(`No Terraform provider could be read from ${label}: ${cause}.`);
  }
  const metadata = texts.find(([path]) => isMetadata(path));
  const terraformNames = metadata && parseTerraformNames(metadata[1], `${metadata[0]} in ${label}`);
  return { ...provider, key, name: nameOf(sources, provider), terraformNames };
}

function cached(content: unknown, label: string, load: () => Files): ProviderSource {
  const key = cacheKey("provider", codeDigests().version, content);
  const known = readRecord<ProviderSource>(key);
  if (known) return known;
  const source = readFiles(load(), label, key);
  writeRecord(key, source);
  return source;
}

function isFolder(location: string): boolean {
  try {
    return statSync(location).isDirectory();
  } catch {
    // Reading it as a file then words the failure.
    return false;
  }
}

/** Reads a Terraform provider's Go source from a folder, or from a tarball's file or URL. */
export async function loadProviderSource(location: string): Promise<ProviderSource> {
  if (isFolder(location)) {
    const files = new Map([...readSdkFolder(location, isNeeded)].filter(holdsRules));
    const digests = [...files].map(([path, bytes]) => [path, digestOf(bytes)]);
    return cached(digests, location, () => files);
  }
  const label = isUrl(location) ? publicUrl(location) : location;
  const { bytes, keep } = await loadLocation(location);
  const source = cached(
    digestOf(bytes),
    label,
    () => new Map([...unpackTarball(bytes, label, SOURCE_TARBALL)].filter(holdsRules)),
  );
  keep();
  return source;
}
