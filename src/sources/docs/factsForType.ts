import type { DocFacts } from "../../model/prose";
import type { TypeRef } from "../../model/types";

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

/** Drops stated values that the field cannot take: `30s` for a number, or a sub-field's default. */
export function factsForType(facts: DocFacts | undefined, type: TypeRef): DocFacts | undefined {
  if (facts?.default === undefined && !facts?.possibleValues) return facts;
  const { default: stated, possibleValues, ...kept }: DocFacts = facts;
  const fitting = {
    ...kept,
    ...(possibleValues?.every((value) => canHold(type, value)) && { possibleValues }),
    ...(stated !== undefined && canHold(type, stated) && { default: stated }),
  };
  return Object.keys(fitting).length > 0 ? fitting : undefined;
}
