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

/** A call sets what the provider computes. The wording of the docs alone is no evidence of that. */
export const outputOnly: Rule<NamedPlace> = {
  name: "output-only",

  *call(site) {
    const report = (span: Span, place: NamedPlace): Report<NamedPlace> => ({
      span,
      data: place,
      severity: "breaking",
      about: aboutPlace(place, site.subject, "output-only"),
      paths: [place.path],
    });
    for (const { span, place, field } of setInputs(site)) {
      if (field.rules?.outputOnly === true) yield report(span, place);
    }
    for (const { entry, block, place, isOutput, isInCall } of strayKeys(site)) {
      if (isOutput && (isInCall || hasKeywords(block, site)))
        yield { ...report(entry.at, place), unlessShared: isInCall ? undefined : true };
    }
  },

  word: (place, language) => `${placeText(place, language)}: It is output-only. Stop setting it.`,
};
