import type { Difference } from "../../model/changes/change";
import type { Scalar } from "../../model/types";
import { looseForm } from "../aspects/compareValues";

/** How one block of a resource sets an input. An undefined property means unknown. */
export interface InputUse {
  isSet: boolean;
  /** Its value, or the items of its list. */
  scalars: Scalar[] | undefined;
  /** The length of its list. */
  items: number | undefined;
  /** Whether another input is set, by its path from the member down. */
  isSetAt: (path: string) => boolean | undefined;
}

function isAmong(values: readonly Scalar[]): (value: Scalar) => boolean {
  const forms = new Set(values.map(looseForm));
  return (value) => forms.has(looseForm(value));
}

/** Whether a change to an input bears on one use of it. Where that cannot be told, it does. */
export function reaches({ kind, severity, says, values }: Difference, use: InputUse): boolean {
  const { isSet, scalars, items, isSetAt } = use;
  const mayGive = (test: (value: Scalar) => boolean): boolean =>
    isSet && (scalars?.some(test) ?? true);
  if (kind === "default-changed" || kind === "became-required") return !isSet;
  if (kind === "added") return severity !== "safe" && !isSet;
  switch (says.what) {
    case "guideNote":
      if (says.onlyWith !== undefined && isSetAt(says.onlyWith) === false) return false;
      if (says.concerns === "default") return !isSet;
      return isSet && (says.concerns === "emptyList" ? items === 0 : says.concerns !== "drift");
    case "nowConflicts":
      return isSet && says.paths.some((path) => isSetAt(path) !== false);
    case "nowNeeds":
      return isSet && says.paths.some((path) => isSetAt(path) !== true);
    case "nowNeedsOneOf":
      return says.paths.every((path) => isSetAt(path) !== true);
    case "valuesClosed":
      return mayGive((value) => !isAmong(says.values)(value));
    case "limitChanged": {
      const { limit, to } = says;
      if (to === undefined) return false;
      const isPast = (value: Scalar): boolean =>
        limit.startsWith("min") ? Number(value) < to : Number(value) > to;
      return limit.endsWith("Items")
        ? isSet && (items === undefined || isPast(items))
        : mayGive(isPast);
    }
    default:
      return values ? mayGive(isAmong(values)) : isSet;
  }
}
