import type { Finding } from "../../model/change";
import type { FactName } from "../../model/fieldFacts";
import { outputOnlyMarker } from "../../model/fieldTree";
import { ALL_LANGUAGES, BASE_LANGUAGE, isRequiredIn } from "../../model/languages";
import type { Field } from "../../model/types";
import type { Context } from "../pair/evidence";
import { compareDeprecation } from "./compareDocs";
import {
  compareConstants,
  compareDefaults,
  compareDocumentedValues,
  compareEnvironment,
} from "./compareValues";
import { finding } from "./finding";

/** Where a list of fields stands. */
export interface Setting {
  holder: "resource" | "function" | "type";
  /** Beneath an input that both versions document as output-only. */
  unsettable: boolean;
}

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
  { knows }: Context,
  { holder }: Setting,
): Finding[] {
  const known = holder === "resource" ? knows.resourceSecrets : knows.nestedSecrets;
  if (!known || before.secret === after.secret) return [];
  return after.secret
    ? [finding("risky", { rule: "nowSecret" }, false, true)]
    : [finding("risky", { rule: "noLongerSecret" }, true, false)];
}

/** Only the mark's arrival is told: its absence proves nothing. */
function compareReplacement(before: Field, after: Field, context: Context): Finding[] {
  if (before.replaces !== undefined || after.replaces === undefined) return [];
  const { knows, marksReplacement, sameOrigin } = context;
  const known = after.replaces === "sdk" ? sameOrigin : knows.replacement && marksReplacement;
  return known ? [finding("risky", { rule: "nowReplaces" }, false, true)] : [];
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

/** A field without a description shows neither the marker nor its absence. */
function compareOutputOnly(before: Field, after: Field, _: Context, setting: Setting): Finding[] {
  const [was, is] = [isMarkedOutputOnly(before, setting), isMarkedOutputOnly(after, setting)];
  if (was === is || setting.unsettable || !(is ? before : after).description?.text) return [];
  return is
    ? [finding("risky", { rule: "nowOutputOnly" }, false, true)]
    : [finding("safe", { rule: "nowSettable" }, true, false)];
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
  rules: [],
  secret: [compareSecrecy],
  deprecated: [compareDeprecation],
};

const ALL_RULES = Object.values(FACT_RULES).flat();

export const compareFacts: FactRule = (before, after, context, setting) =>
  ALL_RULES.flatMap((rule) => rule(before, after, context, setting));
