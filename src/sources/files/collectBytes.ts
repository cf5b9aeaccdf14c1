import { MAX_FILE_BYTES, tooLarge } from "./limits";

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
