import { encodeGraph } from "../../src/format/graph/graph";
import { layOut } from "../../src/format/graph/holders";
import type { Package } from "../../src/model/package";
import { encodeDescriptions } from "../../src/search/index/descriptionWords";
import { Searcher } from "../../src/search/Searcher";

/** Searches a package at hand by way of the stored form, so that it answers as the app does. */
export function searcherFor(pkg: Package, { descriptions = false } = {}): Searcher {
  const searcher = new Searcher(encodeGraph(pkg).outline);
  if (descriptions) searcher.addDescriptions(encodeDescriptions(layOut(pkg)));
  return searcher;
}
