import { distance } from "fastest-levenshtein";
import { foldName, singularsOf } from "../model/words/nameForms";

/** How many letters of a name may be wrong while another is still likely to be meant. */
const slack = ({ length }: string): number =>
  length < 4 ? 0 : length < 6 ? 1 : length < 15 ? 2 : 3;

/** The name that a misspelt one most likely means: in another case or number, or a few letters off. */
export function nearestName(written: string, names: Iterable<string>): string | undefined {
  const folded = foldName(written);
  const sorted = (text: string): string => [...text].sort().join("");
  let [nearest, least]: [string | undefined, number] = [undefined, slack(folded) + 1];
  for (const name of names) {
    const own = foldName(name);
    if (Math.abs(own.length - folded.length) > 4) continue;
    const isOtherNumber = singularsOf(own).includes(folded) || singularsOf(folded).includes(own);
    let edits = isOtherNumber ? 0.5 : distance(folded, own);
    // Two letters that are swapped are one slip.
    if (edits === 2 && sorted(own) === sorted(folded)) edits = 1;
    if (edits < least) [nearest, least] = [name, edits];
  }
  return nearest;
}
