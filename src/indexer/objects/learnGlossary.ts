import { withoutApiVersion, type StoredGlossary } from "../../format/glossary";
import { TextColumnWriter } from "../../format/graph/textColumn";
import type { KnownWords } from "../../model/knownWords";
import type { Member } from "../../model/member";
import { groupBy } from "../../model/plainData";
import { foldName } from "../../model/words/nameForms";
import { compareText } from "../../model/words/text";

// A package does not name its products, but its docs let them slip. In the module `container`:
//   "Manages a Google Kubernetes Engine cluster", with a link to …/kubernetes-engine/docs
// The link's section says which capitalised words are the product: "Kubernetes Engine".

/** What one member's docs give away. */
export interface Clues {
  /** The first folder of each link. */
  sections: string[];
  /** Runs of capitalised words. */
  titles: string[];
  /** The ids of the members that its examples create or call. */
  uses: string[];
}

const SECTION = /https:\/\/[\w.-]+\/(?!docs\/)([a-z][a-z\d-]{1,40})\//g;
const TITLE = /\b[A-Z][A-Za-z\d/]+(?: [A-Z][A-Za-z\d/]+)*/g;
const CALL = /[ (]\w+\.(\w+(?:\.\w+)+?)(?:Output)?\(/g;
const OPENING_LENGTH = 1000;

const distinct = (text: string, pattern: RegExp): string[] => [
  ...new Set(Array.from(text.matchAll(pattern), (match) => match[1] ?? match[0])),
];

export function cluesOf({
  description,
  examples,
}: Pick<Member, "description" | "examples">): Clues {
  const opening = description?.text.slice(0, OPENING_LENGTH) ?? "";
  return {
    sections: distinct(opening, SECTION),
    titles: distinct(opening, TITLE),
    uses: distinct(examples?.map(({ body }) => body.text).join("\n") ?? "", CALL),
  };
}

interface Documented extends Pick<Member, "id" | "module"> {
  clues: Clues;
}

/** The commonest first. */
function tally(texts: readonly string[]): [text: string, count: number][] {
  return [...groupBy(texts, (text) => text)]
    .map(([text, all]): [string, number] => [text, all.length])
    .sort((a, b) => b[1] - a[1] || compareText(a[0], b[0]));
}

/** Two letters are the initials of too many titles. */
const MIN_INITIALS = 3;

/** The runs of a title's words that spell a key, or whose initials do: "Elastic Container Registry". */
function spellingsIn(title: string, key: string): string[] {
  const words = title.split(" ");
  const initials = words.map((word) => word.charAt(0).toLowerCase()).join("");
  const start = key.length < MIN_INITIALS ? -1 : initials.indexOf(key);
  if (start >= 0) return [words.slice(start, start + key.length).join(" ")];
  if (!foldName(title).includes(key)) return [];
  return words
    .flatMap((_, from) =>
      words.slice(from).map((_, n) => words.slice(from, from + n + 1).join(" ")),
    )
    .filter((run) => foldName(run) === key);
}

/** A section is the whole module's where at least half of the members that link anywhere link to it. */
function sharedSections(members: readonly Documented[]): string[] {
  const linking = members.filter(({ clues }) => clues.sections.length > 0);
  return tally(linking.flatMap(({ clues }) => clues.sections))
    .filter(([, count]) => count * 2 >= linking.length)
    .map(([section]) => section);
}

/** How the docs spell a module's name, or else the section that is its alone. */
function learnProduct(keys: readonly string[], members: readonly Documented[]): string | undefined {
  const titles = members.flatMap(({ clues }) => clues.titles);
  for (const key of keys) {
    const spellings = tally(titles.flatMap((title) => spellingsIn(title, key)));
    // Generated docs run a name together, so a spelling with spaces is the one that a person wrote.
    const [name] = spellings.find(([text]) => text.includes(" ")) ?? spellings[0] ?? [];
    if (name !== undefined) return name;
  }
  return undefined;
}

/** `members` are sorted by id. */
export function learnGlossary(members: readonly Documented[], known: KnownWords): StoredGlossary {
  const modules = [...groupBy(members, ({ module }) => module)].filter(([module]) => module !== "");
  const sections = new Map(modules.map(([module, own]) => [module, sharedSections(own)]));
  const sharers = new Map(tally([...sections.values()].flat()));
  const listed = new Map(known.products?.map(([module, ...names]) => [module, names]));
  const products = modules.flatMap(([module, own]): NonNullable<KnownWords["products"]> => {
    const unversioned = withoutApiVersion(module);
    const alone = sections.get(module)?.filter((section) => sharers.get(section) === 1) ?? [];
    const learnt = learnProduct([unversioned, ...alone].map(foldName), own);
    const names = new Set([
      ...(listed.get(module) ?? listed.get(unversioned) ?? []),
      ...(learnt ? [learnt] : []),
    ]);
    return names.size > 0 ? [[module, ...names]] : [];
  });

  const mentions = new Map(
    tally(members.flatMap(({ id, clues }) => clues.uses.filter((used) => used !== id))),
  );
  const ids = new Set(members.map(({ id }) => id));
  const topics = new TextColumnWriter();
  for (const { module, clues } of members) {
    const all = new Set([...(sections.get(module) ?? []), ...clues.sections]);
    topics.add([...all].filter((section) => foldName(section) !== module).join());
  }
  return {
    ...known,
    products,
    nicknames: known.nicknames?.filter(([id]) => ids.has(id)),
    mentions: members.map(({ id }) => mentions.get(id) ?? 0),
    topics: topics.column,
  };
}
