import type { SearchIndex } from "../index/searchIndex";
import { allTerms, countBits, termsWhere } from "../match/coverage";
import type { Term } from "../query/parseQuery";
import { ARTICLES, ASIDES, FILLER, LOOK_UP, PREPOSITIONS, stemOf } from "./english";
import { matchSenses, type Fits } from "./matchSenses";
import type { Labels, PhraseIndex } from "./phraseIndex";
import { isOptional, sensesOf, type Sense } from "./senses";
import {
  fairly,
  fairTerms,
  matchedTerms,
  POINTS,
  scorerOf,
  strongly,
  weakly,
  type Strengths,
} from "./weights";

/** How well each of some things is named. */
export type Naming = Pick<Fits, "strengths" | "shares">;

/** A phrase held against every kind of name, before any path is scored. */
export interface PhraseMatch {
  terms: readonly Term[];
  senses: Sense[];
  /** The terms that a result must match to be complete. */
  needed: number;
  /** The terms that match some name, product or value. */
  known: number;
  /** The terms that name the package. */
  ofPackage: number;
  /** The term that says what kind of thing is meant: `size` in `disk size of a node pool`. */
  head: number;
  /** The first term, where an article follows it. */
  verb: number;
  isLookUp: boolean;
  /** 0 where every term is matched strongly, and otherwise less. */
  pointsFor: (strengths: Strengths) => number;
  fields: Fits;
  /** By list of allowed values. */
  values: Naming;
  /** By holder: a root's name or nickname. */
  members: Naming;
  /** By holder: a root's package, module, product and topics. */
  surroundings: Naming;
}

const naming = (count: number): Naming => ({
  strengths: new Int32Array(count),
  shares: new Float32Array(count),
});

function improve({ strengths, shares }: Naming, at: number, more: Strengths, share: number): void {
  strengths[at] = (strengths[at] ?? 0) | more;
  shares[at] = Math.max(shares[at] ?? 0, share);
}

/** From this share on, the phrase has all the words of a name that matter. */
export const WHOLE = 0.7;

function eachLabelled<Thing>(
  { texts, things }: Labels<Thing>,
  senses: readonly Sense[],
  visit: (thing: Thing, strengths: Strengths, share: number) => void,
): void {
  const { names, strengths, shares } = matchSenses(texts, senses);
  for (const at of names) {
    for (const thing of things[at] ?? []) visit(thing, strengths[at] ?? 0, shares[at] ?? 0);
  }
}

/** The share of a name that its initials account for. */
const BY_INITIALS = 0.9;

/** Some words' initials, also with a short last word kept whole. Two letters would fit by chance. */
function abbreviationsOf(words: readonly string[]): string[] {
  if (words.length < 2 || words.some((word) => FILLER.has(word))) return [];
  const [start, last = ""] = [
    words
      .slice(0, -1)
      .map((word) => word.charAt(0))
      .join(""),
    words.at(-1),
  ];
  return [start + last.charAt(0), ...(last.length === 2 ? [start + last] : [])].filter(
    (key) => key.length > 2,
  );
}

const MIN_INSIDE_MODULE = 4;

function matchModules(
  index: SearchIndex,
  { products }: PhraseIndex,
  senses: readonly Sense[],
): Naming {
  const modules = naming(index.modules.names.length);
  for (const names of [index.modules, index.unversionedModules]) {
    const fits = matchSenses(names, senses);
    for (const at of fits.names)
      improve(modules, at, fits.strengths[at] ?? 0, fits.shares[at] ?? 0);
  }
  // A module's words are run together: `cloudscheduler`.
  for (const { joined, terms, isLoose, isSynonym, words } of senses) {
    const isRun = words.length > 1;
    if (isSynonym || !(isLoose || isRun) || joined.key.length < MIN_INSIDE_MODULE) continue;
    const stem = stemOf(joined.key);
    const part = stem.length > MIN_INSIDE_MODULE ? stem : joined.stem;
    for (const at of index.modules.containing(part)) {
      const share = joined.key.length / (index.modules.keys[at]?.length ?? 1);
      improve(modules, at, (isRun ? strongly : fairly)(terms), isRun ? Math.min(1, share) : 0);
    }
  }
  eachLabelled(products, senses, (at, strengths, share) => {
    if (share >= WHOLE) improve(modules, at, strengths, share > WHOLE + 0.1 ? 1 : share);
    else improve(modules, at, weakly(matchedTerms(strengths)), 0);
  });
  return modules;
}

