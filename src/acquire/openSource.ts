import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { InputError } from "../model/InputError";
import { codeDigests } from "./cache/codeDigests";
import { digestOf } from "./cache/digestOf";
import { readFolder } from "./files/folders";
import { isGzipped } from "./files/unpack";
import { readUserFile } from "./files/userFiles";
import { fetchUrl } from "./registry/fetchUrl";
import type { Release } from "./registry/registry";
import { sourceLabel, type PinnedSource } from "./source";

/** The bytes that a reader needs. Plain data, so that it can be sent to a worker. */
export type Content =
  | { kind: "tarball"; bytes: Uint8Array }
  | { kind: "folder"; files: Map<string, Uint8Array> }
  | { kind: "schema"; bytes: Uint8Array }
  /** Not downloaded until a reader needs it. */
  | { kind: "release"; release: Release };

/** One version of a package, located but not yet read. */
export interface Input {
  /** Names it in messages. It never holds a credential. */
  label: string;
  /** Changes with anything that could change what is read, the reader's code included. */
  key: string;
  /** The version given after `#`. */
  version?: string;
  content: Content;
}


function keyOf(...parts: unknown[]): string {
  return digestOf(JSON.stringify(parts));
}

async function openFolder(folder: string): Promise<{ key: string; content: Content }> {
  if (!existsSync(join(folder, "package.json"))) {
    throw new InputError(`${folder} is not an installed package: it has no package.json.`);
  }
  const { isSdkFile } = await import("../read/sdk/readSdk");
  const files = readFolder(folder, isSdkFile);
  const digests = [...files].map(([path, bytes]) => [path, digestOf(bytes)]);
  return { key: keyOf(codeDigests.sdk, digests), content: { kind: "folder", files } };
}

/** Gets as much of a source as its cache key needs. */
export async function openSource(source: PinnedSource): Promise<Input> {
  const label = sourceLabel(source);
  if (source.kind === "release") {
    return { label, key: keyOf(codeDigests.sdk, source.release), content: source };
  }

  const { kind, location, version } = source;
  if (kind === "folder") return { label, version, ...(await openFolder(location)) };

  const bytes = await (kind === "url" ? fetchUrl(location) : readUserFile(location));
  if (isGzipped(bytes) || /\.(tgz|tar\.gz)$/i.test(label)) {
    const key = keyOf(codeDigests.sdk, digestOf(bytes));
    return { label, version, key, content: { kind: "tarball", bytes } };
  }
  // A schema's file name can give its syntax and its version.
  const key = keyOf(codeDigests.schema, digestOf(bytes), basename(label), version);
  return { label, version, key, content: { kind: "schema", bytes } };
}
