import { textsIn } from "../../format/graph/textColumn";
import { splitToken } from "../../model/ids";
import { getOrMake, groupBy } from "../../model/plainData";
import { foldName } from "../../model/words/nameForms";
import { Dictionary } from "../index/Dictionary";
import { BOTH_SIDES, type LinkedHolder, type Slot } from "../index/linkedGraph";
import { membersById } from "../index/renown";
import type { SearchIndex } from "../index/searchIndex";
import { isSettable } from "../match/reachCoverage";
import { wordsOf } from "../query/spelling";
import { SYNONYMS } from "./english";
import { thesaurusOf, type Thesaurus } from "./senses";
import { POINTS } from "./weights";

/** Texts that each stand for some things. */
export interface Labels<Thing> {
  texts: Dictionary;
  things: Thing[][];
}

/** Every path from a root, parents before their children. Flat, since a phrase scores them all. */
export interface PathTable {
  /** -1 for a root's own field. */
  parent: Int32Array;
  slot: Int32Array;
  name: Int32Array;
  /** A position among the holders. */
  root: Int32Array;
  isSettable: Uint8Array;
  /** Whether the package has too many paths to list them all. */
  isCut: boolean;
}

/** What ranking a phrase needs beyond the graph. */
export interface PhraseIndex {
  paths: PathTable;
  thesaurus: Thesaurus;
  /** The distinct lists of allowed values, of which the first is empty. */
  valueLists: string[][];
  valueListOfSlot: Int32Array;
  /** The things are positions among those lists. */
  values: Labels<number>;
  /** The things are positions among the modules. */
  products: Labels<number>;
  nicknames: Labels<LinkedHolder>;
  /** From a member's links and its Terraform name. */
  topics: Labels<LinkedHolder>;
  /** By holder: the points that a root has before any query. */
  standing: Float32Array;
  bestStanding: number;
  /** The words that so many members' names have that they tell none apart: cloudflare's `ZeroTrust`. */
  commonWords: ReadonlySet<string>;
}

/** Beyond this many paths, a type is entered only if no shorter path has entered it. */
const MAX_PATHS = 120_000;

function pathTableOf({ roots, holders }: SearchIndex): PathTable {
  const rows: { parent: number; slot: Slot; root: number; isSettable: boolean; sides: number }[] =
    [];
  const entered = new Uint8Array(holders.length);
  const enter = (holder: LinkedHolder, parent: number, root: number): void => {
    const above = rows[parent];
    entered[holder.at] = 1;
    for (const slot of holder.slots) {
      const sides = slot.flags & (above?.sides ?? BOTH_SIDES);
      if (sides === 0) continue;
      rows.push({
        parent,
        slot,
        root,
        sides,
        isSettable: isSettable(slot) && above?.isSettable !== false,
      });
    }
  };
  const isOnPath = (holder: LinkedHolder, at: number): boolean => {
    for (let row = rows[at]; row; row = rows[row.parent])
      if (row.slot.holder === holder) return true;
    return false;
  };
  // The likeliest first, since they get the types that are entered only once.
  for (const root of roots.toSorted((a, b) => a.leastCost - b.leastCost)) enter(root, -1, root.at);
  for (const [at, { slot, root }] of rows.entries()) {
    for (const target of slot.targets) {
      const isRepeat =
        rows.length > MAX_PATHS ? entered[target.at] : target.recursive && isOnPath(target, at);
      if (!isRepeat) enter(target, at, root);
    }
  }
  return {
    isCut: rows.length > MAX_PATHS,
    parent: new Int32Array(rows.map(({ parent }) => parent)),
    slot: new Int32Array(rows.map(({ slot }) => slot.at)),
    name: new Int32Array(rows.map(({ slot }) => slot.name)),
    root: new Int32Array(rows.map(({ root }) => root)),
    isSettable: new Uint8Array(rows.map((row) => Number(row.isSettable))),
  };
}

function labelsOf<Thing>(
  things: readonly Thing[],
  textsOf: (thing: Thing) => readonly string[],
): Labels<Thing> {
  const byText = new Map<string, Thing[]>();
  for (const thing of things) {
    for (const text of textsOf(thing)) getOrMake(byText, text, () => []).push(thing);
  }
  return { texts: new Dictionary([...byText.keys()]), things: [...byText.values()] };
}

