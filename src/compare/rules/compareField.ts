import type { Finding } from "../../model/change";
import { outputOnlyMarker } from "../../model/fieldTree";
import { objectsIn } from "../../model/typeGraph";
import type { Field, ObjectType } from "../../model/types";
import type { Context } from "../pair/evidence";
import type { FieldClue } from "../pair/pairFields";
import { shareFields } from "../pair/pairOptions";
import type { Pairing } from "../pair/pairUp";
import { compareDeprecation, compareFieldDocs, deprecationHint } from "./compareDocs";
import { compareTypes } from "./compareTypes";
import { compareConstants, compareDefaults, compareDocumentedValues, compareEnums } from "./compareValues";
import { describeType } from "./describeType";
import { finding, quote } from "./finding";

/** Where a list of fields stands. */
export interface Setting {
  holder: "resource" | "function" | "type";
  /** Beneath an input that both versions document as output-only. */
  unsettable: boolean;
}

export function isMarkedOutputOnly(field: Field, { holder }: Setting): boolean {
  return outputOnlyMarker(field, holder === "type") !== undefined;
}

export function removedField(field: Field, context: Context): Finding {
  const type = describeType(field.type, context.oldTypes, context);
  return finding("removed", "breaking", `Removed${deprecationHint(field)}`, type);
}

export function addedField(field: Field, setting: Setting, context: Context): Finding {
  const type = describeType(field.type, context.newTypes, context);
  const added = (severity: Finding["severity"], message: string): Finding =>
    finding("added", severity, message, null, type);
  if (context.side === "output" || isMarkedOutputOnly(field, setting))
    return added("safe", "Added");
  if (field.required) {
    return added(setting.unsettable ? "risky" : "breaking", "Added, and required");
  }
  if (setting.unsettable) return added("safe", "Added");
  // A default in a block's description belongs to one of the fields within it.
  const isBlock = objectsIn(field.type, context.newTypes).length > 0;
  const fallback = field.default ?? (isBlock ? undefined : field.facts?.default);
  if (fallback !== undefined) return added("risky", `Added, with the default ${quote(fallback)}`);
  return field.name === "deletionProtection"
    ? added("risky", "Added; it may block deleting the resource")
    : added("safe", "Added");
}

function compareRequired(before: Field, after: Field, context: Context): Finding[] {
  let [was, is] = [before.required === true, after.required === true];
  let where = "";
  if (was === is && context.knows.python) {
    [was, is] = [before.requiredInPython ?? was, after.requiredInPython ?? is];
    where = " in Python";
  }
  if (was === is) return [];
  const kind = is ? "became-required" : "became-optional";
  if (context.side === "input") {
    const message = is ? `Now required${where}` : `Now optional${where}`;
    return [finding(kind, is ? "breaking" : "safe", message, was, is)];
  }
  const message = is ? `Now always present${where}` : `May now be absent${where}`;
  return [finding(kind, is ? "safe" : "breaking", message, was, is)];
}

function compareSecrecy(before: Field, after: Field, known: boolean): Finding[] {
  if (!known || before.secret === after.secret) return [];
  return after.secret
    ? [finding("became-secret", "risky", "Now secret", false, true)]
    : [finding("no-longer-secret", "risky", "No longer secret", true, false)];
}

/** Only the mark's arrival is told: its absence proves nothing. */
function compareReplacement(before: Field, after: Field, context: Context): Finding[] {
  if (before.replaces !== undefined || after.replaces === undefined) return [];
  const { knows, marksReplacement, sameOrigin } = context;
  const known = after.replaces === "sdk" ? sameOrigin : knows.replacement && marksReplacement;
  const message = "Changing it now replaces the resource";
  return known ? [finding("forces-replacement", "risky", message, false, true)] : [];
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
  const where = (level: number): string => (level === 0 ? "" : " as its items");
  const closed = is.findIndex((plain, level) => plain && was[level] === false);
  if (closed >= 0) {
    return [
      finding(
        "type-changed",
        "breaking",
        `No longer accepts Outputs${where(closed)}`,
        "Input",
        "plain",
      ),
    ];
  }
  const opened = was.findIndex((plain, level) => plain && is[level] === false);
  return opened < 0
    ? []
    : [finding("type-changed", "safe", `Now accepts Outputs${where(opened)}`, "plain", "Input")];
}

