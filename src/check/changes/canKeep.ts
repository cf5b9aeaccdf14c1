import { admits, brokenRules } from "../../model/rules/brokenRules";
import { isKnown } from "../../model/rules/rules";
import type { Field, Scalar } from "../../model/types";
import { presenceIn } from "../../compare/narrow/meetsInputs";
import type { CallSite } from "../Diagnostic";

/**
 * Whether a call may set an input to its old default. The answer is `moot` where the call rules the
 * input out, by setting its rival or leaving out a field that it needs.
 */
export function canKeep(
  { upgrade, subject, next }: CallSite,
  path: string,
  field: Field | undefined,
  value: Scalar,
): "yes" | "no" | "moot" {
  if (!subject.after || !field) return "no";
  // Borrowed rules that are too old to fault code are still enough to withhold advice.
  const rules = field.rules?.lastKnown ?? field.rules;
  const { conflictsWith = [], exactlyOneOf = [], requiredWith = [] } = rules ?? {};
  // Either of two fields may declare their conflict.
  const declaredByOthers = brokenRules(subject.after, upgrade.after.types, [
    ...next.settings,
    { path },
  ])
    .filter(({ rule, paths }) => rule === "conflict" && paths.includes(path))
    .flatMap(({ paths }) => paths);
  const presenceOf = (paths: string[]): (boolean | undefined)[] =>
    paths.filter((other) => other !== path).map(presenceIn(next));
  const [rivals, needs] = [
    presenceOf([...conflictsWith, ...exactlyOneOf, ...declaredByOthers]),
    presenceOf(requiredWith),
  ];
  if (rivals.includes(true) || needs.includes(false)) return "moot";
  const isInDoubt =
    [...rivals, ...needs].includes(undefined) ||
    (rules !== undefined && !(isKnown(rules, "conflictsWith") && isKnown(rules, "requiredWith")));
  return isInDoubt || !admits(rules, value) || field.deprecated !== undefined ? "no" : "yes";
}
