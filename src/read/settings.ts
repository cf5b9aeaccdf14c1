import semver from "semver";
import type { PackageSettings } from "../acquire/catalog";
import { ORIGINS, type PackageInfo } from "../model/package";
import { withoutAbsent } from "../model/plainData";
import { quirksOf } from "./quirks";
import type { ProviderSource } from "./rules/providerSource";

/** What a package's sources cannot say about it. */
export interface Settings {
  /** The first version whose Python SDK declares TypedDicts. */
  typedDictsSince?: string;
  terraformNames?: TerraformNames;
  /** What `providerSource` declares. It stands in for any table that comes with Fieldguide. */
  provider?: ProviderSource;
}

/** Pairs of a token and its Terraform name. */
export type TerraformNames = Record<"resource" | "function", [string, string][]>;

export async function loadSettings(settings: PackageSettings): Promise<Settings> {
  const { typedDictsSince, bridgeMetadata, providerSource } = settings;
  const loaded: Settings = { typedDictsSince };
  if (bridgeMetadata !== undefined) {
    const { loadTerraformNames } = await import("./rules/bridgeMetadata");
    loaded.terraformNames = await loadTerraformNames(bridgeMetadata);
  }
  if (providerSource !== undefined) {
    const { loadProviderSource } = await import("./rules/providerSource");
    loaded.provider = await loadProviderSource(providerSource);
  }
  return loaded;
}

export function settleInfo(read: PackageInfo, settings: Settings): PackageInfo {
  const { upgrades, terraformDocs, typedDictsSince: knownSince } = quirksOf(read.name);
  const info = { ...read, ...withoutAbsent({ upgrades, terraformDocs }) };
  const { typedDictsSince = knownSince } = settings;
  // A Python SDK shows for itself whether it has them.
  if (!typedDictsSince || ORIGINS[info.origin].isPythonSdk) return info;
  const python = {
    ...info.sdk.python,
    typesPlainObjects: semver.gte(info.version, typedDictsSince),
  };
  return { ...info, sdk: { ...info.sdk, python } };
}
