import { Flag, type LinkedHolder } from "../index/linkedGraph";
import type { SearchIndex } from "../index/searchIndex";
import { countBits } from "../match/coverage";
import type { DescriptionFits } from "./descriptions";
import type { PhraseMatch } from "./matchPhrase";
import type { PhraseIndex } from "./phraseIndex";
import {
  fairTerms,
  fairly,
  matchedTerms,
  POINTS,
  strongTerms,
  weakly,
  type Strengths,
} from "./weights";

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

/** The points beneath which a result is not worth offering. They rise as better ones are found. */
interface Bars {
  forAny: number;
  /** For one that lacks a term. */
  forPartial: number;
  /** How many needed terms it must match. */
  terms: number;
}

function wholeNamePoints({ needed }: PhraseMatch, own: Strengths, share: number): number {
  return share === 1 && (strongTerms(own) & needed) === needed ? POINTS.wholeName : 0;
}

/** What a member's own fields say of it: a `DnsRecord` is a `txt record`, since its `type` may be `TXT`. */
function strengthsBeneath(
  { phrases, match, described }: Scoring,
  { slots }: LinkedHolder,
): Strengths {
  let strengths = 0;
  for (const { at, name, flags } of slots) {
    if (!(flags & Flag.input)) continue;
    const inValues = match.values.strengths[phrases.valueListOfSlot[at] ?? 0] ?? 0;
    const inText = described?.strengths[described.index.textOfSlot[at] ?? 0] ?? 0;
    strengths |=
      fairly(fairTerms(inValues)) | matchedTerms((match.fields.strengths[name] ?? 0) | inText);
  }
  return strengths;
}

function standingOf({ phrases, match }: Scoring, { at, kind }: LinkedHolder): number {
  return (phrases.standing[at] ?? 0) + (match.isLookUp && kind === "function" ? POINTS.lookUp : 0);
}

function scoreMembers(scoring: Scoring, offer: Offer, bars: Bars): void {
  const { index, match, described } = scoring;
  const { members, surroundings, needed } = match;
  const hasAll = (terms: number): boolean => (terms & needed) === needed;
  const termsIn = (texts: Int32Array | undefined, at: number): number => {
    const text = texts?.[at] ?? -1;
    // Reading an array at -1 would slow the whole loop.
    return described && text >= 0 ? matchedTerms(described.strengths[text] ?? 0) : 0;
  };
  for (const root of index.roots) {
    if (root.kind === "type") continue;
    const { at } = root;
    const own = members.strengths[at] ?? 0;
    const byNames = own | (surroundings.strengths[at] ?? 0);
    const inSummary = termsIn(described?.index.summaryOfHolder, at);
    const told = byNames | weakly(inSummary | termsIn(described?.index.examplesOfHolder, at));
    // A member's description is long, and says much in passing.
    const inText = termsIn(described?.index.textOfHolder, at);
    const strengths = told | inText;
    const [share, moduleShare] = [members.shares[at] ?? 0, surroundings.shares[at] ?? 0];
    if (own === 0 && moduleShare === 0 && strengths === byNames) continue;
    // A product that is the whole phrase stands for its main resource.
    const isProduct = hasAll(strongTerms(surroundings.strengths[at] ?? 0));
    const summary =
      inSummary & ~byNames & needed
        ? described?.shareOf(described.index.summaryOfHolder[at] ?? -1)
        : 0;
    const hints = hasAll(byNames) ? 0 : inText | strengthsBeneath(scoring, root);
    if (countBits((told | hints) & needed) < bars.terms) continue;
    const points =
      POINTS.member +
      (1 - POINTS.hint) * match.pointsFor(told) +
      POINTS.hint * match.pointsFor(told | hints) +
      (hasAll(told) ? POINTS.memberItself : POINTS.memberInPart) * (isProduct ? 1 : share) +
      POINTS.summary * (summary ?? 0) +
      POINTS.module * moduleShare +
      wholeNamePoints(match, own, share) +
      (hasAll(strongTerms(own) | match.ofPackage) ? POINTS.withinName : 0) +
      (fairTerms(own) & match.head ? POINTS.headInMember : 0) +
      (own & match.verb ? POINTS.verb : 0) +
      standingOf(scoring, root);
    offer({ root: at, path: -1, points, strengths, byNames, share });
  }
}

function scoreFields(scoring: Scoring, offer: Offer, bars: Bars): void {
  const { index, phrases, match, described } = scoring;
  const { parent, slot, name, root, isSettable } = phrases.paths;
  const { fields, values, members, surroundings, needed, pointsFor } = match;
  const { valueListOfSlot } = phrases;
  const pointsOfRoot = new Float32Array(index.holders.length);
  for (const each of index.roots) {
    pointsOfRoot[each.at] =
      standingOf(scoring, each) +
      (each.kind === "function" ? POINTS.ofFunction : 0) +
      POINTS.memberAbove * (members.shares[each.at] ?? 0) ** 2 +
      POINTS.module * (surroundings.shares[each.at] ?? 0);
  }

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
    let pointsAbove = pointsOfRoot[rootAt] ?? 0;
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
      (own & match.head ? POINTS.headInField : 0) +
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
  const margin = POINTS.margin * Math.max(1, 2 * (words.size - 1.5));
  const bars: Bars = { forAny: -Infinity, forPartial: -Infinity, terms };
  let best: Candidate | undefined;
  const offer: Offer = (candidate) => {
    if (all.push(candidate) > 2 * enough) {
      all.sort((a, b) => b.points - a.points).length = enough;
      bars.forAny = all.at(-1)?.points ?? -Infinity;
    }
    if (best && candidate.points <= best.points) return;
    best = candidate;
    const isComplete = (best.strengths & needed) === needed;
    bars.forPartial = isComplete ? best.points - margin : -Infinity;
  };
  scoreMembers(scoring, offer, bars);
  scoreFields(scoring, offer, bars);

  const least = (best?.points ?? -Infinity) - margin;
  const wanted = (best?.strengths ?? 0) & needed;
  const candidates = all.filter(
    ({ strengths, points }) => (strengths & wanted) === wanted || points >= least,
  );
  return { best, candidates };
}
