// What the generator's layout shows of a file without a reading of it. gcp's wheel unpacks to twice
// the size of its npm package, mostly in repeated docs, so only the telling lines become text.

/** Of a member's file. */
export interface Glimpse {
  /** Its `__all__`. */
  exported: string[];
  tokens: string[];
  aliases: string[];
  /** Present where it has one custom resource without methods, or one function. */
  kind?: "resource" | "function";
  /** The part of its docs that has code. */
  examples: string;
}

/** From the first of some words up to the next of others. Either end of the file stands in for missing ones. */
function between(bytes: Buffer, from: string, to: string): string {
  const start = Math.max(bytes.indexOf(from), 0);
  const end = bytes.indexOf(to, start + from.length);
  return bytes.toString("latin1", start, end < 0 ? bytes.length : end);
}

/** A file's imports and its `__all__`. */
export function headerOf(bytes: Buffer): { text: string; exported: string[]; quote: string } {
  const all = bytes.indexOf("\n__all__ = [");
  const end = all < 0 ? bytes.indexOf("\nclass ") : bytes.indexOf("]", all);
  const text = bytes.toString("latin1", 0, end < 0 ? bytes.length : end);
  const listed = all < 0 ? "" : text.slice(all + "\n__all__".length);
  return {
    text: all < 0 ? text : text.slice(0, all),
    // A file of types lists thousands, which nothing needs.
    exported: listed.length > 2000 ? [] : (listed.match(/\w+/g) ?? []),
    // A formatter may have changed the generator's quotes.
    quote: listed.includes('"') ? '"' : "'",
  };
}

const TOKEN = /(?:, __self__\)\.__init__|pulumi\.runtime\.invoke\w*)\(\s*["']([^"'\n]+)["']/g;
const ALIAS = /pulumi\.Alias\(\s*type_="([^"]*)"/g;

/** Copies, since a slice of a text keeps all of it in memory. */
const found = (text: string, pattern: RegExp): string[] =>
  [...new Set(Array.from(text.matchAll(pattern), ([, one = ""]) => one))].map((one) =>
    Buffer.from(one, "latin1").toString(),
  );

/** `naming` is a part of the file that names every type that it uses. */
export function glimpseOf(bytes: Buffer, exported: string[]): { glimpse: Glimpse; naming: string } {
  const constructor = bytes.lastIndexOf("def _internal_init(");
  const isResource =
    constructor >= 0 && exported.length === 2 && exported[0]?.endsWith("Args") === true;
  // A resource's constructor has its inputs, and its outputs and methods follow.
  const naming = bytes.toString("latin1", isResource ? constructor : 0);
  const code = isResource ? naming.slice(0, naming.indexOf("__self__).__init__(") + 1200) : naming;
  const tokens = found(code, TOKEN);
  const isPlain = isResource
    ? !code.includes("remote=True") && !naming.includes("__args__ = dict()")
    : exported.length >= 3 && exported.length <= 4 && exported[1] === `Awaitable${exported[0]}`;
  const isOne = isPlain && tokens.length === 1 && tokens[0]?.includes(":");
  const glimpse: Glimpse = {
    exported,
    tokens,
    aliases: isResource ? found(code, ALIAS) : [],
    kind: isOne ? (isResource ? "resource" : "function") : undefined,
    examples: isResource
      ? between(bytes, "@overload", ":param str resource_name")
      : between(bytes, "\ndef ", "__args__ = dict()"),
  };
  return { glimpse, naming };
}

/** A class in a file of types. */
interface GlimpsedClass {
  name: string;
  start: number;
  end: number;
  /** Its constructor's parameters, which name every type that it uses. */
  naming: string;
}

/** What follows the two blank lines after a class. Within a docstring, a line is indented. */
const NEXT_STATEMENT = /@pulumi\.|class |if not MYPY|$/y;
const CLASS_NAME = /^class (\w+)/gm;

/** The classes that start with `opening`. The TypedDicts between them only repeat them. */
export function* classesIn(text: string, opening: string): Generator<GlimpsedClass> {
  for (let start = text.indexOf(opening); start >= 0;) {
    let end = start;
    do NEXT_STATEMENT.lastIndex = (end = text.indexOf("\n\n\n", end + 1)) + 3;
    while (end >= 0 && !NEXT_STATEMENT.test(text));
    const own = text.slice(start, end < 0 ? text.length : end);
    CLASS_NAME.lastIndex = 0;
    const parameters = own.indexOf("def __init__(");
    yield {
      name: CLASS_NAME.exec(own)?.[1] ?? "",
      start,
      end: start + own.length,
      naming: parameters < 0 ? "" : own.slice(parameters, own.indexOf("):\n", parameters)),
    };
    start = end < 0 ? -1 : text.indexOf(opening, end);
  }
}

const QUOTED_TYPE = /^(?:\w+\.)*[A-Z]\w*$/;

/** The generator quotes every type that it names. */
export function quotedTypes(text: string, quote: string): Set<string> {
  const types = new Set<string>();
  for (let at = text.indexOf(quote); at >= 0;) {
    const next = text.indexOf(quote, at + 1);
    const before = text[at - 1];
    if (next > at && next - at < 1000 && (before === "[" || before === " ")) {
      const quoted = text.slice(at + 1, next);
      if (QUOTED_TYPE.test(quoted)) types.add(quoted);
    }
    at = next;
  }
  return types;
}
