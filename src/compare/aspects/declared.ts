import type { Evidence } from "../../model/changes/comparison";
import { isKnown, type DeclaredRules } from "../../model/rules/rules";
import type { Field } from "../../model/types";

/** Whether each version's own source tells this rule of a field, so that a difference is a change. */
export function bothDeclare(
  rule: keyof DeclaredRules,
  before: Field,
  after: Field,
  { ownRules }: Evidence,
): boolean {
  return (
    ownRules.before && ownRules.after && isKnown(before.rules, rule) && isKnown(after.rules, rule)
  );
}
