const MAX_OPEN_TOKENS = 4000;

/** A comment, a string, a word or any other character. */
const TOKEN = /\/\*[^]*?(?:\*\/|$)|\/\/.*|"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?|\w+|\S/g;

/**
 * The parser is native code, and where it runs out of stack the whole process dies. Its depth
 * follows the number of tokens in the statements that are still open, so those are counted first.
 */
export function nestsTooDeep(text: string): boolean {
  const outer: number[] = [];
  let open = 0;
  TOKEN.lastIndex = 0;
  // `test` builds no match, which makes this several times faster than `matchAll`.
  while (TOKEN.test(text)) {
    const last = text[TOKEN.lastIndex - 1];
    if (last === "{" || last === "(" || last === "[") outer.push(++open);
    else if (last === ")" || last === "]") open = outer.pop() ?? 0;
    else if (last === ";" || last === "}") {
      if (last === "}") outer.pop();
      open = outer.at(-1) ?? 0;
    } else open++;
    if (open > MAX_OPEN_TOKENS) return true;
  }
  return false;
}
