import { gunzipSync } from "node:zlib";
import { InputError } from "../../model/InputError";
import { MAX_FILE_BYTES, tooLarge } from "./limits";

export function isGzipped(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

/** Real packages shrink about twelve times. With room for all at once, nothing is copied. */
export const EXPECTED_RATIO = 16;

/** `kind` says what it should have been: "npm tarball". */
export function inflate(bytes: Uint8Array, label: string, kind: string, limit: number): Buffer {
  const chunkSize = Math.min(Math.max(bytes.length * EXPECTED_RATIO, 2 ** 14), MAX_FILE_BYTES);
  try {
    return gunzipSync(bytes, { maxOutputLength: limit, chunkSize });
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === "ERR_BUFFER_TOO_LARGE") throw tooLarge(label, limit, " when unpacked");
    if (!code?.startsWith("Z_")) throw error;
    throw new InputError(`${label} is not a whole ${kind}: ${message}.`);
  }
}
