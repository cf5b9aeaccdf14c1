import type { Settings } from "./applySettings";

/** A package's settings, as a catalog or a flag gives them. */
export interface PackageSettings {
  typedDictsSince?: string;
  /** A file or URL. */
  bridgeMetadata?: string;
}

export async function loadSettings(settings: PackageSettings): Promise<Settings> {
  const { typedDictsSince, bridgeMetadata } = settings;
  if (bridgeMetadata === undefined) return { typedDictsSince };
  const { loadTerraformNames } = await import("./loadTerraformNames");
  return { typedDictsSince, terraformNames: await loadTerraformNames(bridgeMetadata) };
}
