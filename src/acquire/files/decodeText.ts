import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** UTF-8, or whatever a byte-order mark says. A lone CR ends a line, which few parsers know. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, "utf-8").replace(/\r(?!\n)/g, "\n");
}
