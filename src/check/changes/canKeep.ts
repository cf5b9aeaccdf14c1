import { brokenRules } from "../../model/rules/brokenRules";
import type { Field, Scalar } from "../../model/types";
import type { CallSite } from "../Diagnostic";

/**
 * Whether a call may set an input to its old default. It is `moot` where the call has ruled the
 * input out, by setting its rival or leaving out what it needs: the default then does not concern it.
 */
export function canKeep(
  { upgrade, subject, next }: CallSite,
  path: string,
  field: Field | undefined,
  value: Scalar,
): "yes" | "no" | "moot" {
  if (!subject.after || !field) return "no";
  const broken = brokenRules(subject.after, upgrade.after.types, [
    ...next.settings,
    { path, value },
  ]).filter(({ paths }) => paths.includes(path));
  const isCertain = (other: string): boolean =>
    other !== path && next.settings.some((one) => one.path === other && one.isCertain);
  if (
    broken.some(
      ({ rule, paths }) =>
        rule === "requiredWith" || (rule === "conflict" && paths.some(isCertain)),
    )
  )
    return "moot";
  return broken.length > 0 || field.deprecated !== undefined ? "no" : "yes";
}
