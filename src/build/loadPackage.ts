import { openSource } from "../acquire/openSource";
import { parseSource, pinNewest } from "../acquire/source";
import type { Package } from "../model/package";
import { readInput } from "../read/readInput";
import { applySettings, loadSettings, type PackageSettings } from "../read/settings";

/** Reads any SOURCE, through the cache. Of a range, it reads the newest version. */
export async function loadPackage(
  source: string,
  settings: PackageSettings = {},
): Promise<Package> {
  const input = await openSource(await pinNewest(parseSource(source)));
  const loaded = await loadSettings(settings);
  return applySettings(await readInput(input, { keep: true }), loaded);
}
