import { expose } from "comlink";
import { comparePackages, type Comparison } from "../../../compare/comparePackages";
import { narrowToStack } from "../../../compare/narrow/narrowComparison";
import type { Shape } from "../../../format/shape";
import { decodeShape } from "../../../format/shapeDecode";
import { objectPath, type ObjectId } from "../../../format/siteIndex";
import type { Package } from "../../../model/package";
import type { Stack } from "../../../read/stacks/readStack";
import { parseIndexFile } from "../objects";

interface ShapeFile {
  id: ObjectId;
  text: string;
}

/** The last pair, since the next comparison usually keeps one of its versions, or both. */
let decoded = new Map<ObjectId, Package>();

function read({ id, text }: ShapeFile): Package {
  return decoded.get(id) ?? decodeShape(parseIndexFile(text, objectPath(id)) as Shape);
}

function compare(from: ShapeFile, to: ShapeFile, stack?: Stack): Comparison {
  const [before, after] = [read(from), read(to)];
  decoded = new Map([
    [from.id, before],
    [to.id, after],
  ]);
  const comparison = comparePackages(before, after);
  return stack ? narrowToStack(comparison, stack, before, after) : comparison;
}

export type Compare = typeof compare;

expose(compare);
