import { decodeText } from "../acquire/files/decodeText";
import { inflate, isGzipped } from "../acquire/files/gzip";
import { MAX_FILE_BYTES } from "../acquire/files/limits";
import { readUserFile } from "../acquire/files/userFiles";
import type { Stack } from "../model/changes/stack";
import { readStack } from "./stacks/readStack";

/** The file of `--stack`. A self-managed back end may keep its checkpoints gzipped. */
export async function loadStack(path: string): Promise<Stack> {
  const bytes = await readUserFile(path);
  const plain = isGzipped(bytes) ? inflate(bytes, path, "gzip file", MAX_FILE_BYTES) : bytes;
  return readStack(decodeText(plain), path);
}
