import { getSystemErrorMap } from "node:util";
import { InputError } from "../../model/InputError";

/** Words a failed system call for the user. Any other error is returned as it is. */
export function fileError(error: unknown, failure: string): unknown {
  const { errno, syscall } = error as NodeJS.ErrnoException;
  if (errno === undefined || syscall === undefined) return error;
  return new InputError(`${failure}: ${getSystemErrorMap().get(errno)?.[1] ?? `error ${errno}`}.`);
}
