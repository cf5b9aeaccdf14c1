import type { Language } from "../model/language";
import { type Diagnostic, isFinding, type Rule, type Sites, type Visitors } from "./Diagnostic";
import { changed } from "./rules/changed";
import { deprecated } from "./rules/deprecated";
import { missingInput } from "./rules/missingInput";
import { movedArgument } from "./rules/movedArgument";
import { nameGone } from "./rules/nameGone";
import { notShown } from "./rules/notShown";
import { optionPath } from "./rules/optionPath";
import { outputOnly } from "./rules/outputOnly";
import { providerRule } from "./rules/providerRule";
import { unknownInput } from "./rules/unknownInput";
import { unknownName } from "./rules/unknownName";
import { wrongShape } from "./rules/wrongShape";

/** Findings on one line keep this order. */
const CHECK_RULES: readonly Rule[] = [
  changed,
  outputOnly,
  deprecated,
  unknownInput,
  missingInput,
  movedArgument,
  wrongShape,
  providerRule,
  optionPath,
  nameGone,
  unknownName,
  notShown,
];

/** Asks every rule about one place. */
export function askRules<Kind extends keyof Sites>(kind: Kind, site: Sites[Kind]): Diagnostic[] {
  return CHECK_RULES.flatMap((rule) => {
    const visitors: Visitors<unknown> = rule;
    return Array.from(visitors[kind]?.(site) ?? [], (report) => ({ ...report, rule: rule.name }));
  });
}

const BY_NAME = new Map(CHECK_RULES.map((rule) => [rule.name, rule]));

/** Words all the rules' findings on one place and field as one message, naming the field once. */
export function wordDiagnostic(diagnostic: Diagnostic, language: Language): string {
  const [first = "", ...others] = [
    diagnostic,
    ...(isFinding(diagnostic) ? (diagnostic.also ?? []) : []),
  ].map(({ rule, data }) => BY_NAME.get(rule)?.word(data, language) ?? rule);
  return [first, ...others.map((message) => message.replace(/^.*?`: /, ""))].join(" ");
}
