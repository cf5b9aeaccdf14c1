import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { InputError } from "../model/InputError";
import { codeDigests } from "./cache/codeDigests";
import { digestOf } from "./cache/digestOf";
import { fetchUrl } from "./fetch/fetchUrl";
import { isGzipped } from "./files/isGzipped";
import { readFolder } from "./files/readFolder";
import { readUserFile } from "./files/readUserFile";
import type { Content, Input } from "./Input";
import { sourceLabel, type PinnedSource } from "./pinSource";

function keyOf(...parts: unknown[]): string {
  return digestOf(JSON.stringify(parts));
}

async function openFolder(folder: string): Promise<{ key: string; content: Content }> {
  if (!existsSync(join(folder, "package.json"))) {
    throw new InputError(`${folder} is not an installed package: it has no package.json.`);
  }
  const { isSdkFile } = await import("./sdk/readSdk");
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
