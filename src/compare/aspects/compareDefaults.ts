import type { Difference } from "../../model/changes/change";
import type { Statement } from "../../model/changes/statements";
import { objectsIn } from "../../model/typeGraph";
import type { Field, Scalar } from "../../model/types";
import type { Context, HolderContext } from "../pair/evidence";
import { looseForm } from "./compareValues";
import { bothDeclare } from "./declared";
import { finding } from "./finding";

// A default has three sources, of which the strongest that both versions have decides: the
// provider's rules, then the schema, then the words of the docs.

const isAlike = (a: Scalar | undefined, b: Scalar | undefined): boolean =>
  a !== undefined && b !== undefined && looseForm(a) === looseForm(b);

function restates(
  name: string,
  value: Scalar,
  context: Context,
  { holder }: HolderContext,
): boolean {
  return (
    holder === "resource" &&
    context.restatedDefaults.some((known) => known.name === name && isAlike(known.value, value))
  );
}

function changeOf(
  was: Scalar | undefined,
  is: Scalar | undefined,
  isDeclared: boolean,
): Difference[] {
  const changed = (says: Statement): Difference[] => [finding("risky", says, was, is)];
  if (was === undefined)
    return is === undefined ? [] : changed({ what: "defaultAdded", value: is });
  if (is === undefined) return changed({ what: "defaultRemoved", value: was, isDeclared });
  return changed({ what: "defaultChanged", from: was, to: is, isDeclared });
}

function compareStated(before: Field, after: Field, sameOrigin: boolean): Difference[] {
  const was = before.default ?? before.facts?.default;
  const is = after.default ?? after.facts?.default;
  const declared = [before.default, after.default].filter((value) => value !== undefined).length;
  if (declared === 2) return was === is ? [] : changeOf(was, is, true);
  if (isAlike(was, is)) return [];
  // An SDK does not show every default, so a source of another kind may have one unseen.
  if (declared === 1)
    return sameOrigin ? changeOf(was, is, was === undefined || is === undefined) : [];
  // Docs that start to name a default only catch up. A field that lost its docs tells nothing.
  if (was === undefined || !after.description?.text) return [];
  // A flag that is left out is off, whether or not the docs say so.
  return is === undefined && isAlike(was, false) ? [] : changeOf(was, is, false);
}

export function compareDefaults(
  before: Field,
  after: Field,
  context: Context,
  setting: HolderContext,
): Difference[] {
  // No program leaves out a required input, and becoming required is a change of its own.
  if (after.required && after.default === undefined) return [];
  if (!bothDeclare("default", before, after, context)) {
    return compareStated(before, after, context.sameOrigin);
  }
  const [was, is] = [before, after].map((field) => field.default ?? field.rules?.default);
  if (was === undefined && is === undefined) {
    // Neither version declares a default, so only a new value in the docs is reported.
    return compareStated(before, after, context.sameOrigin).filter((found) => found.after !== null);
  }
  if (was === is || (was === undefined && isAlike(before.facts?.default, is))) return [];
  const isStillSo = is === undefined && isAlike(was, after.facts?.default);
  if (isStillSo && was !== undefined && restates(after.name, was, context, setting)) return [];
  return changeOf(was, is, true);
}

/** Whether a value is one that a provider assumes for an unset input anyway. */
const isBlank = (value: Scalar): boolean => !value;

/** Judges a new optional input by its default, if it has one that matters. */
export function defaultOfAdded(
  field: Field,
  setting: HolderContext,
  context: Context,
): Pick<Difference, "severity" | "says"> | undefined {
  const rules = context.ownRules.after ? field.rules : undefined;
  const replaces = rules?.replaces ?? (field.replaces && true);
  // A default in a block's description belongs to one of the fields within it.
  const isBlock = objectsIn(field.type, context.newTypes).length > 0;
  const stated = field.default ?? (isBlock ? undefined : field.facts?.default);
  const value = rules?.default ?? stated;
  if (value === undefined || (stated === undefined && isBlank(value) && !replaces))
    return undefined;
  return !replaces && restates(field.name, value, context, setting)
    ? { severity: "safe", says: { what: "addedWithDefault", value, restates: true } }
    : { severity: "risky", says: { what: "addedWithDefault", value, replaces } };
}
