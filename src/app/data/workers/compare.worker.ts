import { expose } from "comlink";
import { comparePackages } from "../../../compare/comparePackages";
import { narrowToStack } from "../../../compare/narrow/narrowComparison";
import { decodeGraph, type GraphDetails, type GraphOutline } from "../../../format/graph/graph";
import { objectPath, type VersionEntry } from "../../../format/siteIndex";
import type { Comparison } from "../../../model/changes/comparison";
import type { Language } from "../../../model/language";
import type { Package } from "../../../model/package";
import type { Stack } from "../../../model/changes/stack";
import { parseIndexFile } from "../indexFiles";

/** A version's graph as the page fetched it, so that the parsing happens here. */
export interface GraphTexts extends Pick<VersionEntry, "search" | "shape"> {
  outline: string;
  details: string;
}

/** The last pair, since the next comparison usually keeps one of its versions, or both. */
let decoded = new Map<string, Package>();

const keyOf = ({ search, shape }: GraphTexts): string => search + shape;

function read(texts: GraphTexts): Package {
  return (
    decoded.get(keyOf(texts)) ??
    decodeGraph({
      outline: parseIndexFile(texts.outline, objectPath(texts.search)) as GraphOutline,
      details: parseIndexFile(texts.details, objectPath(texts.shape)) as GraphDetails,
    })
  );
}

function compare(from: GraphTexts, to: GraphTexts, stack?: Stack, language?: Language): Comparison {
  const [before, after] = [read(from), read(to)];
  decoded = new Map([
    [keyOf(from), before],
    [keyOf(to), after],
  ]);
  const comparison = comparePackages(before, after, language);
  return stack ? narrowToStack(comparison, stack, before, after) : comparison;
}

export type Compare = typeof compare;

expose(compare);
