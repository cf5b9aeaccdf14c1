import type { PythonFile } from "../../acquire/files/pythonSdkFiles";
import { getOrMake, groupBy } from "../../model/plainData";
import { asLatin1 } from "../sdk/bytes";
import { Clusters } from "../sdk/Clusters";
import {
  CONFIG_FILE,
  ENUMS,
  folderOf,
  holdingOf,
  importsIn,
  type Piece,
  placesFrom,
  PROVIDER_FILE,
} from "./layout";
import { bytesOf } from "./surveyPythonSdk";

// Cuts an SDK into parts that mention nothing in each other, as `npm/splitSdk.ts` does:
//
//   storage/bucket.py                       mentions 'BucketCorArgs' and 'outputs.BucketCor', and so brings
//   storage/_inputs.py, storage/outputs.py  those two classes, and all that they mention
//
// The generator quotes every type that it names. A false mention only makes a part larger.

/** What the generator's layout shows of a member's file, without a reading of it. */
export interface Glimpse {
  /** Its `__all__`. */
  exported: string[];
  tokens: string[];
  aliases: string[];
  /** Whether it has one custom resource without methods, or one function. */
  kind?: "resource" | "function";
}

export interface SplitPiece extends Piece {
  /** The class of a type, or the classes that a member's file exports. */
  names: string[];
  glimpse?: Glimpse;
}

const HEADER_END = /^(?:@|class |def |if not MYPY)/m;
const TOKEN = /(?:, __self__\)\.__init__|pulumi\.runtime\.invoke\w*)\(\s*["']([^"'\n]+)["']/g;

function glimpseOf(text: string, exported: string[]): Glimpse {
  const isResource = exported.length === 2 && exported[0]?.endsWith("Args");
  // Docs make up the start of a resource's file, and its constructor's body follows them.
  const tail = isResource ? text.slice(Math.max(text.lastIndexOf("def _internal_init("), 0)) : text;
  const tokens = [...new Set(Array.from(tail.matchAll(TOKEN), ([, token = ""]) => token))];
  const aliases = Array.from(
    tail.matchAll(/pulumi\.Alias\(\s*type_="([^"]*)"/g),
    ([, token = ""]) => token,
  );
  const isPlain = isResource
    ? !/remote=True|pulumi\.runtime\.call/.test(tail)
    : exported.length >= 3 && exported.length <= 4 && exported[1] === `Awaitable${exported[0]}`;
  const isOne = isPlain && tokens.length === 1 && tokens[0]?.includes(":");
  return {
    exported,
    tokens,
    aliases,
    kind: isOne ? (isResource ? "resource" : "function") : undefined,
  };
}

const CLASS_START = /^(?:@pulumi\.\w+.*\n)*class (\w+)/gm;
/** What follows the two blank lines after a class. Within a docstring, a line is indented. */
const NEXT_STATEMENT = /@pulumi\.|class |if not MYPY|$/y;

/** The start, end and name of each class that is decorated, or of each enum. TypedDicts repeat those. */
function* classesIn(text: string, opening: string): Generator<[number, number, string]> {
  for (let start = text.indexOf(opening); start >= 0;) {
    let end = start;
    do NEXT_STATEMENT.lastIndex = (end = text.indexOf("\n\n\n", end + 1)) + 3;
    while (end >= 0 && !NEXT_STATEMENT.test(text));
    CLASS_START.lastIndex = start;
    yield [start, end < 0 ? text.length : end, CLASS_START.exec(text)?.[1] ?? ""];
    start = end < 0 ? -1 : text.indexOf(opening, end);
  }
}

const QUOTED_TYPE = /^(?:\w+\.)*[A-Z]\w*$/;

function quotedTypes(text: string, quote: string): Set<string> {
  const found = new Set<string>();
  let [at, last] = [text.indexOf(quote), ""];
  while (at >= 0) {
    const next = text.indexOf(quote, at + 1);
    // An annotation follows a bracket or a space.
    const before = text.charCodeAt(at - 1);
    if (next - at < 300 && (before === 91 || before === 32)) {
      const quoted = text.slice(at + 1, next);
      if (quoted !== last && QUOTED_TYPE.test(quoted)) found.add((last = quoted));
    }
    at = next;
  }
  return found;
}

/** One name for a type's input, its output, its twins for functions, and a resource that is called the same. */
const keyOf = (folder: string, name: string): string =>
  `${folder}.${name.replace(/(?:Args|Dict|Result)+$/, "")}`;

export interface SplitPythonSdk {
  parts: SplitPiece[][];
  hasTypedDicts: boolean;
}

export function splitPythonSdk(files: ReadonlyMap<string, PythonFile>): SplitPythonSdk {
  const clusters = new Clusters();
  const keyed: [key: string, piece: SplitPiece][] = [];
  const mentions: [key: string, mentioned: string][] = [];
  const declared = new Set<string>();
  let hasTypedDicts = false;

  for (const [path, file] of [...files].sort(([a], [b]) => (a < b ? -1 : 1))) {
    const [holding, folder] = [holdingOf(path), folderOf(path)];
    if (holding === undefined) continue;
    const bytes = bytesOf(file);
    const text = asLatin1(bytes);
    const header = text.slice(0, HEADER_END.exec(text)?.index);
    const all = /^__all__ = \[([^\]]*)\]/m.exec(header)?.[1] ?? "";
    // A formatter may have changed the generator's quotes.
    const quote = all.includes('"') ? '"' : "'";
    const imports = importsIn(header);
    const placesOf = placesFrom(path, imports);
    const keysOf = new Map<string, string[]>();
    hasTypedDicts ||= header.includes(" TypedDict");

    function add(key: string, piece: SplitPiece, own: string): void {
      keyed.push([key, piece]);
      for (const name of piece.names) {
        declared.add(keyOf(folder, name));
        clusters.join(key, keyOf(folder, name));
      }
      for (const written of quotedTypes(own, quote)) {
        const keys = getOrMake(keysOf, written, () =>
          placesOf(written).map((place) => keyOf(place.folder, place.name)),
        );
        for (const mentioned of keys) mentions.push([key, mentioned]);
      }
    }

    if (holding === "members") {
      const exported = all.match(/\w+/g) ?? [];
      const names = exported.filter((name) => /^[A-Z]/.test(name));
      add(
        path === CONFIG_FILE ? PROVIDER_FILE : path,
        { path, imports, bytes, names, glimpse: glimpseOf(text, exported) },
        text,
      );
      continue;
    }
    for (const [start, end, name] of classesIn(
      text,
      holding === ENUMS ? "\nclass " : "\n@pulumi.",
    )) {
      const piece = { path, imports, bytes: bytes.subarray(start, end), names: [name] };
      // Config is typed as text in Python, so nothing mentions its types.
      add(folder === "config" ? PROVIDER_FILE : keyOf(folder, name), piece, text.slice(start, end));
    }
  }
  for (const [key, mentioned] of mentions)
    if (declared.has(mentioned)) clusters.join(key, mentioned);
  const parts = [...groupBy(keyed, ([key]) => clusters.rootOf(key)).values()];
  return { parts: parts.map((part) => part.map(([, piece]) => piece)), hasTypedDicts };
}
