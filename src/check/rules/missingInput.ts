import { outputOnlyMarker } from "../../model/fieldTree";
import { joinPath } from "../../model/ids";
import { type Field, isRequiredIn } from "../../model/types";
import type { Rule } from "../Diagnostic";
import { aboutPlace, type NamedPlace, placeIn, placeText, setInputs, sourceOf } from "../places";
import { inputMeant } from "./unknownInput";

const isFilledIn = (field: Field): boolean =>
  (field.default ?? field.constant ?? field.environment) !== undefined;

/** A block of which every key is known lacks an input that the target requires. */
export const missingInput: Rule<{ place: NamedPlace }> = {
  name: "missing-input",

  *call(site) {
    const { subject, use, next, language } = site;
    if (!subject.after || sourceOf(use) !== "code" || use.isUnreached) return;
    const computed = [...setInputs(site)]
      .filter(({ field, place }) => outputOnlyMarker(field, place.path.includes(".")) !== undefined)
      .map(({ place }) => `${place.path}.`);
    for (const block of next.blocks) {
      const { path, fields, set, strays, object, at } = block;
      // An empty object is often a fallback that a condition keeps from ever being passed.
      const isFallback =
        object.entries.length === 0 &&
        !next.settings.some((one) => one.path === path && one.isCertain) &&
        (path !== "" || use.inputs.kind === "either");
      if (object.openAt || isFallback || computed.some((above) => `${path}.`.startsWith(above)))
        continue;
      const misspelt = strays.map(({ key }) => inputMeant(block, key));
      for (const field of fields) {
        const { name } = field;
        if (
          !isRequiredIn(language, field) ||
          isFilledIn(field) ||
          set.has(name) ||
          misspelt.includes(name)
        )
          continue;
        const place = placeIn(subject.after, "input", joinPath(path, name));
        const about = aboutPlace(place, subject, "missing-input");
        yield { span: at, data: { place }, severity: "breaking", about, paths: [place.path] };
      }
    }
  },

  word: ({ place }, language) => `${placeText(place, language)}: It is required. Set it.`,
};
