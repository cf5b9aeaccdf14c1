import { MAX_FILE_BYTES, tooLarge } from "../../../acquire/files/limits";
import { InputError } from "../../../model/InputError";

async function gunzip(file: File): Promise<ArrayBuffer> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > MAX_FILE_BYTES) controller.error();
      else controller.enqueue(chunk);
    },
  });
  const stream = file.stream().pipeThrough(new DecompressionStream("gzip")).pipeThrough(limit);
  return new Response(stream).arrayBuffer().catch(() => {
    throw size > MAX_FILE_BYTES
      ? tooLarge(file.name, MAX_FILE_BYTES, " once unpacked")
      : new InputError(`${file.name} is a damaged gzip file.`);
  });
}

/** A file's text, however it was saved. The decoder loads only once there is a file. */
export async function readDroppedText(file: File): Promise<string> {
  if (file.size > MAX_FILE_BYTES) throw tooLarge(file.name, MAX_FILE_BYTES);
  const { decodeText } = await import("../../../acquire/files/decodeText");
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  const isGzip = first === 0x1f && second === 0x8b;
  const text = decodeText(new Uint8Array(await (isGzip ? gunzip(file) : file.arrayBuffer())));
  // eslint-disable-next-line no-control-regex -- no JSON or YAML holds these, and no binary lacks them
  if (/[\0-\x06]/.test(text.slice(0, 8000)))
    throw new InputError(`${file.name} is a binary file, not text.`);
  return text;
}