export function allowedValues({ row: { input }, targets }: Slot): string[] {
  if (!input) return [];
  const values =
    input.rules?.values ??
    input.facts?.possibleValues ??
    targets.flatMap(({ owner }) =>
      owner.kind === "enum" ? owner.values.map(({ value }) => value) : [],
    );
  return values.filter((value) => typeof value === "string");
}

/** The logarithm of a size that earns all the points for it. */
const LARGE = 9;

function standingOf({ kind, root }: LinkedHolder): number {
  const logSize = 1 / (root?.obscurity ?? 1) - 1;
  return (
    POINTS.mentions * (root?.fame ?? 0) +
    POINTS.size * Math.min(1, logSize / LARGE) +
    (kind === "resource" ? 0 : POINTS.function) +
    (root?.isSidelined ? POINTS.sidelined : 0)
  );
}

/** From this fame on, a resource's initials also stand for its name within a field's. */
const KNOWN_BY_INITIALS = 0.4;

/** People go on calling a resource what it was called. */
function formerNames({ name, member, root }: LinkedHolder): string[] {
  const others = root?.isSidelined
    ? []
    : member?.aliases?.filter((alias) => !alias.endsWith(`:${name}`));
  return [...new Set(others?.map((alias) => splitToken(alias).name))];
}

const [COMMON_SHARE, MIN_COMMON] = [0.05, 12];

/** A name's last word says what the thing is, however common. */
function commonWordsOf(members: readonly LinkedHolder[]): Set<string> {
  const names = members.filter(({ kind }) => kind === "resource").map(({ name }) => name);
  const uses = groupBy(
    names.flatMap((name) => wordsOf(name).slice(0, -1)),
    foldName,
  );
  const least = Math.max(MIN_COMMON, names.length * COMMON_SHARE);
  return new Set([...uses].flatMap(([word, all]) => (all.length >= least ? [word] : [])));
}

export function phraseIndexOf(index: SearchIndex): PhraseIndex {
  const { glossary, modules } = index;
  const members = membersById(index.roots);
  const standing = new Float32Array(index.holders.length);
  for (const root of index.roots) standing[root.at] = standingOf(root);

  const valueLists: string[][] = [[]];
  const listAt = new Map([["", 0]]);
  const valueListOfSlot = Int32Array.from(index.slots.map(allowedValues), (list) =>
    getOrMake(listAt, list.join("\n"), () => valueLists.push(list) - 1),
  );

  const named = (rows: [string, ...string[]][] = []): Map<string, string[]> =>
    new Map(rows.map(([id, ...names]) => [id, names]));
  const [products, nicknames] = [named(glossary?.products), named(glossary?.nicknames)];
  const abbreviations = [...index.initials].flatMap(([initials, [best]]) =>
    best && (best.root?.fame ?? 0) >= KNOWN_BY_INITIALS && wordsOf(best.name).length > 1
      ? [[initials, best.name]]
      : [],
  );
  const nextTopics = glossary ? textsIn(glossary.topics) : (): string => "";
  return {
    paths: pathTableOf(index),
    thesaurus: thesaurusOf([...SYNONYMS, ...(glossary?.synonyms ?? []), ...abbreviations]),
    valueLists,
    valueListOfSlot,
    values: labelsOf([...valueLists.keys()], (at) => valueLists[at] ?? []),
    products: labelsOf(
      [...modules.names.keys()],
      (at) => products.get(modules.names[at] ?? "") ?? [],
    ),
    nicknames: labelsOf(members, (member) => [
      ...(nicknames.get(member.id) ?? []),
      ...formerNames(member),
    ]),
    topics: labelsOf(members, ({ member }) =>
      [...nextTopics().split(","), ...(member?.terraformName?.split("_").slice(1) ?? [])].filter(
        Boolean,
      ),
    ),
    standing,
    bestStanding: members.reduce((best, { at }) => Math.max(best, standing[at] ?? 0), -Infinity),
    commonWords: commonWordsOf(members),
  };
}
