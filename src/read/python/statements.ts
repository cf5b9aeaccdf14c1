// Pulumi's generator writes a few shapes of Python, and mostly docstrings. So a file is cut into
// its logical lines by their indentation, and no expression is parsed until a reader asks for it:
//
//   @pulumi.getter(name="kmsKey")        { decorators: ['@pulumi.getter(name="kmsKey")'],
//   def kms_key(self) -> str:              code: "def kms_key(self) -> str:",
//       """The key."""                     doc: "The key.",
//       return pulumi.get(self, "…")       body: [{ code: 'return pulumi.get(self, "…")' }] }

export interface Statement {
  /** One logical line, without its indentation or a comment after it. */
  code: string;
  decorators: readonly string[];
  /** Its own docstring, or the one that follows it, as it is written. */
  doc?: string;
  body: Statement[];
}

export class PythonSyntaxError extends Error {}

const [NEWLINE, SPACE, DOUBLE, HASH, SINGLE, BACKSLASH] = [10, 32, 34, 35, 39, 92];
const isQuote = (char: number): boolean => char === SINGLE || char === DOUBLE;
const opens = (char: number): boolean => char === 40 || char === 91 || char === 123;
const closes = (char: number): boolean => char === 41 || char === 93 || char === 125;

function isEscaped(text: string, at: number): boolean {
  let count = 0;
  while (text.charCodeAt(at - count - 1) === BACKSLASH) count++;
  return count % 2 === 1;
}

/** The position after the string that opens at `start`. */
function endOfString(text: string, start: number): number {
  const quote = text.charCodeAt(start);
  if (text.charCodeAt(start + 1) === quote && text.charCodeAt(start + 2) === quote) {
    const marks = quote === DOUBLE ? '"""' : "'''";
    let end = text.indexOf(marks, start + 3);
    while (end >= 0 && isEscaped(text, end)) end = text.indexOf(marks, end + 1);
    if (end >= 0) return end + 3;
  } else {
    for (let at = start + 1; at < text.length && text.charCodeAt(at) !== NEWLINE; at++) {
      if (text.charCodeAt(at) === quote) return at + 1;
      if (text.charCodeAt(at) === BACKSLASH) at++;
    }
  }
  throw new PythonSyntaxError("a string is never closed");
}

const endOfLine = (text: string, at: number): number =>
  (text.indexOf("\n", at) + 1 || text.length + 1) - 1;

function endOfCode(text: string, start: number): number {
  let depth = 0;
  let at = start;
  for (; at < text.length; at++) {
    const char = text.charCodeAt(at);
    if (char > 93 && char < 123) continue;
    if (depth === 0 && (char === NEWLINE || char === HASH)) break;
    if (isQuote(char)) at = endOfString(text, at) - 1;
    else if (opens(char)) depth++;
    else if (closes(char)) depth--;
    else if (char === HASH) at = endOfLine(text, at);
    else if (char === BACKSLASH) at++;
  }
  if (depth !== 0) throw new PythonSyntaxError("its brackets do not match");
  return at;
}

const NONE: readonly string[] = [];

export function scanStatements(text: string): Statement[] {
  const root: Statement = { code: "", decorators: NONE, body: [] };
  const [blocks, indents] = [[root], [-1]];
  let decorators = NONE;
  for (let at = 0; at < text.length; at = endOfLine(text, at) + 1) {
    const lineStart = at;
    while (text.charCodeAt(at) <= SPACE && text.charCodeAt(at) !== NEWLINE) at++;
    const start = at;
    at = endOfCode(text, start);
    if (at === start) continue;
    const code = text.slice(start, at).trimEnd();
    while (start - lineStart <= (indents.at(-1) ?? -1)) {
      blocks.pop();
      indents.pop();
    }
    const parent = blocks.at(-1) ?? root;
    if (code.startsWith("@")) decorators = [...decorators, code];
    else if (code.startsWith('"""')) (parent.body.at(-1) ?? parent).doc ??= code.slice(3, -3);
    else {
      const statement = { code, decorators, doc: undefined, body: [] };
      parent.body.push(statement);
      decorators = NONE;
      if (!code.endsWith(":")) continue;
      blocks.push(statement);
      indents.push(start - lineStart);
    }
  }
  return root.body;
}

const ESCAPES: Record<string, string> = { n: "\n", t: "\t", r: "\r" };

function unescaped(written: string): string {
  return written.replace(
    /\\(?:x([\da-f]{2})|u([\da-f]{4})|([\\'"ntr]))/gi,
    (all, byte?: string, unit?: string, char?: string) => {
      if (char === undefined) return String.fromCharCode(parseInt(byte ?? unit ?? "", 16));
      return /[NTR]/.test(char) ? all : (ESCAPES[char] ?? char);
    },
  );
}

/** A docstring's text, without the indentation that its closing marks show. */
export function docText(written = ""): string {
  const indent = /\n *$/.exec(written.slice(-40))?.[0] ?? "\n";
  const text = written.replaceAll(indent, "\n").trim();
  return text.includes("\\") ? unescaped(text) : text;
}

/** The values of the strings in some code, in order. */
export function stringsIn(code: string): string[] {
  const strings: string[] = [];
  for (let at = 0; at < code.length; at++) {
    if (!isQuote(code.charCodeAt(at))) continue;
    const end = endOfString(code, at);
    const marks = end - at >= 6 && code[at + 1] === code[at] ? 3 : 1;
    strings.push(unescaped(code.slice(at + marks, end - marks)));
    at = end - 1;
  }
  return strings;
}

/** What stands between the commas of the first brackets in some code, and what follows them. */
export function bracketed(code: string): { items: string[]; rest: string } {
  const items: string[] = [];
  let [depth, start] = [0, 0];
  for (let at = 0; at < code.length; at++) {
    const char = code.charCodeAt(at);
    if (isQuote(char)) at = endOfString(code, at) - 1;
    else if (opens(char) && ++depth === 1) start = at + 1;
    else if (closes(char) ? --depth === 0 : depth === 1 && code[at] === ",") {
      const item = code.slice(start, at).trim();
      if (item !== "") items.push(item);
      if (depth === 0) return { items, rest: code.slice(at + 1) };
      start = at + 1;
    }
  }
  return { items, rest: "" };
}

/** The name after `class` or `def`. */
export function declaredName({ code }: Statement, keyword: "class" | "def"): string | undefined {
  return code.startsWith(`${keyword} `) ? /^\w+ +([\p{L}\p{N}_]+)/u.exec(code)?.[1] : undefined;
}
