/** Every byte is one character, so positions carry over. Enough to find ASCII. */
export function asLatin1(bytes: Uint8Array | undefined): string {
  return bytes ? asBuffer(bytes).toString("latin1") : "";
}

export function asBuffer({ buffer, byteOffset, length }: Uint8Array): Buffer {
  return Buffer.from(buffer, byteOffset, length);
}
