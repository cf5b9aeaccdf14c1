import type { Difference } from "../../model/changes/change";
import type { FactName } from "../../model/fieldFacts";
import { outputOnlyMarker } from "../../model/fieldTree";
import { BASE_LANGUAGE } from "../../model/language";
import { isRequiredIn, type Field } from "../../model/types";
import type { Context, HolderContext } from "../pair/evidence";
import { compareDefaults } from "./compareDefaults";
import { compareDependencies } from "./compareDependencies";
import { compareDeprecation } from "./compareDocs";
import {
  compareConstants,
  compareDeclaredValues,
  compareDocumentedValues,
  compareEnvironment,
  compareLimits,
} from "./compareValues";
import { bothDeclare } from "./declared";
import { finding } from "./finding";

export function isMarkedOutputOnly(field: Field, { holder }: HolderContext): boolean {
  return outputOnlyMarker(field, holder === "type") !== undefined;
}

type FactComparer = (
  before: Field,
  after: Field,
  context: Context,
  setting: HolderContext,
) => Difference[];

function compareRequired(
  before: Field,
  after: Field,
  context: Context,
  setting: HolderContext,
): Difference[] {
  const { languages, requiredArguments } = context.knows;
  const isArgument = setting.holder === "function" && context.side === "input";
  if (isArgument && requiredArguments === false) return [];
  const { onlyTypeScript, side } = context;
  if (onlyTypeScript && setting.holder === "type") {
    // Only TypeScript marks many nested outputs as required, and only it lets a function's blocks
    // leave out the fields that are results.
    const { required } = { before, after }[onlyTypeScript];
    if (side === "output" ? required : setting.inFunction && !required) return [];
  }
  const language = (languages.length > 0 ? languages : [BASE_LANGUAGE]).find(
    (each) => isRequiredIn(each, before) !== isRequiredIn(each, after),
  );
  if (!language) return [];
  const is = isRequiredIn(language, after);
  const onlyIn = language === BASE_LANGUAGE ? undefined : language;
  const what =
    context.side === "input"
      ? is
        ? "nowRequired"
        : "nowOptional"
      : is
        ? "nowAlwaysPresent"
        : "mayBeAbsent";
  const breaks = what === "nowRequired" || what === "mayBeAbsent";
  // Beneath an output-only input, the change affects only a program that sets that parent, which
  // none should.
  const severity = !breaks ? "safe" : setting.unsettable ? "risky" : "breaking";
  return [finding(severity, { what, onlyIn }, !is, is)];
}

function compareSecrecy(
  before: Field,
  after: Field,
  context: Context,
  { holder }: HolderContext,
): Difference[] {
  const isMarked = context.knows[holder === "resource" ? "resourceSecrets" : "nestedSecrets"];
  const isDeclared = bothDeclare("secret", before, after, context);
  const isSecret = ({ secret, rules }: Field): boolean =>
    (isMarked && !!secret) || (isDeclared && !!rules?.secret);
  if (isSecret(before) === isSecret(after)) return [];
  return isSecret(after)
    ? [finding("risky", { what: "nowSecret" }, false, true)]
    : [finding("risky", { what: "noLongerSecret" }, true, false)];
}

/** Only a new replacement mark is reported, since a mark's absence proves nothing. */
function compareReplacement(before: Field, after: Field, context: Context): Difference[] {
  if (before.replaces !== undefined) return [];
  const { knows, marksReplacement, sameOrigin, ownRules } = context;
  if (ownRules.before && before.rules?.replaces) return [];
  const isMarked =
    after.replaces === "sdk" ? sameOrigin : after.replaces && knows.replacement && marksReplacement;
  const isDeclared = after.rules?.replaces && bothDeclare("replaces", before, after, context);
  if (isMarked || isDeclared) return [finding("risky", { what: "nowReplaces" }, false, true)];
  const when = after.rules?.replacesWhen;
  const [was, isKnown] = [
    before.rules?.replacesWhen,
    bothDeclare("replaces", before, after, context) &&
      bothDeclare("replacesWhen", before, after, context),
  ];
  // "Sometimes" may already have covered the new condition.
  const isNew = when !== undefined && isKnown && was !== when && was !== "sometimes";
  return isNew ? [finding("risky", { what: "nowReplaces", when }, was ?? false, when)] : [];
}

