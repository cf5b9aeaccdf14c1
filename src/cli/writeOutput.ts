import { once } from "node:events";

const CHUNK_LENGTH = 2 ** 16;

/** Writes to stdout, waiting for a slow reader. The process ends quietly if the reader leaves. */
export async function writeOutput(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, "drain");
}

/** Streams lines of any number in constant memory. */
export async function writeLines(lines: Iterable<string>): Promise<void> {
  let chunk = "";
  for (const line of lines) {
    chunk += `${line}\n`;
    if (chunk.length < CHUNK_LENGTH) continue;
    await writeOutput(chunk);
    chunk = "";
  }
  await writeOutput(chunk);
}
