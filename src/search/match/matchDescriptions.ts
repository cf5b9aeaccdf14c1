import type { StoredDescriptions } from "../../format/descriptions";
import { positionsIn } from "../../format/graph/textColumn";
import { descriptionWords } from "../index/descriptionWords";
import type { LinkedHolder, Slot } from "../index/linkedGraph";
import type { SearchIndex } from "../index/searchIndex";
import type { Term } from "../query/parseQuery";
import { wordsOf } from "../query/spelling";
import { COST } from "../rank/costs";
import type { Seed } from "../rank/queueFields";
import type { OwnMatch } from "./matchName";
import type { QueryMatch } from "./matchQuery";

export interface Description {
  /** With a space before and after each word. */
  words: string;
  holders: LinkedHolder[];
  slots: Slot[];
}

export function decodeDescriptions(index: SearchIndex, stored: StoredDescriptions): Description[] {
  if (stored.uses.length !== index.holders.length + index.slots.length) {
    throw new Error("The description index is not of this version.");
  }
  const all = stored.texts.map((text): Description => ({
    words: ` ${text} `,
    holders: [],
    slots: [],
  }));
  const nextPosition = positionsIn(stored);
  for (const holder of index.holders) {
    all[nextPosition()]?.holders.push(holder);
    for (const slot of holder.slots) all[nextPosition()]?.slots.push(slot);
  }
  return all;
}

/** A term as descriptions may hold it. There are no forms for a word too common to be indexed. */
function formsOf(term: Term): string[] {
  const spaced = descriptionWords(wordsOf(term.text).join(" "));
  if (spaced === "") return [];
  const forms = [spaced, term.key, ...term.forms.slice(1).map((other) => `${other} `)];
  return [...new Set(forms)].map((form) => ` ${form}`);
}

export interface DescriptionMatches {
  seeds: Seed[];
  holders: QueryMatch["holders"];
}

/**
 * A description must hold the last term, and at least half of all. The rest may be names above the
 * field, as in `bucket encryption at rest`.
 */
export function matchDescriptions(
  descriptions: readonly Description[],
  match: QueryMatch,
): DescriptionMatches {
  const terms = match.terms.map((term, at) => ({ bit: 1 << at, forms: formsOf(term) }));
  const wanted = terms.filter(({ forms }) => forms.length > 0);
  const matches: DescriptionMatches = { seeds: [], holders: [] };
  const last = wanted.at(-1);
  if (!last) return matches;

  for (const { words, holders, slots } of descriptions) {
    if (!last.forms.some((form) => words.includes(form))) continue;
    const present = wanted.filter(({ forms }) => forms.some((form) => words.includes(form)));
    if (present.length * 2 < wanted.length) continue;
    const missing = wanted.reduce(
      (all, term) => (present.includes(term) ? all : all | term.bit),
      0,
    );
    const phraseAt = words.indexOf(present.map(({ forms }) => forms[0]).join(""));
    const own: OwnMatch = {
      kind: "description",
      cost: COST.description + (phraseAt < 0 ? COST.scatteredInDescription : 0),
      terms: match.all & ~missing,
      coverage: 0,
      // An early mention is likelier what the description is about.
      leftover: phraseAt < 0 ? 1 : phraseAt / (phraseAt + 100),
    };
    for (const holder of holders) if (holder.member) matches.holders.push({ holder, own });
    for (const slot of slots) {
      const ofName = match.fields.get(slot.name)?.own;
      const cost =
        ofName?.kind === "exact" && phraseAt >= 0 && missing === 0
          ? COST.nameAndPhrase
          : own.cost - (1 - (ofName?.leftover ?? 1)) * COST.nameBesideDescription;
      matches.seeds.push({ own: { ...own, cost }, slots: [slot] });
    }
  }
  return matches;
}
