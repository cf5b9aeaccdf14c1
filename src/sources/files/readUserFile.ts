import { createReadStream } from "node:fs";
import { readFile, stat } from "node:fs/promises";
import { collectBytes } from "./collectBytes";
import { fileError } from "./fileError";
import { MAX_FILE_BYTES, tooLarge } from "./limits";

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
