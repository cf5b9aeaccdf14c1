import { MAX_FILE_BYTES, tooLarge } from "../../acquire/files/limits";

/** A file's text, however it was saved. The decoder loads only once there is a file. */
export async function readDroppedText(file: File): Promise<string> {
  if (file.size > MAX_FILE_BYTES) throw tooLarge(file.name, MAX_FILE_BYTES);
  const { decodeText } = await import("../../acquire/files/decodeText");
  return decodeText(new Uint8Array(await file.arrayBuffer()));
}
