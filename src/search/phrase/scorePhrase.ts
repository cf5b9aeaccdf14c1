import { Flag } from "../index/linkedGraph";
import type { SearchIndex } from "../index/searchIndex";
import { countBits } from "../match/coverage";
import type { DescriptionFits } from "./descriptions";
import { liftHolders } from "./liftHolders";
import type { PhraseMatch } from "./matchPhrase";
import type { PhraseIndex } from "./phraseIndex";
import { fairly, matchedTerms, POINTS, strongTerms, type Strengths } from "./weights";

// "cloud run memory limit", at cloudrunv2.Service template.containers.resources.limits:
//   cloud run   the module's product            strong, and points for naming the module
//   limit       the field's own name            strong, and points for being all of that name
//   memory      the field's description         weak
// Three ancestors go unmentioned, which costs a little; many examples use the member, which pays.

/** A member or a field that matches some of a phrase. */
export interface Candidate {
  /** A position among the holders. */
  root: number;
  /** A row of the path table, or -1 for the root itself. */
  path: number;
  points: number;
  strengths: Strengths;
  /** What it would have without its own values and description. */
  byNames: Strengths;
  /** From 0 to 1: how much of its own name the phrase accounts for. */
  share: number;
}

export interface Scoring {
  index: SearchIndex;
  phrases: PhraseIndex;
  match: PhraseMatch;
  described: DescriptionFits | undefined;
}

type Offer = (candidate: Candidate) => void;

function wholeNamePoints({ needed }: PhraseMatch, own: Strengths, share: number): number {
  return share === 1 && (strongTerms(own) & needed) === needed ? POINTS.wholeName : 0;
}

function scoreMembers({ index, phrases, match, described }: Scoring, offer: Offer): void {
  const { members, surroundings } = match;
  for (const { at, kind } of index.roots) {
    const own = members.strengths[at] ?? 0;
    const byNames = own | (surroundings.strengths[at] ?? 0);
    const termsIn = (texts: Int32Array | undefined): number =>
      matchedTerms(described?.strengths[texts?.[at] ?? -1] ?? 0);
    const inSummary = termsIn(described?.index.summaryOfHolder);
    const inExamples = termsIn(described?.index.examplesOfHolder);
    // A member's description is long, and says much in passing.
    const strengths =
      byNames | fairly(inSummary | inExamples) | termsIn(described?.index.textOfHolder);
    const [share, moduleShare] = [members.shares[at] ?? 0, surroundings.shares[at] ?? 0];
    if (kind === "type" || (own === 0 && moduleShare === 0 && strengths === byNames)) continue;
    // A product that is the whole phrase stands for its main resource.
    const isProduct =
      (strongTerms(surroundings.strengths[at] ?? 0) & match.needed) === match.needed;
    const isComplete = ((byNames | inSummary | inExamples) & match.needed) === match.needed;
    const isWithinName = ((strongTerms(own) | match.ofPackage) & match.needed) === match.needed;
    const ofName =
      (isComplete ? POINTS.memberItself : POINTS.memberAbove) * (isProduct ? 1 : share);
    const summary =
      inSummary & ~byNames && isComplete
        ? described?.shareOf(described.index.summaryOfHolder[at] ?? -1)
        : 0;
    const points =
      match.pointsFor(strengths) +
      Math.max(ofName, POINTS.summary * (summary ?? 0)) +
      POINTS.module * moduleShare +
      Math.max(wholeNamePoints(match, own, share), isWithinName ? POINTS.withinName : 0) +
      (phrases.standing[at] ?? 0);
    offer({ root: at, path: -1, points, strengths, byNames, share });
  }
}

/** The points beneath which a field is not worth offering. They rise as better ones are found. */
interface Bars {
  forAny: number;
  /** For one that lacks a term. */
  forPartial: number;
  /** How many needed terms it must match. */
  terms: number;
}

