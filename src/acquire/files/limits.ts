import { InputError } from "../../model/InputError";

const MB = 2 ** 20;

/** Any file or download, and any file that is read from a package. The largest real one is a schema of about 100 MB. */
export const MAX_FILE_BYTES = 256 * MB;

/** The content of a tarball or of an SDK's folder. */
export const MAX_UNPACKED_BYTES = 768 * MB;

export function tooLarge(label: string, limit: number, state = ""): InputError {
  return new InputError(`${label} is too large${state}: the limit is ${limit / MB} MB.`);
}
