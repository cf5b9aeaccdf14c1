import type { Language } from "../model/language";
import type { Diagnostic, Rule, Sites, Visitors } from "./Diagnostic";
import { changed } from "./rules/changed";
import { deprecated } from "./rules/deprecated";
import { nameGone } from "./rules/nameGone";
import { notShown } from "./rules/notShown";
import { outputOnly } from "./rules/outputOnly";
import { providerRule } from "./rules/providerRule";
import { unknownInput } from "./rules/unknownInput";

/** Findings on one line keep this order. */
const CHECK_RULES: readonly Rule[] = [
  changed,
  outputOnly,
  deprecated,
  unknownInput,
  providerRule,
  nameGone,
  notShown,
];

/** What every rule says of one place. */
export function askRules<Kind extends keyof Sites>(kind: Kind, site: Sites[Kind]): Diagnostic[] {
  return CHECK_RULES.flatMap((rule) => {
    const visitors: Visitors<unknown> = rule;
    return Array.from(visitors[kind]?.(site) ?? [], (report) => ({ ...report, rule: rule.name }));
  });
}

const BY_NAME = new Map(CHECK_RULES.map((rule) => [rule.name, rule]));

export function wordDiagnostic({ rule, data }: Diagnostic, language: Language): string {
  return BY_NAME.get(rule)?.word(data, language) ?? rule;
}
