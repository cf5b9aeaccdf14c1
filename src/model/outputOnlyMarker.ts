import type { Field } from "./types";

/** The docs' word that an input is output-only, trusted only if it is nested and not required. */
export function outputOnlyMarker(input: Field, isNested: boolean): string | undefined {
  return isNested && !input.required ? input.facts?.outputOnly : undefined;
}
