import { Flag } from "../index/linkedGraph";
import type { SearchIndex } from "../index/searchIndex";
import { countBits } from "../match/coverage";
import type { DescriptionFits } from "./descriptions";
import type { PhraseMatch } from "./matchPhrase";
import type { PhraseIndex } from "./phraseIndex";
import { matchedTerms, POINTS, strongTerms, type Strengths } from "./weights";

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
  for (const { at, member } of index.roots) {
    const own = members.strengths[at] ?? 0;
    const byNames = own | (surroundings.strengths[at] ?? 0);
    const text = described?.index.textOfHolder[at] ?? 0;
    // A member's description is long, and says much in passing.
    const strengths = byNames | matchedTerms(described?.strengths[text] ?? 0);
    const [share, moduleShare] = [members.shares[at] ?? 0, surroundings.shares[at] ?? 0];
    if (!member || (own === 0 && moduleShare === 0 && strengths === byNames)) continue;
    // A product that is the whole phrase stands for its main resource.
    const isProduct =
      (strongTerms(surroundings.strengths[at] ?? 0) & match.needed) === match.needed;
    const isComplete = (byNames & match.needed) === match.needed;
    const points =
      match.pointsFor(strengths) +
      (isComplete ? POINTS.memberItself : POINTS.memberAbove) * (isProduct ? 1 : share) +
      POINTS.module * moduleShare +
      wholeNamePoints(match, own, share) +
      (phrases.standing[at] ?? 0);
    offer({ root: at, path: -1, points, strengths, byNames, share });
  }
}

/** `bar` gives the points beneath which a field that lacks a term is not worth offering. */
function scoreFields(
  { index, phrases, match, described }: Scoring,
  offer: Offer,
  bar: () => number,
): void {
  const { parent, slot, name, root, isSettable } = phrases.paths;
  const { fields, values, members, surroundings, needed, pointsFor } = match;
  // What each path hands to its children.
  const handedStrengths = new Int32Array(parent.length);
  const handedPoints = new Float32Array(parent.length);
  const rootPoints = phrases.standing.map(
    (standing, at) =>
      standing +
      POINTS.memberAbove * (members.shares[at] ?? 0) ** 2 +
      POINTS.module * (surroundings.shares[at] ?? 0),
  );

  for (let path = 0; path < parent.length; path++) {
    const up = parent[path] ?? -1;
    const rootAt = root[path] ?? 0;
    const slotAt = slot[path] ?? 0;
    const above =
      up < 0
        ? (members.strengths[rootAt] ?? 0) | (surroundings.strengths[rootAt] ?? 0)
        : (handedStrengths[up] ?? 0);
    const pointsAbove = (up < 0 ? rootPoints[rootAt] : handedPoints[up]) ?? 0;
    const own = fields.strengths[name[path] ?? 0] ?? 0;
    const share = own === 0 ? 0 : (fields.shares[name[path] ?? 0] ?? 0);
    const byNames = above | own;
    handedStrengths[path] = byNames;
    handedPoints[path] = pointsAbove + POINTS.depth + POINTS.ancestor * (1 - share);

    const text = described ? (described.index.textOfSlot[slotAt] ?? 0) : 0;
    const ofValue = (values.strengths[slotAt] ?? 0) & ~byNames;
    const ofText = described ? (described.strengths[text] ?? 0) & ~byNames : 0;
    const strengths = byNames | ofValue | ofText;
    if (((own | ofValue | ofText) & needed) === 0 && (own & ~above) === 0) continue;

    const isEcho =
      matchedTerms(strengths & ~above) === 0 && (share < 1 || countBits(matchedTerms(own)) < 2);
    const points =
      pointsFor(strengths) +
      pointsAbove +
      (isEcho ? POINTS.echo : 0) +
      POINTS.fieldName * share +
      (ofValue === 0 ? 0 : POINTS.value * (values.shares[slotAt] ?? 0) * (1 - share)) +
      (ofText === 0 || !described
        ? 0
        : POINTS.description * described.shareOf(text) * (1 - share)) +
      wholeNamePoints(match, own, share) +
      (isSettable[path] ? 0 : POINTS.outputOnly);
    if ((strengths & needed) !== needed && points < bar()) continue;
    const deprecation = (index.slots[slotAt]?.flags ?? 0) & Flag.deprecated ? POINTS.deprecated : 0;
    offer({ root: rootAt, path, points: points + deprecation, strengths, byNames, share });
  }
}

export interface Scored {
  best: Candidate | undefined;
  /** All that match every needed term, or all that the best does, and the rest that come close. */
  candidates: Candidate[];
}

/** Filters play no part here, so that they narrow an answer and never change what it is about. */
export function scorePhrase(scoring: Scoring): Scored {
  const { needed, known } = scoring.match;
  const all: Candidate[] = [];
  let best: Candidate | undefined;
  const offer: Offer = (candidate) => {
    const matched = countBits(candidate.strengths & needed);
    // One word in three is a coincidence, unless the others mean nothing here.
    if (matched === 0 || matched * 2 < countBits(needed & known)) return;
    all.push(candidate);
    if (!best || candidate.points > best.points) best = candidate;
  };
  const bar = (): number => (best?.points ?? -Infinity) - POINTS.margin;
  scoreMembers(scoring, offer);
  scoreFields(scoring, offer, () =>
    best && (best.strengths & needed) === needed ? bar() : -Infinity,
  );

  const least = bar();
  const wanted = (best?.strengths ?? 0) & needed;
  const candidates = all.filter(
    ({ strengths, points }) => (strengths & wanted) === wanted || points >= least,
  );
  return { best, candidates };
}
