import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import type { Origin } from "../model/package";
import { digestOf } from "./cache/digestOf";
import { cacheKey, type CacheKey } from "./cache/entries";
import { isGzipped } from "./files/gzip";
import { readUserFile } from "./files/userFiles";
import { isZipped } from "./files/zip";
import { fetchUrl, loadTarball, releaseKey, type Download } from "./registry/cachedDownloads";
import { isUrl, sourceLabel, type PinnedSource } from "./source";

/** An archive's or a schema's bytes, or the files of an installed package. */
type Content = Uint8Array | Map<string, Uint8Array>;

interface Located {
  /** Names the source in messages. It never holds a credential. */
  label: string;
  origin: Origin;
  /** A cache key that changes with anything that could change what is read from the source. */
  key: CacheKey;
  /** The version given after `#`. */
  version?: string;
}

/** All that a reader needs. Plain data, so that it can be sent to a worker. */
export interface LoadedInput extends Located {
  content: Content;
}

/** One version of a package, located but not yet read. A release is not even downloaded. */
export interface Input extends Located {
  load: () => Promise<{ content: Content; keep: Download["keep"] }>;
}

/** The bytes of a file or a URL. */
export async function loadLocation(location: string): Promise<Download> {
  if (isUrl(location)) return fetchUrl(location);
  return { bytes: await readUserFile(location), keep: () => undefined };
}

async function openFolder(folder: string): Promise<Pick<Input, "origin" | "key" | "load">> {
  const [origin, content] = existsSync(join(folder, "package.json"))
    ? (["npm", (await import("./files/sdkFiles")).readSdkFolder(folder)] as const)
    : (["pypi", (await import("./files/pythonSdkFiles")).readPythonSdkFolder(folder)] as const);
  const key = cacheKey([...content].map(([path, bytes]) => [path, digestOf(bytes)]));
  return { origin, key, load: () => Promise.resolve({ content, keep: () => undefined }) };
}

/** The kind of SDK that an archive holds. Undefined where the bytes are no archive. */
async function archiveOrigin(bytes: Uint8Array, label: string): Promise<Origin | undefined> {
  if (isZipped(bytes) || /\.whl$/i.test(label)) return "pypi";
  if (!isGzipped(bytes) && !/\.(tgz|tar\.gz)$/i.test(label)) return undefined;
  return (await import("./files/pythonSdkFiles")).isSdist(bytes, label) ? "pypi" : "npm";
}

/** Gets as much of a source as its cache key needs. */
export async function openSource(source: PinnedSource): Promise<Input> {
  const label = sourceLabel(source);
  if (source.kind === "release") {
    const load: Input["load"] = async () => {
      const { bytes, keep } = await loadTarball(source.release);
      return { content: bytes, keep };
    };
    const origin = source.release.pypi ? "pypi" : "npm";
    return { label, origin, key: releaseKey(source.release), load };
  }

  const { kind, location, version } = source;
  if (kind === "folder") return { label, version, ...(await openFolder(location)) };

  const { bytes, keep } = await loadLocation(location);
  const load: Input["load"] = () => Promise.resolve({ content: bytes, keep });
  const origin = await archiveOrigin(bytes, label);
  if (origin) return { label, origin, version, key: cacheKey(digestOf(bytes)), load };
  // A schema's file name can give its syntax and its version.
  const key = cacheKey(digestOf(bytes), basename(label), version);
  return { label, origin: "schema", version, key, load };
}
