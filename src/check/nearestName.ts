import { distance } from "fastest-levenshtein";
import { foldName, singularsOf, snakeWords } from "../model/words/nameForms";

/** How many letters of a name may be wrong while another is still likely to be meant. */
const slack = ({ length }: string): number =>
  length < 4 ? 0 : length < 6 ? 1 : length < 15 ? 2 : 3;

/** `tpuEndpoint` is no slip for `cesEndpoint`, however long the rest of the name. */
function swapsAWord(a: string, b: string): boolean {
  const [own = [], other = []] = [a, b].map((name) => snakeWords(name).split("_"));
  const isOther = (word: string, at: number): boolean =>
    distance(word, other[at] ?? "") > Math.max(word.length / 2, 1);
  return own.length > 1 && own.length === other.length && own.some(isOther);
}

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
    if (edits < least && (edits <= 1 || !swapsAWord(written, name)))
      [nearest, least] = [name, edits];
  }
  return nearest;
}
