import type { PathAddition } from "../../ecosystems";

// The folder in `sys.path.insert(0, str(ROOT / "libs"))` is worked out from the text alone: the
// strings of the statement, and of the assignments that it rests on, are joined in order. How far up
// the path starts does not matter, since it is then tried from every folder above the file.

const STATEMENT =
  /^[ \t]*(?:\w*sys\.path(?:\.(?:insert|append|extend)|(?:\[[^\]\n]*\])?\s*\+?=)|site\.addsitedir)/gm;
const STRING_OR_NAME = /\b[rf]{0,2}(["'])(.*?)\1|(["'])(.*?)\3|(?<![\w.])[A-Za-z_]\w*|#.*/g;
const MAX_LENGTH = 600;
const MAX_DEPTH = 4;

/** The text from an offset to the end of its statement. */
function restOfStatement(text: string, from: number): string {
  const rest = text.slice(from, from + MAX_LENGTH);
  let depth = 0;
  for (const { 0: mark, index } of rest.matchAll(/[()[\]\n]/g)) {
    if (mark !== "\n") depth += "([".includes(mark) ? 1 : -1;
    else if (depth <= 0) return rest.slice(0, index);
  }
  return rest;
}

/** The strings in an expression, with each variable's in its place. `__file__` and its like give `.`. */
function stringsIn(code: string, text: string, depth: number): string[] {
  return [...code.matchAll(STRING_OR_NAME)].flatMap(({ 0: token, 2: prefixed, 4: plain }) => {
    const string = prefixed ?? plain;
    if (string !== undefined) {
      const parts = string.split(/\{(.*?)\}/);
      return parts.flatMap((part, at) => (at % 2 === 0 ? part : stringsIn(part, text, depth)));
    }
    if (token === "__file__") return ".";
    if (token.startsWith("#") || depth === 0) return [];
    const binding = new RegExp(`^[ \\t]*(?:${token} *(?::[^=\\n]*)?=|for ${token} in )`, "m").exec(
      text,
    );
    return binding
      ? stringsIn(restOfStatement(text, binding.index + binding[0].length), text, depth - 1)
      : [];
  });
}

/** The statements of a file that add to Python's path. */
export function pathAdditions(text: string): PathAddition[] {
  return [...text.matchAll(STATEMENT)].map(({ 0: start, index }) => {
    const code = restOfStatement(text, index + start.length).replace(
      /getcwd|\bcwd\b/g,
      " __file__",
    );
    const strings = stringsIn(code, text, MAX_DEPTH).filter((part) => part !== "");
    const names = strings
      .map((part) => part.replace(/^(\.{0,2}[\\/])*(\.{1,2}$)?/, ""))
      .filter(Boolean);
    // The strings may also be a list of folders, with or without one that holds them all.
    const folders = [
      names,
      ...names.map((name) => [name]),
      ...names.map((name) => [names[0], name]),
    ];
    return {
      offset: index,
      folders:
        strings.length > 0
          ? [
              ...new Set([
                ...folders.map((steps) => steps.join("/")),
                ...strings.filter((part) => part.startsWith("/") && part.length > 1),
              ]),
            ]
          : [],
    };
  });
}
