const MAX_OPEN_TOKENS = 2000;
/** These make long lists and names, not deep ones. */
const FLAT = "|,:._0123456789";

function isLetter(code: number): boolean {
  return (code >= 97 && code <= 122) || (code >= 65 && code <= 90);
}

/** The offset of the last character of the comment or string that starts at `start`. */
function endOfText(text: string, start: number): number {
  const [first, second] = [text[start], text[start + 1]];
  if (first === "/" && second !== "*" && second !== "/") return start;
  const closer = first !== "/" ? text.charAt(start) : second === "*" ? "*/" : "\n";
  let end = text.indexOf(closer, start + (first === "/" ? 2 : 1));
  while (first !== "/" && end > 0 && text[end - 1] === "\\") end = text.indexOf(closer, end + 1);
  return end < 0 ? text.length : end + closer.length - 1;
}

/**
 * The parser is native code, and where it runs out of stack the whole process dies. Its depth
 * follows the signs and keywords of the statements that are still open, so those are counted.
 */
export function nestsTooDeep(text: string): boolean {
  const outer: number[] = [];
  let open = 0;
  for (let at = 0; at < text.length && open <= MAX_OPEN_TOKENS; at++) {
    // Letters come first, by their codes, since this looks at every character of an SDK.
    const code = text.charCodeAt(at);
    if (isLetter(code)) continue;
    if (code <= 32 && !isLetter(text.charCodeAt(at - 1))) continue;
    switch (text[at]) {
      case "{":
      case "(":
      case "[":
        outer.push(++open);
        break;
      case ")":
      case "]":
        open = outer.pop() ?? 0;
        break;
      case "}":
        outer.pop();
        open = outer.at(-1) ?? 0;
        break;
      case ";":
        open = outer.at(-1) ?? 0;
        break;
      case "/":
      case '"':
      case "'":
        at = endOfText(text, at);
        break;
      default:
        if (!FLAT.includes(text.charAt(at))) open++;
    }
  }
  return open > MAX_OPEN_TOKENS;
}