/** A word in this many names is worth least. */
const COMMON = 1000;

function worthOf({ key }: Term, uses: number): number {
  if (FILLER.has(key)) return POINTS.filler;
  if (ASIDES.has(key)) return POINTS.aside;
  const commonness = Math.min(1, Math.log1p(uses) / Math.log(COMMON));
  return POINTS.rarest + (POINTS.commonest - POINTS.rarest) * commonness;
}

/** The last needed term before a preposition. */
function headOf(terms: readonly Term[], needed: number): number {
  let head = 0;
  for (const [at, { key }] of terms.entries()) {
    if (head !== 0 && PREPOSITIONS.has(key)) break;
    head = needed & (1 << at) || head;
  }
  return head;
}

export function matchPhrase(
  index: SearchIndex,
  phrases: PhraseIndex,
  terms: readonly Term[],
): PhraseMatch {
  const senses = sensesOf(terms, phrases.thesaurus);
  const fields = matchSenses(index.fieldNames, senses);
  const values = naming(phrases.valueLists.length);
  const [members, surroundings] = [naming(index.holders.length), naming(index.holders.length)];
  const ofPackage = termsWhere(terms, ({ key }) => index.packageKeys.includes(key));
  let known = fields.names.reduce((all, at) => all | (fields.strengths[at] ?? 0), ofPackage);

  // Written as a value is, a term is surely meant as one.
  const shouted = termsWhere(terms, ({ text }) => /^[A-Z][A-Z\d_]{2,}$/.test(text));
  eachLabelled(phrases.values, senses, (list, strengths, share) => {
    const matched = matchedTerms(strengths);
    if (share < WHOLE) return improve(values, list, weakly(matched), 0);
    improve(values, list, fairly(matched) | strongly(matched & shouted), share);
    known |= matched;
  });

  const modules = matchModules(index, phrases, senses);
  const names = matchSenses(index.rootNames, senses, phrases.commonWords);
  index.roots.forEach(({ at, moduleAt }, position) => {
    improve(members, at, names.strengths[position] ?? 0, names.shares[position] ?? 0);
    const strengths = (modules.strengths[moduleAt] ?? 0) | strongly(ofPackage);
    improve(surroundings, at, strengths, modules.shares[moduleAt] ?? 0);
    known |= fairTerms(strengths) | (names.strengths[position] ?? 0);
  });
  for (const { at, methodOf } of index.roots) {
    if (methodOf !== undefined)
      improve(surroundings, at, names.strengths[index.rootIds.positionOf(methodOf)] ?? 0, 0);
  }
  eachLabelled(phrases.nicknames, senses, ({ at }, strengths, share) => {
    if (share >= WHOLE) improve(members, at, strengths, share);
    known |= strengths;
  });
  for (const { terms: bits, joined, words, isSynonym } of senses) {
    if (isSynonym) continue;
    // `pvc` is a `PersistentVolumeClaim`, and an `elastic ip` is an `Eip`.
    const named = (words.length === 1 ? index.initials.get(joined.key) : undefined) ?? [];
    const abbreviated = abbreviationsOf(words).flatMap((key) => index.rootNames.withKey(key));
    for (const root of [...named, ...abbreviated.flatMap((at) => index.roots[at] ?? [])]) {
      improve(members, root.at, strongly(bits), BY_INITIALS);
      known |= bits;
    }
  }
  eachLabelled(phrases.topics, senses, ({ at }, strengths, share) => {
    if (share >= WHOLE) improve(surroundings, at, fairly(fairTerms(strengths)), 0);
    known |= strengths;
  });

  const usesOf = (at: number): number =>
    fields.names.reduce(
      (count, name) => count + countBits((fields.strengths[name] ?? 0) & (1 << at)),
      0,
    );
  const needed = termsWhere(terms, (term) => !isOptional(term)) || allTerms(terms.length);
  return {
    terms,
    senses,
    needed,
    ofPackage,
    head: headOf(terms, needed),
    verb: ARTICLES.has(terms[1]?.key ?? "") ? 1 : 0,
    isLookUp: LOOK_UP.has(terms[0]?.key ?? ""),
    known: matchedTerms(known),
    pointsFor: scorerOf(terms.map((term, at) => worthOf(term, usesOf(at)))),
    fields,
    values,
    members,
    surroundings,
  };
}
