import { Cursor } from "./Cursor";
import { KEYWORDS, WRAPPERS, type TypeSyntax } from "./sdkSyntax";

/**
 * The longest type that is scanned, which bounds the recursion too. Longer ones go to the parser.
 */
const MAX_LENGTH = 2000;
const MAX_REMEMBERED = 50_000;

const NAME = /[A-Za-z_$][\w$]*(?:\.[A-Za-z_$][\w$]*)*/y;
const STRING = /"([^"\\\n]*)"/y;
const MAP_START = /\{\s*\[\w+: string\]: /y;
const MAP_END = /;\s*\}/y;
const [BAR, BRACKETS, OPEN, CLOSE, LESS, GREATER] = [/ \| /y, /\[\]/y, /\(/y, /\)/y, /</y, />/y];
/** Keywords that look like the names of types. */
const OTHER_KEYWORDS = /^(?:true|false|null|never|unknown|object|symbol|bigint|this)$/;

function closedBy(end: RegExp, cursor: Cursor): TypeSyntax | undefined {
  const inner = scanUnion(cursor);
  return inner && cursor.skip(end) ? inner : undefined;
}

function scanSingle(cursor: Cursor): TypeSyntax | undefined {
  const name = cursor.take(NAME)?.[0];
  if (name !== undefined) {
    if (cursor.skip(LESS)) {
      const inner = WRAPPERS.has(name) ? closedBy(GREATER, cursor) : undefined;
      return inner && { kind: "wrapped", by: name, inner };
    }
    const word = KEYWORDS.find((keyword) => keyword === name);
    if (word) return { kind: "keyword", word };
    return OTHER_KEYWORDS.test(name) ? undefined : { kind: "reference", parts: name.split(".") };
  }
  if (cursor.skip(OPEN)) return closedBy(CLOSE, cursor);
  if (cursor.skip(MAP_START)) {
    const items = closedBy(MAP_END, cursor);
    return items && { kind: "map", items };
  }
  const value = cursor.take(STRING)?.[1];
  return value === undefined ? undefined : { kind: "literal", value };
}

function scanUnion(cursor: Cursor): TypeSyntax | undefined {
  const options: TypeSyntax[] = [];
  do {
    let type = scanSingle(cursor);
    if (!type) return undefined;
    while (cursor.skip(BRACKETS)) type = { kind: "array", items: type };
    options.push(type);
  } while (cursor.skip(BAR));
  return options.length === 1 ? options[0] : { kind: "union", options };
}

/** Most declarations repeat a few types. */
const remembered = new Map<string, TypeSyntax>();

/** Gives nothing for a type that the generator would not write. */
export function scanType(text: string): TypeSyntax | undefined {
  const known = remembered.get(text);
  if (known || text.length > MAX_LENGTH) return known;
  const cursor = new Cursor(text);
  const type = scanUnion(cursor);
  if (!type || !cursor.isAtEnd) return undefined;
  // A type that names another seldom recurs, and its text, a slice, would keep its file alive.
  if (!text.includes("puts.") && remembered.size < MAX_REMEMBERED) remembered.set(text, type);
  return type;
}
