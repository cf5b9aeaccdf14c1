import { lineageOf } from "../../model/fieldTree";
import { foldName } from "../../model/words/nameForms";
import type { LinkedHolder } from "../index/linkedGraph";
import type { SearchIndex } from "../index/searchIndex";
import { allowsDeprecation, allowsSubject, type Filters } from "../query/filters";
import { otherNumbers } from "../query/spelling";
import { fieldResult } from "../rank/fieldResult";
import { ownerOf, type PastedResource, type SearchResult } from "../results";
import { MARKERS, type Step } from "./lines";
import { packageOfToken } from "./packagesIn";
import type { Mention, MentionedField } from "./readPaste";
import { forcingOf, resolveFields, type MemberPath, type ResolvedField } from "./resolveMention";

export interface PasteSetting {
  index: SearchIndex;
  filters: Filters;
  /** By holder: how likely a member is meant, other things being equal. */
  standing: () => Float32Array;
  placeOfClass: (name: string) => MemberPath | undefined;
}

export interface PasteAnswer {
  results: SearchResult[];
  resources: PastedResource[];
  /** How many fields the text names, apart from those that it names by their class. */
  fieldCount: number;
  /** Tokens that the version lacks, whether they are of its package or of another. */
  strangers: string[];
  /** The text with nothing left of it but the package's own names. It gives the same results. */
  shareable: string;
}

interface Resolved {
  place: MemberPath;
  mention: Mention;
  fields: ResolvedField[];
}

/** How many members may stand in for one that the text does not name, and how many are tried. */
const MAX_GUESSES = 3;
const MAX_TRIED = 12;

/** The members that have the most of some fields. */
function guessPlaces({ index, standing }: PasteSetting, mention: Mention): Resolved[] {
  const votes = new Map<LinkedHolder, number>();
  const keys = mention.fields.flatMap(({ path, isGuess }) =>
    path.split(/[.[]/, isGuess ? 2 : 1).map(foldName),
  );
  // Only a resource is previewed.
  const isPreview = mention.fields.some(({ step }) => step);
  for (const key of new Set(keys.filter(Boolean))) {
    const names = [key, ...otherNumbers(key)].flatMap((form) => index.fieldNames.withKey(form));
    const holders = names
      .flatMap((name) => index.slotsByName[name] ?? [])
      .map(({ holder }) => holder);
    for (const holder of new Set(holders))
      if (isPreview ? holder.kind === "resource" : holder.member)
        votes.set(holder, (votes.get(holder) ?? 0) + 1);
  }
  const points = standing();
  const tried = [...votes]
    .sort(([a, x], [b, y]) => y - x || (points[b.at] ?? 0) - (points[a.at] ?? 0))
    .slice(0, MAX_TRIED)
    .map(([root]): Resolved => {
      const place = { root, path: "" };
      return { place, mention, fields: resolveFields(index, place, mention.fields) };
    });
  const most = Math.max(1, ...tried.map(({ fields }) => fields.length));
  return tried.filter(({ fields }) => fields.length === most).slice(0, MAX_GUESSES);
}

function resolve(setting: PasteSetting, mention: Mention): Resolved[] {
  const { index } = setting;
  const { token, className } = mention;
  if (token === undefined && className === undefined) return guessPlaces(setting, mention);
  const root = token === undefined ? undefined : index.memberOfToken(token);
  const place =
    className === undefined ? root && { root, path: "" } : setting.placeOfClass(className);
  if (!place) return [];
  const ofClass: MentionedField[] = place.path === "" ? [] : [{ path: place.path }];
  return [{ place, mention, fields: resolveFields(index, place, [...ofClass, ...mention.fields]) }];
}

const marked = (step: Step | undefined, text: string): string =>
  `${(step ? MARKERS[step] : "").padEnd(2)} ${text}`;

function shareableOf({ place, mention, fields }: Resolved): string[] {
  const isNamed = (mention.token ?? mention.className) !== undefined;
  const header = marked(mention.step, place.root.member?.token ?? "");
  return [...(isNamed ? [header] : []), ...fields.map(({ node, step }) => marked(step, node.path))];
}

export function answerPaste(setting: PasteSetting, mentions: readonly Mention[]): PasteAnswer {
  const { index, filters } = setting;
  const byMention = mentions.map((mention) => resolve(setting, mention));
  const results: SearchResult[] = [];
  const resources = byMention
    .flat()
    .map(({ place: { root }, mention, fields }, at): PastedResource => {
      const { token, className, name, step } = mention;
      const owner = ownerOf(root, index.info.name);
      const allows = (isField: boolean): boolean => allowsSubject(filters, { ...owner, isField });
      const isGuess = (token ?? className) === undefined;
      const own = { match: "exact", inContext: false } as const;
      if (!isGuess && allows(false) && allowsDeprecation(filters, owner.deprecated === true)) {
        results.push({ owner, path: "", ...own, pasted: { at, step } });
      }
      const changes = fields.flatMap((field) => {
        const forces = step === "replace" ? forcingOf(index, field, fields) : undefined;
        const names = lineageOf(field.node).map(({ field }) =>
          index.fieldNames.positionOf(field.name),
        );
        const result = allows(true) ? fieldResult(index, root, names, filters) : undefined;
        if (result) results.push({ ...result, ...own, pasted: { at, step: field.step, forces } });
        return forces ? [{ path: field.node.path, forces }] : [];
      });
      return { member: owner.id, name, step, isGuess, changes };
    });

  const strangers = mentions.flatMap(({ token }, at) =>
    token !== undefined && byMention[at]?.length === 0 && packageOfToken(token) !== undefined
      ? [token]
      : [],
  );
  const shareable = byMention.flatMap(([first]) => (first ? shareableOf(first) : [])).join("\n");
  const fieldCount = byMention.flatMap(
    ([first]) => first?.fields.filter(({ node }) => node.path !== first.place.path) ?? [],
  ).length;
  return { results, resources, fieldCount, strangers: [...new Set(strangers)], shareable };
}
