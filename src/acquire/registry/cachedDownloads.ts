import {
  cacheKey,
  hasEntry,
  readEntry,
  readRecord,
  writeEntry,
  writeRecord,
  type CacheKey,
} from "../cache/entries";
import { DownloadError } from "./DownloadError";
import type { Published } from "./registry";

export interface Download {
  bytes: Buffer;
  /** Caches the download. Call it once the bytes have proved to be what was asked for. */
  keep: () => void;
}

const alreadyKept = (bytes: Buffer): Download => ({ bytes, keep: () => undefined });

/** A release's cache key. With a checksum, the key is the same on every registry. */
export function releaseKey({ name, version, integrity, registry }: Published): CacheKey {
  return cacheKey("tarball", {
    name,
    version,
    integrity,
    registry: integrity ? undefined : registry,
  });
}

const verifiedKey = (release: Published): CacheKey => cacheKey("verified", releaseKey(release));

/** A release's tarball or wheel, downloaded and checked against its integrity only the first time. */
export async function loadTarball(release: Published): Promise<Download> {
  const cached = readEntry("downloads", releaseKey(release));
  if (cached) return alreadyKept(cached);
  const bytes = await (release.pypi
    ? (await import("../pypi/simpleIndex")).fetchPypiFile(release)
    : (await import("./registry")).fetchTarball(release));
  return {
    bytes,
    keep() {
      writeEntry("downloads", releaseKey(release), [bytes]);
      writeRecord(verifiedKey(release), true);
    },
  };
}

/** Whether the release was ever downloaded and verified, though its file may be pruned by now. */
export function wasVerified(release: Published): boolean {
  return readRecord<true>(verifiedKey(release)) ?? hasEntry("downloads", releaseKey(release));
}

/** The checksum at the end of an index's link to a wheel. */
export const HASH_FRAGMENT = /#sha256=([\da-f]{64})$/;

/** What a URL holds now, or what it held last time if its server cannot be reached. */
export async function fetchUrl(url: string): Promise<Download> {
  const { download, WITHOUT_WAITING } = await import("./download");
  const key = cacheKey("url", url);
  const earlier = readEntry("downloads", key);
  try {
    const hash = HASH_FRAGMENT.exec(url)?.[1];
    const integrity = hash && `sha256-${Buffer.from(hash, "hex").toString("base64")}`;
    const bytes = await download(url, { ...(earlier && WITHOUT_WAITING), integrity });
    if (earlier?.equals(bytes)) return alreadyKept(bytes);
    return { bytes, keep: () => writeEntry("downloads", key, [bytes]) };
  } catch (error) {
    if (!(earlier && error instanceof DownloadError && error.isOutage)) throw error;
    process.emitWarning(`${error.message} Using the cached copy.`, "FieldguideWarning");
    return alreadyKept(earlier);
  }
}
