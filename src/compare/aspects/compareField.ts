import type { Difference } from "../../model/changes/change";
import type { Statement } from "../../model/changes/statements";
import type { Field, ObjectType } from "../../model/types";
import type { Context, HolderContext } from "../pair/evidence";
import type { FieldClue } from "../pair/pairFields";
import { shareFields } from "../pair/pairOptions";
import type { Pairing } from "../pair/pairUp";
import { compareBlockClass } from "./compareClasses";
import { defaultOfAdded } from "./compareDefaults";
import { compareFieldDocs } from "./compareDocs";
import { compareFacts, isMarkedOutputOnly } from "./compareFacts";
import { compareTypes } from "./compareTypes";
import { compareEnums } from "./compareValues";
import { describeType, numberKindOf } from "./describeType";
import { finding } from "./finding";

type FieldPair = Pairing<Field, FieldClue>["pairs"][number];

export function removedField(field: Field, context: Context): Difference {
  const type = describeType(field.type, context.oldTypes, context);
  const [deprecated, successor] = [field.deprecated, field.facts?.successor];
  return finding("breaking", { what: "fieldRemoved", deprecated, successor }, type);
}

export function addedField(field: Field, setting: HolderContext, context: Context): Difference {
  const type = describeType(field.type, context.newTypes, context);
  const added = (
    severity: Difference["severity"],
    says: Statement = { what: "fieldAdded" },
  ): Difference => finding(severity, says, null, type);
  if (context.side === "output" || isMarkedOutputOnly(field, setting)) return added("safe");
  if (field.required) {
    return added(setting.unsettable ? "risky" : "breaking", { what: "addedRequired" });
  }
  if (setting.unsettable) return added("safe");
  const withDefault = defaultOfAdded(field, setting, context);
  if (withDefault) return added(withDefault.severity, withDefault.says);
  return field.name === "deletionProtection"
    ? added("risky", { what: "addedProtection" })
    : added("safe");
}

function nestingOf({ pairs, removed, added }: Pairing<ObjectType, unknown>): Difference["nesting"] {
  if (removed.length + added.length === 0) return undefined;
  if (pairs.length > 0) return "partly";
  return added.length > 0 ? "gained" : "lost";
}

function renaming(
  { before, after, clue }: FieldPair,
  options: Pairing<ObjectType, unknown>,
  context: Context,
): Difference {
  const was = describeType(before.type, context.oldTypes, context);
  const is = describeType(after.type, context.newTypes, context);
  const hasOtherFields = options.pairs.some(
    (pair) => !shareFields(pair.before, pair.after, context.side),
  );
  const says: Statement = {
    what: "fieldRenamed",
    to: after.name,
    likely: clue === "likely",
    types: was === is ? undefined : [was, is],
    numberIs: was === is ? undefined : numberKindOf([before, after], context),
    nowRequired: context.side === "input" && after.required === true && !before.required,
    hasOtherFields,
  };
  const nesting = hasOtherFields ? "gained" : undefined;
  return { ...finding("breaking", says, before.name, after.name), nesting };
}

/**
 * Whether a difference is still reported beside a rename, as it would catch out whoever renames.
 */
function outlivesRename({ kind, severity }: Difference): boolean {
  return severity !== "safe" && kind !== "became-required" && kind !== "became-optional";
}

/** The differences in a field itself, apart from the fields beneath it. */
export function compareField(
  pair: FieldPair,
  options: Pairing<ObjectType, unknown>,
  setting: HolderContext,
  context: Context,
): Difference[] {
  const { before, after, clue } = pair;
  const traits = [
    ...compareFacts(before, after, context, setting),
    ...compareEnums(before, after, context),
    ...options.pairs.flatMap((one) => compareBlockClass(one.before, one.after, context, setting)),
  ];
  if (clue !== "name") return [renaming(pair, options, context), ...traits.filter(outlivesRename)];
  const retyped = compareTypes([before, after], options, context);
  if (retyped) retyped.nesting = nestingOf(options);
  return [...(retyped ? [retyped] : []), ...traits, ...compareFieldDocs(before, after, context)];
}
