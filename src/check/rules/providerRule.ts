import type { RefusalKind } from "../../format/checkReport";
import { spellPath } from "../../languages/names";
import { joinPath, splitId } from "../../model/ids";
import type { Language } from "../../model/language";
import type { Member } from "../../model/member";
import { groupBy } from "../../model/plainData";
import { type BrokenRule, brokenRuleMessage, brokenRules } from "../../model/rules/brokenRules";
import type { TypeTable } from "../../model/types";
import { quoteList } from "../../model/words/quote";
import { boundsText } from "../../model/words/text";
import type { ProgramInputs } from "../../program/programInputs";
import type { Span } from "../../program/span";
import type { Rule } from "../Diagnostic";
import { aboutPlace, type NamedPlace, placeIn, placeText } from "../places";
import { inputMeant } from "./unknownInput";

const KINDS: Record<BrokenRule["rule"], RefusalKind> = {
  conflict: "conflict",
  exactlyOneOf: "unmet-group",
  atLeastOneOf: "unmet-group",
  requiredWith: "unmet-group",
  values: "value-not-allowed",
  range: "value-not-allowed",
  items: "value-not-allowed",
};

/** Where each fault is: at a value, at the later of two keys, or at the block that lacks a key. */
function spansOf(broken: BrokenRule, { settings, blocks }: ProgramInputs): Span[] {
  const [path = ""] = broken.paths;
  switch (broken.rule) {
    case "values":
    case "range":
    case "items": {
      const held = broken.rule === "items" ? "items" : "value";
      return settings
        .filter((one) => one.path === path && one[held] === broken.value)
        .map(({ at }) => at);
    }
    case "conflict":
      return settings
        .filter((one) => !one.within && broken.paths.includes(one.path))
        .map(({ at }) => at)
        .slice(-1);
    case "requiredWith":
      return settings
        .filter((one) => one.path === path)
        .map(({ at }) => at)
        .slice(0, 1);
    default: {
      const parents = broken.paths.map((one) => `${splitId(one).module}.`);
      const around = blocks.filter(
        (block) => block.path === "" || parents.some((one) => one.startsWith(`${block.path}.`)),
      );
      return around.map(({ at }) => at).slice(-1);
    }
  }
}

const isBeneath = (path: string, above: string): boolean =>
  above === "" || path.startsWith(`${above}.`);

/** The inputs as a whole, and then each item of a list or map of blocks, under that list's path. */
function* scopesOf(whole: ProgramInputs): Generator<ProgramInputs & { path: string }> {
  const { settings } = whole;
  yield { ...whole, path: "" };
  const blocksAt = groupBy(whole.blocks, ({ at, path }) => JSON.stringify([at, path]));
  for (const [start, { path, within, at, isOpen }] of settings.entries()) {
    if (!within || isOpen) continue;
    // An item's settings come right after it. The first says whether it has unknown keys too.
    let end = start + 1;
    if (settings[end]?.isOpen && settings[end]?.path === path) end++;
    while (isBeneath(settings[end]?.path ?? "", path)) end++;
    const own = settings.slice(start, end);
    const blocks = own.flatMap((one) => blocksAt.get(JSON.stringify([one.at, one.path])) ?? []);
    if (blocksAt.has(JSON.stringify([at, path]))) yield { path, settings: own, blocks };
  }
}

/** Each broken rule with the inputs that break it. A rule between an item's fields holds within that item. */
function* faultsOf(
  member: Member,
  types: TypeTable,
  whole: ProgramInputs,
): Generator<[BrokenRule, ProgramInputs]> {
  const lists = [
    ...new Set(whole.settings.flatMap(({ path, within }) => (within ? path : []))),
  ].sort();
  // A bridged resource that is given no name gets one, and an input may have a default.
  const implied = member.inputs.flatMap(({ name, type, rules }) => {
    const isNamed = member.kind === "resource" && name === "name" && type.kind === "string";
    return isNamed || rules?.default ? { path: name, isImplied: true } : [];
  });
  // A misspelt key has its own finding.
  for (const block of whole.blocks) {
    for (const meant of block.strays.flatMap(({ key }) => inputMeant(block, key) ?? []))
      implied.push({ path: joinPath(block.path, meant), isImplied: true });
  }
  for (const scope of scopesOf(whole)) {
    for (const broken of brokenRules(member, types, [...scope.settings, ...implied])) {
      const list = lists.findLast((one) => broken.paths.every((path) => isBeneath(path, one)));
      if ((list ?? "") === scope.path) yield [broken, scope];
    }
  }
}

function sentenceOf(broken: BrokenRule, language: Language): string {
  switch (broken.rule) {
    case "values":
      return `The value must be one of ${quoteList(broken.values)}.`;
    case "range":
      return `The value must be ${boundsText(broken.min, broken.max)}.`;
    case "items":
      return `The number of items must be ${boundsText(broken.min, broken.max)}.`;
    default:
      return brokenRuleMessage(broken, (path) => spellPath(path, language));
  }
}

interface Refused {
  place: NamedPlace;
  broken: BrokenRule;
  /** The earlier version from which the rule is borrowed, if so. It may have changed since. */
  asOf?: string;
}

/** A call breaks one of the provider's own rules: a conflict, a group, a list of values or a range. */
export const providerRule: Rule<Refused> = {
  name: "provider-rule",

  *call({ upgrade, subject, use, next }) {
    const { pkg, types } = upgrade.after;
    if (!pkg.rules || !subject.after || use.isUnreached) return;
    const { asOf } = pkg.rules;
    for (const [found, scope] of faultsOf(subject.after, types, next)) {
      // Two inputs conflict only if both are certainly set, and one is missing only if it certainly is.
      const isCertain = (path: string): boolean =>
        scope.settings.some((one) => one.path === path && one.isCertain);
      const broken =
        found.rule === "conflict" ? { ...found, paths: found.paths.filter(isCertain) } : found;
      const { paths } = broken;
      if (broken.rule === "conflict" && paths.length < 2) continue;
      if (broken.rule === "requiredWith" && !isCertain(broken.paths[0])) continue;
      const kind = KINDS[broken.rule];
      const input = placeIn(subject.after, "input", paths[0]);
      const place = kind === "value-not-allowed" ? input : placeIn(subject.after);
      const [severity, about] = [
        asOf === undefined ? "breaking" : "risky",
        aboutPlace(input, subject, kind),
      ] as const;
      for (const span of spansOf(broken, scope))
        yield { span, data: { place, broken, asOf }, severity, about, paths };
    }
  },

  word: ({ place, broken, asOf }, language) =>
    `${placeText(place, language)}: ${sentenceOf(broken, language)}${asOf ? ` That is the rule as of ${asOf}.` : ""}`,
};