/** A field without a description shows neither the marker nor its absence. */
function compareOutputOnly(before: Field, after: Field, setting: Setting): Finding[] {
  const [was, is] = [isMarkedOutputOnly(before, setting), isMarkedOutputOnly(after, setting)];
  if (was === is || setting.unsettable || !(is ? before : after).description?.text) return [];
  return is
    ? [finding("became-output-only", "risky", "Now documented as output-only", false, true)]
    : [finding("became-settable", "safe", "No longer documented as output-only", true, false)];
}

/** What concerns the value that a program gives, which is nothing where it can give none. */
function compareAsInput(
  before: Field,
  after: Field,
  setting: Setting,
  context: Context,
): Finding[] {
  const unsettable =
    setting.unsettable ||
    (isMarkedOutputOnly(before, setting) && isMarkedOutputOnly(after, setting));
  const ofValue = [
    ...compareDefaults(before, after, context),
    ...compareDocumentedValues(before, after),
    ...compareReplacement(before, after, context),
  ];
  return [
    ...comparePlain(before, after, context),
    ...compareOutputOnly(before, after, setting),
    ...(unsettable ? ofValue.map((entry) => ({ ...entry, severity: "safe" as const })) : ofValue),
  ];
}

function renaming(before: Field, after: Field, clue: FieldClue, context: Context): Finding {
  const was = describeType(before.type, context.oldTypes, context);
  const is = describeType(after.type, context.newTypes, context);
  const message = [
    `${clue === "likely" ? "Likely renamed" : "Renamed"} to ${quote(after.name)}`,
    was === is ? "" : `, and its type changed from ${quote(was)} to ${quote(is)}`,
    context.side === "input" && after.required && !before.required ? ", and now required" : "",
  ].join("");
  const renamed = finding("renamed", "breaking", message, before.name, after.name);
  return clue === "likely" ? { ...renamed, likely: true } : renamed;
}

function nestingOf({ pairs, removed, added }: Pairing<ObjectType, unknown>): Finding["nesting"] {
  if (removed.length + added.length === 0) return undefined;
  if (pairs.length > 0) return "partly";
  return added.length > 0 ? "gained" : "lost";
}

/** What differs in a field itself, apart from the fields beneath it. */
export function compareField(
  { before, after, clue }: { before: Field; after: Field; clue: FieldClue },
  options: Pairing<ObjectType, unknown>,
  setting: Setting,
  context: Context,
): Finding[] {
  const { knows, side } = context;
  const knowsSecrets = setting.holder === "resource" ? knows.resourceSecrets : knows.nestedSecrets;
  const traits = [
    ...compareEnums(before, after, context),
    ...compareConstants(before, after, context),
    ...(side === "input" ? compareAsInput(before, after, setting, context) : []),
    ...compareSecrecy(before, after, knowsSecrets),
    ...compareDeprecation(before, after),
  ];
  if (clue !== "name") {
    // A rename is one change, unless something else would catch out whoever follows it.
    const hazards = traits.filter(({ severity }) => severity !== "safe");
    const renamed = renaming(before, after, clue, context);
    if (options.pairs.some((pair) => !shareFields(pair.before, pair.after, side))) {
      renamed.message += ", with other fields";
      renamed.nesting = "gained";
    }
    return [renamed, ...hazards];
  }
  const retyped = compareTypes(before.type, after.type, options, context);
  if (retyped) retyped.nesting = nestingOf(options);
  const required = compareRequired(before, after, context).map((entry) =>
    // It binds only a program that sets the output-only parent, which none should.
    setting.unsettable && entry.severity === "breaking"
      ? { ...entry, severity: "risky" as const }
      : entry,
  );
  const docs = compareFieldDocs(before, after, context);
  return [...(retyped ? [retyped] : []), ...required, ...traits, ...docs];
}
