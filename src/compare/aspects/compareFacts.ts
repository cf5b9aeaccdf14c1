import { ALL_LANGUAGES, BASE_LANGUAGE, isRequiredIn } from "../../languages/naming";
import type { Finding } from "../../model/changes/change";
import type { FactName } from "../../model/fieldFacts";
import { outputOnlyMarker } from "../../model/fieldTree";
import type { Field } from "../../model/types";
import type { Context, Setting } from "../pair/evidence";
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

export function isMarkedOutputOnly(field: Field, { holder }: Setting): boolean {
  return outputOnlyMarker(field, holder === "type") !== undefined;
}

type FactRule = (before: Field, after: Field, context: Context, setting: Setting) => Finding[];

function compareRequired(
  before: Field,
  after: Field,
  context: Context,
  setting: Setting,
): Finding[] {
  const language = (context.knows.python ? ALL_LANGUAGES : [BASE_LANGUAGE]).find(
    (each) => isRequiredIn(each, before) !== isRequiredIn(each, after),
  );
  if (!language) return [];
  const is = isRequiredIn(language, after);
  const onlyIn = language === BASE_LANGUAGE ? undefined : language;
  const rule =
    context.side === "input"
      ? is
        ? "nowRequired"
        : "nowOptional"
      : is
        ? "nowAlwaysPresent"
        : "mayBeAbsent";
  const breaks = rule === "nowRequired" || rule === "mayBeAbsent";
  // Beneath an output-only input it binds only a program that sets that parent, which none should.
  const severity = !breaks ? "safe" : setting.unsettable ? "risky" : "breaking";
  return [finding(severity, { rule, onlyIn }, !is, is)];
}

function compareSecrecy(
  before: Field,
  after: Field,
  context: Context,
  { holder }: Setting,
): Finding[] {
  const isMarked = context.knows[holder === "resource" ? "resourceSecrets" : "nestedSecrets"];
  const isDeclared = bothDeclare("secret", before, after, context);
  const isSecret = ({ secret, rules }: Field): boolean =>
    (isMarked && !!secret) || (isDeclared && !!rules?.secret);
  if (isSecret(before) === isSecret(after)) return [];
  return isSecret(after)
    ? [finding("risky", { rule: "nowSecret" }, false, true)]
    : [finding("risky", { rule: "noLongerSecret" }, true, false)];
}

/** Only the mark's arrival is told: its absence proves nothing. */
function compareReplacement(before: Field, after: Field, context: Context): Finding[] {
  if (before.replaces !== undefined) return [];
  const { knows, marksReplacement, sameOrigin, ownRules } = context;
  if (ownRules.before && before.rules?.replaces) return [];
  const isMarked =
    after.replaces === "sdk" ? sameOrigin : after.replaces && knows.replacement && marksReplacement;
  const isDeclared = after.rules?.replaces && bothDeclare("replaces", before, after, context);
  return isMarked || isDeclared ? [finding("risky", { rule: "nowReplaces" }, false, true)] : [];
}

/** For each level of a field, from the field itself down to its items, whether it rejects Outputs. */
function plainLevels({ plain, type }: Field): boolean[] {
  const levels = [plain === true];
  for (let at = type; at.kind === "array" || at.kind === "map"; at = at.items) {
    levels.push(at.plainItems === true);
  }
  return levels;
}

function comparePlain(before: Field, after: Field, { meansPlain }: Context): Finding[] {
  if (!meansPlain) return [];
  const [was, is] = [plainLevels(before), plainLevels(after)];
  const closed = is.findIndex((plain, level) => plain && was[level] === false);
  if (closed >= 0) {
    return [finding("breaking", { rule: "refusesOutputs", asItems: closed > 0 }, "Input", "plain")];
  }
  const opened = was.findIndex((plain, level) => plain && is[level] === false);
  return opened < 0
    ? []
    : [finding("safe", { rule: "acceptsOutputs", asItems: opened > 0 }, "plain", "Input")];
}

function compareOutputOnly(
  before: Field,
  after: Field,
  context: Context,
  setting: Setting,
): Finding[] {
  const isDeclared = bothDeclare("outputOnly", before, after, context);
  const isMarked = (field: Field): boolean =>
    isMarkedOutputOnly(isDeclared ? field : { ...field, rules: undefined }, setting);
  const [was, is] = [isMarked(before), isMarked(after)];
  if (was === is || setting.unsettable) return [];
  // A field without a description shows neither the docs' marker nor its absence.
  if (!isDeclared && !(is ? before : after).description?.text) return [];
  return is
    ? [finding("risky", { rule: "nowOutputOnly", isDeclared }, false, true)]
    : [finding("safe", { rule: "nowSettable", isDeclared }, true, false)];
}

function ofInputs(rule: FactRule): FactRule {
  return (before, after, context, setting) =>
    context.side === "input" ? rule(before, after, context, setting) : [];
}

/** For what concerns the value that a program gives, which is harmless where it can give none. */
function ofValues(rule: FactRule): FactRule {
  return ofInputs((before, after, context, setting) => {
    const findings = rule(before, after, context, setting);
    const unsettable =
      setting.unsettable ||
      (isMarkedOutputOnly(before, setting) && isMarkedOutputOnly(after, setting));
    return unsettable ? findings.map((found) => ({ ...found, severity: "safe" })) : findings;
  });
}

/** How a change of each fact is judged, in the order in which findings are listed. */
const FACT_RULES: Record<FactName, FactRule[]> = {
  required: [compareRequired],
  // With `required`, so that what changes in both languages is told once.
  requiredInPython: [],
  constant: [compareConstants],
  plain: [ofInputs(comparePlain)],
  default: [ofValues(compareDefaults)],
  environment: [ofValues(compareEnvironment)],
  facts: [ofInputs(compareOutputOnly), ofValues(compareDocumentedValues)],
  replaces: [ofValues(compareReplacement)],
  // The rules that other evidence states too are weighed with it, in the rows around this.
  rules: [compareDeclaredValues, compareLimits, compareDependencies].map(ofValues),
  secret: [compareSecrecy],
  deprecated: [compareDeprecation],
};

const ALL_RULES = Object.values(FACT_RULES).flat();

export const compareFacts: FactRule = (before, after, context, setting) =>
  ALL_RULES.flatMap((rule) => rule(before, after, context, setting));
