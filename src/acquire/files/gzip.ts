import { promisify } from "node:util";
import { gunzip, gunzipSync, type ZlibOptions } from "node:zlib";
import { InputError } from "../../model/InputError";
import { MAX_FILE_BYTES, tooLarge } from "./limits";

export function isGzipped(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

/** Real packages shrink about twelve times. A buffer that fits the whole output saves copying. */
export const EXPECTED_RATIO = 16;

function optionsFor({ length }: Uint8Array, limit: number): ZlibOptions {
  const chunkSize = Math.min(Math.max(length * EXPECTED_RATIO, 2 ** 14), MAX_FILE_BYTES);
  return { maxOutputLength: limit, chunkSize };
}

function refusal(error: unknown, label: string, kind: string, limit: number): unknown {
  const { code, message } = error as NodeJS.ErrnoException;
  if (code === "ERR_BUFFER_TOO_LARGE") return tooLarge(label, limit, " when unpacked");
  if (!code?.startsWith("Z_")) return error;
  return new InputError(`${label} is not a whole ${kind}: ${message}.`);
}

/** `kind` says what the bytes should have been, for an error message: "npm tarball". */
export function inflate(bytes: Uint8Array, label: string, kind: string, limit: number): Buffer {
  try {
    return gunzipSync(bytes, optionsFor(bytes, limit));
  } catch (error) {
    throw refusal(error, label, kind, limit);
  }
}

/** As `inflate`, on another thread, so that two versions are unpacked side by side. */
export function inflateAside(
  ...[bytes, label, kind, limit]: Parameters<typeof inflate>
): Promise<Buffer> {
  return promisify(gunzip)(bytes, optionsFor(bytes, limit)).catch((error: unknown) => {
    throw refusal(error, label, kind, limit);
  });
}
