import { InputError } from "../../model/InputError";

export const MB = 2 ** 20;

/** The limit for any file or download. The largest real one is a schema of about 100 MB. */
export const MAX_FILE_BYTES = 256 * MB;

/** The limit for a script or declaration file of an SDK. */
export const MAX_SDK_FILE_BYTES = 64 * MB;

/** The limit for the content of a tarball or of an SDK's folder. */
export const MAX_UNPACKED_BYTES = 768 * MB;

export function tooLarge(label: string, limit: number, state = ""): InputError {
  return new InputError(`${label} is too large${state}: the limit is ${limit / MB} MB.`);
}

export function outOfMemory(label: string): InputError {
  return new InputError(
    `${label} needs more memory than it is allowed. NODE_OPTIONS=--max-old-space-size=4096 gives it more, if the system has it.`,
  );
}
