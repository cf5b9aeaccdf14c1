import { encodeGraph } from "../../src/format/graph/graph";
import { layOut } from "../../src/format/graph/holders";
import { cluesOf, learnGlossary } from "../../src/indexer/objects/learnGlossary";
import type { KnownWords } from "../../src/model/knownWords";
import type { Package } from "../../src/model/package";
import { byId } from "../../src/model/words/text";
import { quirksOf } from "../../src/read/quirks";
import { encodeDescriptions } from "../../src/search/index/descriptionWords";
import { Searcher } from "../../src/search/Searcher";

/** Searches a package at hand by way of the stored form, so that it answers as the app does. */
export function searcherFor(
  pkg: Package,
  {
    descriptions = true,
    words = quirksOf(pkg.name).words,
  }: { descriptions?: boolean; words?: KnownWords } = {},
): Searcher {
  const members = pkg.members
    .toSorted(byId)
    .map((member) => ({ ...member, clues: cluesOf(member) }));
  const searcher = new Searcher({
    ...encodeGraph(pkg).outline,
    glossary: learnGlossary(members, words ?? {}),
  });
  if (descriptions) searcher.addDescriptions(() => encodeDescriptions(layOut(pkg)));
  return searcher;
}
