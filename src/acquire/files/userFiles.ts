import { createReadStream } from "node:fs";
import { readFile, stat } from "node:fs/promises";
import { getSystemErrorMap } from "node:util";
import { InputError } from "../../model/InputError";
import { decodeText } from "./decodeText";
import { MAX_FILE_BYTES, tooLarge } from "./limits";

/** Words a failed system call for the user. Any other error is returned as it is. */
export function fileError(error: unknown, failure: string): unknown {
  const { errno, syscall } = error as NodeJS.ErrnoException;
  if (errno === undefined || syscall === undefined) return error;
  return new InputError(`${failure}: ${getSystemErrorMap().get(errno)?.[1] ?? `error ${errno}`}.`);
}

/** Gathers a stream whose length is not known in advance, up to the limit for a file. */
export async function collectBytes(stream: AsyncIterable<Buffer>, label: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > MAX_FILE_BYTES) throw tooLarge(label, MAX_FILE_BYTES);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Reads a file or a pipe that the user named. Every failure is an `InputError`. */
export async function readUserFile(path: string): Promise<Buffer> {
  try {
    const stats = await stat(path);
    if (stats.size > MAX_FILE_BYTES) throw tooLarge(path, MAX_FILE_BYTES);
    return await (stats.isFile() ? readFile(path) : collectBytes(createReadStream(path), path));
  } catch (error) {
    throw fileError(error, `Cannot read ${path}`);
  }
}

/** A user's file as text, however it was saved. Every failure is an `InputError`. */
export async function readTextFile(path: string): Promise<string> {
  return decodeText(await readUserFile(path));
}
