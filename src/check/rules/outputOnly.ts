import { outputOnlyMarker } from "../../model/fieldTree";
import type { Span } from "../../program/span";
import type { Report, Rule } from "../Diagnostic";
import {
  aboutPlace,
  hasKeywords,
  type NamedPlace,
  placeText,
  setInputs,
  strayKeys,
} from "../places";

interface OutputOnly {
  place: NamedPlace;
  /** False where only the docs say so. */
  isDeclared: boolean;
}

/** A call sets what the provider computes. */
export const outputOnly: Rule<OutputOnly> = {
  name: "output-only",

  *call(site) {
    const report = (span: Span, place: NamedPlace, isDeclared: boolean): Report<OutputOnly> => ({
      span,
      data: { place, isDeclared },
      severity: isDeclared ? "breaking" : "risky",
      about: aboutPlace(place, site.subject, "output-only"),
      paths: [place.path],
    });
    for (const { span, place, field } of setInputs(site)) {
      if (outputOnlyMarker(field, place.path.includes(".")) !== undefined)
        yield report(span, place, field.rules?.outputOnly === true);
    }
    for (const { entry, block, place, isOutput, isInCall } of strayKeys(site)) {
      if (isOutput && (isInCall || hasKeywords(block, site)))
        yield { ...report(entry.at, place, true), unlessShared: isInCall ? undefined : true };
    }
  },

  word: ({ place, isDeclared }, language) =>
    `${placeText(place, language)}: ${isDeclared ? "It is" : "The docs call it"} output-only. Stop setting it.`,
};
