import semver from "semver";
import type { Member } from "../model/member";
import type { Package } from "../model/package";

/** What a package's sources cannot say about it. */
export interface Settings {
  /** The first version whose Python SDK declares TypedDicts. */
  typedDictsSince?: string;
  terraformNames?: TerraformNames;
}

/** Pairs of a token and its Terraform name. */
export type TerraformNames = Record<"resource" | "function", [string, string][]>;

const TYPED_DICTS_SINCE = new Map([["gcp", "7.30.0"]]);

function withTerraformNames(members: Member[], names: TerraformNames): Member[] {
  const byKind = { resource: new Map(names.resource), function: new Map(names.function) };
  return members.map((member) => {
    const byToken = byKind[member.kind === "resource" ? "resource" : "function"];
    const terraformName = byToken.get(member.token);
    return terraformName === undefined ? member : { ...member, terraformName };
  });
}

export function applySettings(pkg: Package, settings: Settings): Package {
  const { typedDictsSince = TYPED_DICTS_SINCE.get(pkg.name), terraformNames } = settings;
  const typedDicts = typedDictsSince
    ? semver.gte(pkg.version, typedDictsSince)
    : pkg.sdk.typedDicts;
  return {
    ...pkg,
    sdk: { ...pkg.sdk, typedDicts },
    members: terraformNames ? withTerraformNames(pkg.members, terraformNames) : pkg.members,
  };
}


/** A package's settings, as a catalog or a flag gives them. */
export interface PackageSettings {
  typedDictsSince?: string;
  /** A file or URL. */
  bridgeMetadata?: string;
}

export async function loadSettings(settings: PackageSettings): Promise<Settings> {
  const { typedDictsSince, bridgeMetadata } = settings;
  if (bridgeMetadata === undefined) return { typedDictsSince };
  const { loadTerraformNames } = await import("./rules/bridgeMetadata");
  return { typedDictsSince, terraformNames: await loadTerraformNames(bridgeMetadata) };
}
