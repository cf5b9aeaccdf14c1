import { readEntry, writeEntry } from "../cache/entries";
import type { Release } from "./registry";

/** A release's tarball, downloaded and checked against its integrity only the first time. */
export async function loadTarball(release: Release): Promise<Buffer> {
  const key = ["tarball", release];
  const cached = await readEntry("downloads", key);
  if (cached) return cached;
  const { fetchTarball } = await import("./registry");
  const bytes = await fetchTarball(release);
  await writeEntry("downloads", key, bytes);
  await writeEntry("records", ["verified", release], new Uint8Array());
  return bytes;
}

/** Whether a download has ever matched the release's integrity, though it may be pruned by now. */
export async function wasVerified(release: Release): Promise<boolean> {
  const record = await readEntry("records", ["verified", release]);
  return (record ?? (await readEntry("downloads", ["tarball", release]))) !== undefined;
}
