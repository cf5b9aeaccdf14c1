import { createHash } from "node:crypto";

/** 128 bits of SHA-256, in hex. Several pieces are told apart by their lengths. */
export function digestOf(...pieces: (string | Uint8Array)[]): string {
  return digestOfAll(pieces);
}

/** `digestOf` for more pieces than a call can take as arguments. */
export function digestOfAll(pieces: readonly (string | Uint8Array)[]): string {
  const hash = createHash("sha256");
  for (const piece of pieces) {
    if (pieces.length > 1) hash.update(`${piece.length}:`);
    hash.update(piece);
  }
  return hash.digest("hex").slice(0, 32);
}
