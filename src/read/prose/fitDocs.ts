import type { Member } from "../../model/member";
import { mapProse, type DocFacts, type Prose } from "../../model/prose";
import type { Field, NamedType, TypeRef } from "../../model/types";
import type { StatedFacts } from "./cleanDescription";

// A description is cleaned once for all the fields that share it. Here, the facts that it states
// are checked against each field's own name, type and place.

function canHold(type: TypeRef, value: string): boolean {
  switch (type.kind) {
    case "string":
    case "any":
      return true;
    case "boolean":
      return value === "true" || value === "false";
    case "integer":
    case "number":
      return /^-?\d+(?:\.\d+)?$/.test(value);
    case "array":
      return canHold(type.items, value);
    case "union":
      return type.options.some((option) => canHold(option, value));
    default:
      return false;
  }
}

/** "Enabled by default" on a flag named `disabled` speaks of the feature, not of the flag. */
const NEGATIVE_NAME = /^(?:no|skip|ignore|prevent|exclude)(?![a-z])|[Dd]isable/;

/** Drops stated values that the field cannot take: `30s` for a number, or a sub-field's default. */
function fittingFacts(facts: StatedFacts, { name, type }: Field): DocFacts | undefined {
  if (
    (facts.default ?? facts.possibleValues ?? facts.doubtfulValues ?? facts.isOnByDefault) ===
    undefined
  )
    return facts;
  const { default: stated, possibleValues, doubtfulValues, isOnByDefault, ...kept } = facts;
  const fits = (value: string): boolean => canHold(type, value);
  const fitting: DocFacts = kept;
  if (possibleValues?.every(fits)) fitting.possibleValues = possibleValues;
  if (doubtfulValues?.every(fits)) fitting.doubtfulValues = doubtfulValues;
  if (stated !== undefined && fits(stated)) fitting.default = stated;
  if (isOnByDefault !== undefined && type.kind === "boolean" && !NEGATIVE_NAME.test(name)) {
    fitting.default ??= String(isOnByDefault);
  }
  return Object.keys(fitting).length > 0 ? fitting : undefined;
}

function withMarker(description: Prose | undefined, marker: string): Prose | undefined {
  if (marker === "-" || description?.text.includes(marker)) return description;
  // A marker in brackets is no sentence of its own, and so is not taken for the summary.
  const words = /^[[(]/.test(marker) ? marker : `(${marker})`;
  return description ? mapProse(description, (text) => `${words} ${text}`) : { text: words };
}

/** `staysSettable` picks the inputs that no wording makes output-only, which keep those words. */
function fitFields(
  inputs: readonly Field[],
  outputs: readonly Field[],
  staysSettable: (input: Field) => boolean,
): void {
  let marked: Set<string> | undefined;
  for (const input of inputs) {
    if (input.facts?.outputOnly && staysSettable(input)) (marked ??= new Set()).add(input.name);
  }
  for (const field of inputs.concat(outputs)) {
    if (!field.facts) continue;
    const marker = marked?.has(field.name) ? field.facts.outputOnly : undefined;
    if (marker !== undefined) field.description = withMarker(field.description, marker);
    const facts = fittingFacts(field.facts, field);
    if (facts) field.facts = facts;
    else delete field.facts;
  }
}

export function fitDocs(members: readonly Member[], types: readonly NamedType[]): void {
  for (const member of members.flatMap((each) => [each, ...(each.methods ?? [])])) {
    fitFields([...member.inputs, ...(member.config ?? [])], member.outputs, () => true);
  }
  for (const type of types) {
    if (type.kind === "enum") continue;
    fitFields(type.input ?? [], type.output ?? [], ({ required }) => required === true);
  }
}
