import type { Rule } from "../Diagnostic";
import { aboutPlace, type NamedPlace, placeText, strayKeys } from "../places";

/** A call has a key that the target does not know. */
export const unknownInput: Rule<{ place: NamedPlace; version: string }> = {
  name: "unknown-input",

  *call(site) {
    const { version } = site.upgrade.after.pkg;
    for (const { span, place, isOutput } of strayKeys(site)) {
      const about = aboutPlace(place, site.subject, "unknown-input");
      if (!isOutput)
        yield { span, data: { place, version }, severity: "breaking", about, paths: [place.path] };
    }
  },

  word: ({ place, version }, language) =>
    `${placeText(place, language)}: Version ${version} has no such input.`,
};
