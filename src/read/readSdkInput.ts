import { unpackTarball } from "../acquire/files/unpack";
import { InputError } from "../model/InputError";
import type { Package } from "../model/package";
import { isSdkFile, readSdk } from "./sdk/readSdk";

/** Reads a tarball, or the files of an installed package. */
export async function readSdkInput(
  content: Uint8Array | Map<string, Uint8Array>,
  label: string,
): Promise<Package> {
  const files = content instanceof Map ? content : await unpackTarball(content, label, isSdkFile);
  try {
    return readSdk(files);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${label}: ${error.message}`) : error;
  }
}
