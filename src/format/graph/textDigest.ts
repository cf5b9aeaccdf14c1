import { mapProse, type Prose } from "../../model/prose";

const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const SPACE = 32;

export const DIGEST_LENGTH = 4;

/**
 * 24 bits of FNV-1a, so one edit in 16 million goes unseen. Runs of white space count as one
 * space, as they do in the comparer, and a blank text stays empty.
 */
function digestText(text: string): string {
  let hash = 0x811c9dc5;
  let started = false;
  let gap = false;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code <= SPACE) {
      gap = started;
      continue;
    }
    if (gap) hash = Math.imul(hash ^ SPACE, 0x01000193);
    hash = Math.imul(hash ^ code, 0x01000193);
    started = true;
    gap = false;
  }
  if (!started) return "";
  hash ^= hash >>> 24;
  const digit = (shift: number): string => ALPHABET.charAt((hash >>> shift) & 63);
  return digit(0) + digit(6) + digit(12) + digit(18);
}

export function digestProse(prose: Prose | undefined): Prose | undefined {
  return prose && mapProse(prose, digestText);
}
