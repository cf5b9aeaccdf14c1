import type { PythonFile } from "../../acquire/files/pythonSdkFiles";
import { groupBy } from "../../model/plainData";
import { asBuffer } from "../sdk/bytes";
import { Clusters } from "../sdk/Clusters";
import { classesIn, type Glimpse, glimpseOf, headerOf, quotedTypes } from "./glimpse";
import {
  bytesOf,
  CONFIG_FILE,
  ENUMS,
  folderOf,
  holdingOf,
  importsIn,
  type Piece,
  placesFrom,
  PROVIDER_FILE,
} from "./layout";

// Cuts an SDK into parts that mention nothing in each other, as `npm/splitSdk.ts` does:
//
//   storage/bucket.py                       mentions 'BucketCorArgs' and 'outputs.BucketCor', and so brings
//   storage/_inputs.py, storage/outputs.py  those two classes, and all that they mention
//
// Mentions are found by text alone, and a false one only makes a part larger.

export interface SplitPiece extends Piece {
  /** One of these two is present. */
  typeName?: string;
  glimpse?: Glimpse;
}

export interface SplitPythonSdk {
  parts: SplitPiece[][];
  hasTypedDicts: boolean;
}

const SUFFIXES = ["Dict", "Args", "Result"];

/** One name for a type's input, its output, its twins for functions, and a resource that is called the same. */
function keyOf(folder: string, name: string): string {
  const suffix = SUFFIXES.find((each) => name.endsWith(each));
  return suffix ? keyOf(folder, name.slice(0, -suffix.length)) : `${folder}.${name}`;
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
    const bytes = asBuffer(bytesOf(file));
    const header = headerOf(bytes);
    const imports = importsIn(header.text);
    const placesOf = placesFrom(path, imports);
    hasTypedDicts ||= header.text.includes(" TypedDict");

    function add(key: string, piece: SplitPiece, naming: string): void {
      keyed.push([key, piece]);
      for (const written of quotedTypes(naming, header.quote))
        for (const place of placesOf(written))
          mentions.push([key, keyOf(place.folder, place.name)]);
    }

    if (holding === "members") {
      const key = path === CONFIG_FILE ? PROVIDER_FILE : path;
      const { glimpse, naming } = glimpseOf(bytes, header.exported);
      // A wheel's file stays packed, and is unpacked again if its part is read.
      add(key, { path, imports, file, glimpse }, naming);
      for (const own of header.exported.map((name) => keyOf(folder, name))) {
        declared.add(own);
        clusters.join(key, own);
      }
      continue;
    }
    const opening = holding === ENUMS ? "\nclass " : "\n@pulumi.";
    for (const { name, start, end, naming } of classesIn(bytes.toString("latin1"), opening)) {
      const key = keyOf(folder, name);
      declared.add(key);
      add(key, { path, imports, file: bytes.subarray(start, end), typeName: name }, naming);
      // Config is typed as text in Python, so nothing mentions its types.
      if (folder === "config") clusters.join(PROVIDER_FILE, key);
    }
  }
  for (const [key, mentioned] of mentions)
    if (declared.has(mentioned)) clusters.join(key, mentioned);
  const parts = [...groupBy(keyed, ([key]) => clusters.rootOf(key)).values()];
  return { parts: parts.map((part) => part.map(([, piece]) => piece)), hasTypedDicts };
}