/** For each level of a field, from the field itself down to its items, whether it rejects Outputs. */
function plainLevels({ plain, type }: Field): boolean[] {
  const levels = [plain === true];
  for (let at = type; at.kind === "array" || at.kind === "map"; at = at.items) {
    levels.push(at.plainItems === true);
  }
  return levels;
}

function comparePlain(before: Field, after: Field, { meansPlain }: Context): Difference[] {
  if (!meansPlain) return [];
  const [was, is] = [plainLevels(before), plainLevels(after)];
  const closed = is.findIndex((plain, level) => plain && was[level] === false);
  if (closed >= 0) {
    return [finding("breaking", { what: "refusesOutputs", asItems: closed > 0 }, "Input", "plain")];
  }
  const opened = was.findIndex((plain, level) => plain && is[level] === false);
  return opened < 0
    ? []
    : [finding("safe", { what: "acceptsOutputs", asItems: opened > 0 }, "plain", "Input")];
}

function compareOutputOnly(
  before: Field,
  after: Field,
  context: Context,
  setting: HolderContext,
): Difference[] {
  const isDeclared = bothDeclare("outputOnly", before, after, context);
  const isMarked = (field: Field): boolean =>
    isMarkedOutputOnly(isDeclared ? field : { ...field, rules: undefined }, setting);
  const [was, is] = [isMarked(before), isMarked(after)];
  if (was === is || setting.unsettable) return [];
  // A field without a description shows neither the docs' marker nor its absence.
  if (!isDeclared && !(is ? before : after).description?.text) return [];
  return is
    ? [finding("risky", { what: "nowOutputOnly", isDeclared }, false, true)]
    : [finding("safe", { what: "nowSettable", isDeclared }, true, false)];
}

function ofInputs(rule: FactComparer): FactComparer {
  return (before, after, context, setting) =>
    context.side === "input" ? rule(before, after, context, setting) : [];
}

/** Wraps a comparer of an input's value. Its findings are safe where the input cannot be set. */
function ofValues(rule: FactComparer): FactComparer {
  return ofInputs((before, after, context, setting) => {
    const findings = rule(before, after, context, setting);
    const unsettable =
      setting.unsettable ||
      (isMarkedOutputOnly(before, setting) && isMarkedOutputOnly(after, setting));
    return unsettable ? findings.map((found) => ({ ...found, severity: "safe" })) : findings;
  });
}

/** How a change of each fact is judged, in the order in which findings are listed. */
const FACT_COMPARERS: Record<FactName, FactComparer[]> = {
  required: [compareRequired],
  // Compared with `required`, so that a change in every language is reported once.
  requiredIn: [],
  constant: [compareConstants],
  plain: [ofInputs(comparePlain)],
  default: [ofValues(compareDefaults)],
  environment: [ofValues(compareEnvironment)],
  facts: [ofInputs(compareOutputOnly), ofValues(compareDocumentedValues)],
  replaces: [ofValues(compareReplacement)],
  // Rules that the schema or docs state too are weighed with those, in the rows around this.
  rules: [compareDeclaredValues, compareLimits, compareDependencies].map(ofValues),
  secret: [compareSecrecy],
  deprecated: [compareDeprecation],
};

const ALL_COMPARERS = Object.values(FACT_COMPARERS).flat();

const compareAll: FactComparer = (before, after, context, setting) =>
  ALL_COMPARERS.flatMap((compare) => compare(before, after, context, setting));

/**
 * A rule that changed in a release between the two versions still counts, even if the field has
 * been reworded since and so the rule is only `lastKnown`.
 */
export const compareFacts: FactComparer = (before, after, context, setting) => {
  const found = compareAll(before, after, context, setting);
  const rules = context.ownRules.after && after.rules?.lastKnown;
  if (!rules) return found;
  const earlier = compareAll(before, { ...after, rules }, context, setting);
  return [...earlier, ...found.filter(({ kind }) => !earlier.some((one) => one.kind === kind))];
};