function scoreFields(
  { index, phrases, match, described }: Scoring,
  offer: Offer,
  bars: Bars,
): void {
  const { parent, slot, name, root, isSettable } = phrases.paths;
  const { fields, values, members, surroundings, needed, pointsFor } = match;
  const { valueListOfSlot, standing } = phrases;

  for (let path = 0; path < parent.length; path++) {
    const slotAt = slot[path] ?? 0;
    const own = fields.strengths[name[path] ?? 0] ?? 0;
    const list = valueListOfSlot[slotAt] ?? 0;
    const inValues = values.strengths[list] ?? 0;
    const text = described ? (described.index.textOfSlot[slotAt] ?? 0) : 0;
    const inText = described ? (described.strengths[text] ?? 0) : 0;
    // Most paths end here, so what is above a path is worked out only for those that do not.
    if ((own | inValues | inText) === 0) continue;

    const rootAt = root[path] ?? 0;
    let above = (members.strengths[rootAt] ?? 0) | (surroundings.strengths[rootAt] ?? 0);
    let pointsAbove =
      (standing[rootAt] ?? 0) +
      (index.holders[rootAt]?.kind === "function" ? POINTS.ofFunction : 0) +
      POINTS.memberAbove * (members.shares[rootAt] ?? 0) ** 2 +
      POINTS.module * (surroundings.shares[rootAt] ?? 0);
    for (let up = parent[path] ?? -1; up >= 0; up = parent[up] ?? -1) {
      const ancestor = name[up] ?? 0;
      above |= fields.strengths[ancestor] ?? 0;
      pointsAbove += POINTS.depth + POINTS.ancestor * (1 - (fields.shares[ancestor] ?? 0));
    }
    const share = fields.shares[name[path] ?? 0] ?? 0;
    const byNames = above | own;
    const ofValue = inValues & ~byNames;
    const ofText = inText & ~byNames;
    const strengths = byNames | ofValue | ofText;
    if (countBits(strengths & needed) < bars.terms) continue;
    if (((own | ofValue | ofText) & needed) === 0 && (own & ~above) === 0) continue;

    const isEcho =
      matchedTerms(strengths & ~above) === 0 && (share < 1 || countBits(matchedTerms(own)) < 2);
    const points =
      pointsFor(strengths) +
      pointsAbove +
      (isEcho ? POINTS.echo : 0) +
      POINTS.fieldName * share +
      (ofValue === 0 ? 0 : POINTS.value * (values.shares[list] ?? 0) * (1 - share)) +
      (ofText === 0 || !described
        ? 0
        : POINTS.description * described.shareOf(text) * (1 - share)) +
      wholeNamePoints(match, own, share) +
      (isSettable[path] ? 0 : POINTS.outputOnly);
    if (points < bars.forAny || ((strengths & needed) !== needed && points < bars.forPartial))
      continue;
    const deprecation = (index.slots[slotAt]?.flags ?? 0) & Flag.deprecated ? POINTS.deprecated : 0;
    offer({ root: rootAt, path, points: points + deprecation, strengths, byNames, share });
  }
}

export interface Scored {
  best: Candidate | undefined;
  /** All that match every needed term, or all that the best does, and the rest that come close. */
  candidates: Candidate[];
}

/**
 * Filters play no part here, so that they narrow an answer and never change what it is about. At
 * least the best `enough` candidates are kept: one letter matches tens of thousands.
 */
export function scorePhrase(scoring: Scoring, enough: number): Scored {
  const { needed, known } = scoring.match;
  const all: Candidate[] = [];
  // One word in three is a coincidence, unless the others mean nothing here.
  const terms = Math.max(1, countBits(needed & known) / 2);
  // The more words a phrase has, the likelier one of them is in no name.
  const words = new Set(
    scoring.match.terms.filter((_, at) => needed & (1 << at)).map(({ key }) => key),
  );
  const margin = POINTS.margin * Math.max(1, words.size - 1.5);
  const bars: Bars = { forAny: -Infinity, forPartial: -Infinity, terms };
  let best: Candidate | undefined;
  const offer: Offer = (candidate) => {
    if (countBits(candidate.strengths & needed) < terms) return;
    if (all.push(candidate) > 2 * enough) {
      all.sort((a, b) => b.points - a.points).length = enough;
      bars.forAny = all.at(-1)?.points ?? -Infinity;
    }
    if (best && candidate.points <= best.points) return;
    best = candidate;
    const isComplete = (best.strengths & needed) === needed;
    bars.forPartial = isComplete ? best.points - margin : -Infinity;
  };
  scoreMembers(scoring, offer);
  scoreFields(scoring, offer, bars);

  liftHolders(scoring, all);

  const least = (best?.points ?? -Infinity) - margin;
  const wanted = (best?.strengths ?? 0) & needed;
  const candidates = all.filter(
    ({ strengths, points }) => (strengths & wanted) === wanted || points >= least,
  );
  return { best, candidates };
}
