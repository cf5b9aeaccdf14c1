import { SCHEMA_LIMITS } from "./limits";

function endOfString(text: string, start: number): number {
  for (let end = text.indexOf('"', start + 1); end >= 0; end = text.indexOf('"', end + 1)) {
    let backslashes = 0;
    while (text[end - 1 - backslashes] === "\\") backslashes++;
    if (backslashes % 2 === 0) return end;
  }
  return text.length;
}

/** Runs before parsing, which would spend memory on every open bracket. */
function finalDepth(text: string): number {
  let depth = 0;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') at = endOfString(text, at);
    else if (character === "}" || character === "]") depth--;
    else if ((character === "{" || character === "[") && ++depth > SCHEMA_LIMITS.depth) {
      throw new RangeError(`it nests more than ${SCHEMA_LIMITS.depth} levels deep`);
    }
  }
  return depth;
}

/** Throws an error whose message is the cause, in words that follow the file's name. */
export function parseJson(text: string): unknown {
  const isCutShort = finalDepth(text) > 0;
  try {
    return JSON.parse(text);
  } catch (cause) {
    const hint = isCutShort ? ", and looks cut short" : "";
    throw new SyntaxError(`it is not valid JSON${hint}: ${(cause as Error).message}`, { cause });
  }
}
