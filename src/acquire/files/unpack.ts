export function isGzipped(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

import { createGunzip } from "node:zlib";
import { Parser, type ReadEntry } from "tar";
import { InputError } from "../../model/InputError";
import { MAX_FILE_BYTES, MAX_UNPACKED_BYTES, tooLarge } from "./limits";

/** The wanted files of an npm tarball, by their paths in the package. Nothing touches the disk. */
export function unpackTarball(
  tarball: Uint8Array,
  label: string,
  isWanted: (path: string) => boolean,
): Promise<Map<string, Uint8Array>> {
  return new Promise((resolve, reject) => {
    const files = new Map<string, Uint8Array>();
    // Inflating runs on another thread; large chunks keep it from waiting on this one.
    const gunzip = createGunzip({ chunkSize: 2 ** 21 });
    const parser = new Parser({ strict: true });
    const fail = (error: InputError): void => {
      gunzip.destroy();
      reject(error);
    };
    const failAsDamaged = (error: Error): void =>
      fail(new InputError(`${label} is not a whole npm tarball: ${error.message}.`));
    const checkSize = (size: number): void => {
      if (size > MAX_UNPACKED_BYTES) fail(tooLarge(label, MAX_UNPACKED_BYTES, " when unpacked"));
    };

    let declared = 0;
    let inflated = 0;
    parser.on("entry", (entry: ReadEntry) => {
      checkSize((declared += entry.size));
      const path = entry.path.replace(/^(\.\/)?[^/]*\//, "");
      if (entry.type !== "File" || !isWanted(path)) return void entry.resume();
      if (entry.size > MAX_FILE_BYTES) return fail(tooLarge(`${path} in ${label}`, MAX_FILE_BYTES));
      const chunks: Buffer[] = [];
      entry.on("end", () => files.set(path, Buffer.concat(chunks)));
      entry.on("data", (chunk) => chunks.push(chunk));
    });
    parser.on("error", failAsDamaged).on("end", () => resolve(files));
    gunzip.on("error", failAsDamaged).on("end", () => setImmediate(() => parser.end()));
    gunzip.on("data", (chunk: Buffer) => {
      checkSize((inflated += chunk.length));
      // Deferred, so that the next chunk is inflated while this one is parsed.
      setImmediate(() => parser.write(chunk));
    });
    gunzip.end(tarball);
  });
}
