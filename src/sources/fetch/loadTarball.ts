import { readEntry, writeEntry } from "../cache/cacheEntry";
import type { Release } from "./registry";

/** A release's tarball, downloaded and checked against its integrity only the first time. */
export async function loadTarball(release: Release): Promise<Buffer> {
  const key = ["tarball", release];
  const cached = await readEntry("downloads", key);
  if (cached) return cached;
  const { fetchTarball } = await import("./registry");
  const bytes = await fetchTarball(release);
  await writeEntry("downloads", key, bytes);
  return bytes;
}
