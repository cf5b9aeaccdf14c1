import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { Header, Pax } from "tar";
import { InputError } from "../../model/InputError";
import { listFiles } from "./folders";
import { inflate, inflateAside } from "./gzip";
import { MAX_SDK_FILE_BYTES, MAX_UNPACKED_BYTES, tooLarge } from "./limits";
import { fileError } from "./userFiles";

/** Whether the reader needs a file, by its path from the package's root. */
function isSdkFile(path: string): boolean {
  if (/(?:^|\/)node_modules\//.test(path)) return false;
  return path === "package.json" || path.endsWith(".d.ts") || path.endsWith(".js");
}

/** A generated SDK may not have been compiled yet. */
const isSdkFileOrSource = (path: string): boolean => isSdkFile(path) || path.endsWith(".ts");

/** The files of an installed package, without those of its dependencies. */
export function readSdkFolder(root: string, isNeeded = isSdkFileOrSource): Map<string, Uint8Array> {
  try {
    const paths = [...listFiles(root)].filter((path) => isNeeded(path));
    let total = 0;
    for (const path of paths.map((relative) => join(root, relative))) {
      const { size } = statSync(path);
      if (size > MAX_SDK_FILE_BYTES) throw tooLarge(path, MAX_SDK_FILE_BYTES);
      if ((total += size) > MAX_UNPACKED_BYTES) throw tooLarge(root, MAX_UNPACKED_BYTES);
    }
    return new Map(paths.map((path) => [path, readFileSync(join(root, path))]));
  } catch (error) {
    throw fileError(error, `Cannot read ${root}`);
  }
}

const BLOCK = 512;

/** A kind of tarball: its name in messages, the files to keep, and what to cut from their paths. */
interface Layout {
  kind: string;
  isNeeded: (path: string) => boolean;
  topFolder: RegExp;
}

/** The files of a tarball. Nothing touches the disk. */
export function unpackTarball(
  tarball: Uint8Array,
  label: string,
  layout: Layout,
): Map<string, Uint8Array> {
  return filesIn(inflate(tarball, label, layout.kind, MAX_UNPACKED_BYTES), label, layout);
}

/** The files of an npm tarball, by their paths in the package. */
export async function unpackNpmTarball(
  tarball: Uint8Array,
  label: string,
): Promise<Map<string, Uint8Array>> {
  const layout = { kind: "npm tarball", isNeeded: isSdkFile, topFolder: /^(\.\/)?[^/]*\// };
  return filesIn(
    await inflateAside(tarball, label, layout.kind, MAX_UNPACKED_BYTES),
    label,
    layout,
  );
}

function filesIn(
  archive: Buffer,
  label: string,
  { kind, isNeeded, topFolder }: Layout,
): Map<string, Uint8Array> {
  const damaged = (cause: string): InputError =>
    new InputError(`${label} is not a whole ${kind}: ${cause}.`);
  const files = new Map<string, Uint8Array>();
  /** The long path that the previous tar entry gives for this one. */
  let longPath: string | undefined;

  // Headers are read one by one, since tar's own parser spends longer on streams than on bytes.
  for (let at = 0; at < archive.length;) {
    if (at + BLOCK > archive.length) throw damaged("it is cut off");
    const header = new Header(archive, at);
    at += BLOCK;
    if (header.nullBlock) continue;
    if (!header.cksumValid) throw damaged("an entry's checksum is wrong");
    const { size = 0, type } = header;
    const path = (longPath ?? header.path ?? "").replace(topFolder, "");
    const isWanted = (type === "File" || type === "OldFile") && isNeeded(path);
    if (at + size > MAX_UNPACKED_BYTES) throw tooLarge(label, MAX_UNPACKED_BYTES, " when unpacked");
    if (isWanted && size > MAX_SDK_FILE_BYTES)
      throw tooLarge(`${path} in ${label}`, MAX_SDK_FILE_BYTES);
    if (size < 0 || at + size > archive.length) throw damaged("it is cut off");
    const content = archive.subarray(at, at + size);
    at += Math.ceil(size / BLOCK) * BLOCK;

    if (isWanted) files.set(path, content);
    if (type === "ExtendedHeader") longPath = Pax.parse(content.toString()).path;
    else if (type === "NextFileHasLongPath") longPath = content.toString().replace(/\0.*/s, "");
    else longPath = undefined;
  }
  return files;
}
