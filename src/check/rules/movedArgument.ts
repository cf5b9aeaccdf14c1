import { spellPath } from "../../languages/names";
import { quote } from "../../model/words/quote";
import { namesByPosition } from "../../program/programInputs";
import type { Rule } from "../Diagnostic";
import { aboutPlace, type NamedPlace, placeIn, placeText } from "../places";

/** A function's argument is given by position, and that position now belongs to another input. */
export const movedArgument: Rule<{ place: NamedPlace; taker: string }> = {
  name: "moved-argument",

  *call({ use, subject }) {
    const { before, after } = subject;
    if (!before || !after || !use.namesByPosition) return;
    const [olds = [], news = []] = [before, after].map((one) => namesByPosition(use, one));
    for (const [index, value] of use.positional.entries()) {
      const [name, taker] = [olds[index], news[index]];
      if (value.kind === "absent" || !name || !taker || name === taker || !news.includes(name))
        continue;
      const place = placeIn(after, "input", name);
      const about = aboutPlace(place, subject, "unknown-input");
      yield { span: use.at, data: { place, taker }, severity: "breaking", about };
    }
  },

  word: ({ place, taker }, language) =>
    `${placeText(place, language)}: Its position now belongs to ${quote(spellPath(taker, language))}. Give it by name.`,
};
