import type { Package } from "../model/package";
import { applySettings } from "./applySettings";
import { loadSettings, type PackageSettings } from "./loadSettings";
import { openSource } from "./openSource";
import { parseSource } from "./parseSource";
import { pinNewest } from "./pinSource";
import { readInput } from "./readInput";

/** Reads any SOURCE, through the cache. Of a range, it reads the newest version. */
export async function loadPackage(
  source: string,
  settings: PackageSettings = {},
): Promise<Package> {
  const input = await openSource(await pinNewest(parseSource(source)));
  const loaded = await loadSettings(settings);
  return applySettings(await readInput(input, { keep: true }), loaded);
}
