import { isDeepStrictEqual } from "node:util";
import { expect } from "vitest";
import { parseDeclarations } from "../../src/read/npm/syntax/parseDeclarations";
import { parseFile } from "../../src/read/npm/syntax/parseFile";
import { parseScript } from "../../src/read/npm/syntax/parseScript";
import { scanDeclarations } from "../../src/read/npm/syntax/scanDeclarations";
import { scanScript } from "../../src/read/npm/syntax/scanScript";

/** Checks a scanner against the parser, and says whether it took the file. */
export function expectScanAgrees(path, text) {
  const [scan, fromTree] = path.endsWith(".js")
    ? [scanScript, parseScript]
    : [scanDeclarations, parseDeclarations];
  const scanned = scan(text);
  if (!scanned) return false;
  const parsed = fromTree(parseFile(path, text));
  if (!isDeepStrictEqual(scanned, parsed)) expect(scanned, path).toEqual(parsed);
  return true;
}
