import type { DocFacts, Prose } from "../../model/prose";
import { proseOf } from "./proseOf";
import { splitBlocks } from "./splitBlocks";
import { statedDefault } from "./statedDefault";
import { statedValues } from "./statedValues";
import { takeMarkers } from "./takeMarkers";

/** Cleans the description of a field, a type or an enum value, and reads the facts it states. */
export function cleanDescription(raw: string): { description?: Prose; facts?: DocFacts } {
  const { rest, facts } = takeMarkers(raw);
  const description = proseOf(splitBlocks(rest));
  if (description) {
    const possibleValues = statedValues(description.text);
    if (possibleValues) facts.possibleValues = possibleValues;
    const stated = statedDefault(description.text);
    if (stated !== undefined && possibleValues?.includes(stated) !== false) facts.default = stated;
  }
  return {
    ...(description && { description }),
    ...(Object.keys(facts).length > 0 && { facts }),
  };
}

/** A `cleanDescription` that remembers its results, since providers repeat most descriptions. */
export function memoisedCleaner(): typeof cleanDescription {
  const cleaned = new Map<string, ReturnType<typeof cleanDescription>>();
  return (raw) => {
    let result = cleaned.get(raw);
    if (!result) cleaned.set(raw, (result = cleanDescription(raw)));
    return result;
  };
}
