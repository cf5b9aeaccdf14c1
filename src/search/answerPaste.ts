import { lineageOf, nearestNode, rootNodes, type FieldNode } from "../model/fieldTree";
import { foldName } from "../model/words/nameForms";
import { wantsRules } from "../preview/explain/errors";
import { explainPaste } from "../preview/explain/explainPaste";
import { resolveFields, type MemberPath, type Subject } from "../preview/explain/resolveFields";
import type { PastedResource } from "../preview/explanation";
import { OTHER_TOKEN, type Mention, type MentionedField, type Paste } from "../preview/mention";
import { outlineOf } from "../preview/outline";
import { packageOfToken } from "../preview/packagesIn";
import type { SearchAnswer } from "./answer";
import type { LinkedHolder } from "./index/linkedGraph";
import type { SearchIndex } from "./index/searchIndex";
import { allowsDeprecation, allowsSubject, type Filters } from "./query/filters";
import { otherNumbers } from "./query/spelling";
import { fieldResult } from "./rank/fieldResult";
import { ownerOf, type SearchResult } from "./results";

export interface PasteSetting {
  index: SearchIndex;
  filters: Filters;
  /** By holder: how likely a member is meant, other things being equal. */
  standing: () => Float32Array;
  holderOfClass: (name: string) => LinkedHolder | undefined;
}

export interface PasteAnswer extends Required<
  Pick<SearchAnswer, "results" | "resources" | "strangers" | "shareable" | "wants">
> {
  /** How many fields the text names, apart from those that it names by their class. */
  fieldCount: number;
}

interface RootedSubject extends Subject {
  root?: LinkedHolder;
}

function subjectAt(
  index: SearchIndex,
  mention: Mention,
  root: LinkedHolder,
  path = "",
): RootedSubject[] {
  if (!root.member) return [];
  const place: MemberPath = { member: root.member, path };
  const ofClass: MentionedField[] = path === "" ? [] : [{ path }];
  const fields = resolveFields(place, [...ofClass, ...mention.fields], index.typeTable);
  return [{ mention, root, place, fields }];
}

/** How many members may stand in for one that the text does not name, and how many are tried. */
const MAX_GUESSES = 3;
const MAX_TRIED = 12;

/** The members that have the most of some fields. */
function guessSubjects({ index, standing }: PasteSetting, mention: Mention): RootedSubject[] {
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
    .flatMap(([root]) => subjectAt(index, mention, root));
  const most = Math.max(1, ...tried.map(({ fields }) => fields.length));
  return tried.filter(({ fields }) => fields.length === most).slice(0, MAX_GUESSES);
}

/** A type stands for the field at the end of the shortest way to it. */
function subjectOfClass(
  index: SearchIndex,
  mention: Mention,
  holder: LinkedHolder | undefined,
): RootedSubject[] {
  const names: string[] = [];
  for (let at = holder; at;) {
    if (at.root) return subjectAt(index, mention, at, names.join("."));
    const [nearest] = at.parents.toSorted((a, b) => a.holder.leastCost - b.holder.leastCost);
    names.unshift(nearest?.row.field.name ?? "");
    at = nearest?.holder;
  }
  return [];
}

function subjectsOf(setting: PasteSetting, mention: Mention, hasPreview: boolean): RootedSubject[] {
  const { index } = setting;
  const { token, className, step, complaints } = mention;
  if (className !== undefined)
    return subjectOfClass(index, mention, setting.holderOfClass(className));
  // A log's own lines around a preview name no resource.
  if (token === undefined)
    return hasPreview && !mention.fields.some((field) => field.step)
      ? []
      : guessSubjects(setting, mention);
  const root = index.memberOfToken(token);
  if (root) return subjectAt(index, mention, root);
  // The stack has an error whenever anything in it has.
  const isStack = token === "pulumi:pulumi:Stack";
  const matters = isStack ? step === "delete" : step !== undefined || complaints.length > 0;
  return matters ? [{ mention, place: undefined, fields: [] }] : [];
}

function resultsOf(
  { index, filters }: PasteSetting,
  subject: RootedSubject,
  resource: PastedResource,
  at: number,
): SearchResult[] {
  const { root, place, fields } = subject;
  if (!root || !place) return [];
  const owner = ownerOf(root, index.info.name);
  const allows = (isField: boolean): boolean => allowsSubject(filters, { ...owner, isField });
  const own = { match: "exact", inContext: false } as const;
  const isListed =
    !resource.isGuess && allows(false) && allowsDeprecation(filters, owner.deprecated === true);
  const forcing = new Map(resource.changes.map(({ path, forces }) => [path, forces]));
  const ofFields = (allows(true) ? fields : []).flatMap(({ node, step }) => {
    const names = lineageOf(node).map(({ field }) => index.fieldNames.positionOf(field.name));
    const result = fieldResult(index, root, names, filters);
    return result
      ? [{ ...result, ...own, pasted: { at, step, forces: forcing.get(node.path) } }]
      : [];
  });
  return isListed
    ? [{ owner, path: "", ...own, pasted: { at, step: resource.step } }, ...ofFields]
    : ofFields;
}

/** The field that an error means is listed too, although the text misspells it. */
function addMeantFields(
  { typeTable }: SearchIndex,
  { place, fields }: Subject,
  { errors }: PastedResource,
): void {
  for (const { path } of errors) {
    const node: FieldNode | undefined =
      place && nearestNode(rootNodes(place.member, "input"), path, typeTable);
    if (node && !fields.some((field) => field.node.path === node.path))
      fields.push({ node, step: undefined, lines: [] });
  }
}

/** Finds the members that a pasted text means, and lists them with their fields. */
export function answerPaste(setting: PasteSetting, paste: Paste): PasteAnswer {
  const { index } = setting;
  const hasPreview = paste.mentions.some(({ token, step }) => token && step);
  const subjects = paste.mentions.flatMap((mention) => subjectsOf(setting, mention, hasPreview));
  const resources = explainPaste(subjects, paste, {
    types: index.typeTable,
    knows: index.info.knows,
  });
  const pairs = subjects.map((subject, at) => [subject, resources[at] as PastedResource] as const);
  for (const [subject, resource] of pairs) addMeantFields(index, subject, resource);
  // Of the guesses for one mention, the first stands for all.
  const distinct = pairs.filter(([{ mention }], at) => mention !== subjects[at - 1]?.mention);
  const strangers = paste.mentions.flatMap(({ token }) =>
    token && token !== OTHER_TOKEN && !index.memberOfToken(token) && packageOfToken(token)
      ? [token]
      : [],
  );
  return {
    results: pairs.flatMap(([subject, resource], at) => resultsOf(setting, subject, resource, at)),
    resources,
    fieldCount: distinct.flatMap(([{ fields, place }]) =>
      fields.filter(({ node }) => node.path !== place?.path),
    ).length,
    strangers: [...new Set(strangers)],
    shareable: distinct.flatMap(([subject, resource]) => outlineOf(subject, resource)).join("\n"),
    wants: resources.some(wantsRules) ? ["rules"] : [],
  };
}
