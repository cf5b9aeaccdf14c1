import { foldName } from "../../model/words/nameForms";
import type { Dictionary } from "../index/Dictionary";
import type { LinkedHolder } from "../index/linkedGraph";
import type { SearchIndex } from "../index/searchIndex";
import { withoutSdkSuffix, type Term } from "../query/parseQuery";
import { COST } from "../rank/costs";
import type { OwnMatch } from "./matchName";

const exactMatch = (holder: LinkedHolder, cost: number): HolderMatch => ({
  holder,
  kind: "exact",
  cost,
});

/**
 * The holders that a term names other than by a member's own name: a type or an Args class, a
 * function's Output form, a module and name run together, or a Terraform name.
 */
export function matchOtherNames(index: SearchIndex, term: Term): HolderMatch[] {
  const bareKey = foldName(withoutSdkSuffix(term.text));
  const hasSuffix = bareKey !== term.key;
  const members = (names: Dictionary, key: string): LinkedHolder[] =>
    names.withKey(key).flatMap((at) => (index.roots[at]?.member ? [index.roots[at]] : []));
  // In lower case a word is far likelier a field's name than a class's.
  const typeKeys = /^\p{Lu}/u.test(term.text) ? new Set([term.key, bareKey]) : [];
  const byClass = [...typeKeys]
    .flatMap((key) => index.typeNames.withKey(key))
    .flatMap((at) => index.types[at] ?? [])
    .concat(hasSuffix ? members(index.rootNames, bareKey) : []);
  return [
    ...matchTerraformName(index, term.text),
    ...members(index.rootIds, term.key).map((holder) => exactMatch(holder, 0)),
    ...byClass.map((holder) => exactMatch(holder, COST.byClassName)),
  ];
}

export interface HolderMatch {
  holder: LinkedHolder;
  kind: OwnMatch["kind"];
  cost: number;
}

const TERRAFORM_NAME = /^([a-z0-9]+)_([a-z0-9_]+)$/;

/** Undefined where the name does not fit the member, and otherwise lower the better it fits. */
function doubtOf(moduleKey: string, nameKey: string, words: readonly string[]): number | undefined {
  const whole = words.join("");
  if (!whole.endsWith(nameKey)) return undefined;
  const before = whole.slice(0, whole.length - nameKey.length);
  if (before === moduleKey) return 1;
  if (whole === moduleKey || `${before}s` === moduleKey) return 2;
  if (before === "") return 3;
  if (!words.some((_, at) => words.slice(at).join("") === nameKey)) return undefined;
  const related = moduleKey !== "" && (before.includes(moduleKey) || moduleKey.includes(before));
  // The more of the name the member accounts for, the likelier it is meant.
  return (related ? 4 : 8) + (4 * before.length) / whole.length;
}

function guess(index: SearchIndex, words: readonly string[]): HolderMatch[] {
  const whole = words.join("");
  const matches = index.roots.flatMap((holder, at): HolderMatch[] => {
    if (!holder.member) return [];
    const moduleKey = index.modules.keys[holder.moduleAt] ?? "";
    const ownKey = index.rootNames.keys[at] ?? "";
    const nameKey = holder.kind === "function" ? ownKey.replace(/^get/, "") : ownKey;
    const doubt = doubtOf(moduleKey, nameKey, words);
    if (doubt !== undefined) return [{ holder, kind: "guess", cost: doubt * COST.terraformDoubt }];
    const isBegun = [moduleKey, moduleKey.replace(/s$/, "")].some((start) =>
      (start + nameKey).startsWith(whole),
    );
    return isBegun ? [{ holder, kind: "guess", cost: COST.prefix }] : [];
  });
  // Where the module fits too, members that only share the name's end would be noise.
  const isSure = ({ cost }: HolderMatch): boolean => cost <= 2 * COST.terraformDoubt;
  return matches.some(isSure)
    ? matches.filter((m) => isSure(m) || m.cost === COST.prefix)
    : matches;
}

function isOwnPrefix({ info, glossary }: SearchIndex, prefix: string | undefined): boolean {
  return (
    prefix !== undefined && (prefix === foldName(info.name) || prefix === glossary?.terraformPrefix)
  );
}

/** Whether a text is written as this provider's Terraform names are, and is no field's name. */
export function isTerraformName(index: SearchIndex, text: string): boolean {
  const prefix = TERRAFORM_NAME.exec(text)?.[1];
  if (prefix === undefined) return false;
  if (index.terraformNames.positionOf(text) >= 0) return true;
  return isOwnPrefix(index, prefix) && index.fieldNames.containing(foldName(text)).length === 0;
}

/** The members and types that a name in code stands for exactly, the likeliest first. */
export function holdersOfClass(index: SearchIndex, text: string): LinkedHolder[] {
  const names = text.split(".");
  const name = names.pop() ?? "";
  const isTerraform = isTerraformName(index, name);
  const bare = foldName(withoutSdkSuffix(name));
  const holders = isTerraform
    ? matchTerraformName(index, name).flatMap(({ holder, kind }) =>
        kind === "prefix" ? [] : [holder],
      )
    : [...new Set([foldName(name), bare])].flatMap((key) => [
        ...index.rootNames.withKey(key).flatMap((at) => index.roots[at] ?? []),
        ...index.typeNames.withKey(key).flatMap((at) => index.types[at] ?? []),
      ]);
  const qualifiers = names.map(foldName).filter((key) => !/^(?:in|out)puts$/.test(key));
  const fits = ({ kind, module }: LinkedHolder): boolean => {
    if (isTerraform) return (kind === "function") === qualifiers.includes("data");
    if (qualifiers.length === 0) return true;
    return module === ""
      ? qualifiers.at(-1) !== "pulumi"
      : qualifiers.join("").includes(foldName(module));
  };
  // A snake-case word that is no Terraform name is a field's, unless it is a function's.
  const isClass = isTerraform || /^(?:[A-Z]|get)/.test(name);
  return isClass ? holders.filter(fits).sort((a, b) => a.leastCost - b.leastCost) : [];
}

/** The members that a Terraform name stands for: by their exact names, or else by module and name. */
export function matchTerraformName(index: SearchIndex, text: string): HolderMatch[] {
  const [, provider, rest] = TERRAFORM_NAME.exec(text) ?? [];
  if (provider === undefined || rest === undefined) return [];
  const isBegun = index.terraformNames.containing(foldName(text)).length > 0;
  const known = (isBegun ? index.roots : [])
    .filter((holder) => holder.member?.terraformName?.startsWith(text))
    .map((holder): HolderMatch => {
      const kind = holder.member?.terraformName === text ? "exact" : "prefix";
      return { holder, kind, cost: COST[kind] };
    });
  if (known.length > 0) return known;
  return isOwnPrefix(index, provider) ? guess(index, rest.split("_")) : [];
}
