import { withoutMarkup } from "../../model/words/markup";

const WITHDRAWN = /[Dd]eprecated|DEPRECATED|will be removed|[Ss]uperseded/;
const SUCCESSOR =
  /\b(?:use|using)\b.*\binstead\b|\binstead,? (?:please )?use\b|\bin favou?r of\b|\b(?:replaced|superseded) (?:by|with)\b|\b(?:migrate|switch) to\b|^(?:please )?use\b|\bplease use\b/i;
/** A notice is about the docs' own subject only within this many opening paragraphs. */
const OPENING_PARAGRAPHS = 3;
const MAX_LENGTH = 2000;

/**
 * Where docs say that their subject is going away, the sentence that names what to use instead.
 * A bridge often gives no deprecation message, and leaves the news to the description.
 */
export function statedSuccessor(markdown: string): string | undefined {
  const opening = markdown.slice(0, MAX_LENGTH);
  if (!WITHDRAWN.test(opening)) return undefined;
  for (const paragraph of opening.split(/\n\s*\n/, OPENING_PARAGRAPHS)) {
    const sentences = withoutMarkup(paragraph.replace(/^[\s>]*(?:\*\*\w+:?\*\*:?)?/gm, " "))
      .replace(/\s+/g, " ")
      .trim()
      .split(/(?<=[.!]) (?=[A-Z])/);
    const at = sentences.findIndex((sentence) => WITHDRAWN.test(sentence));
    const found =
      at < 0 ? undefined : sentences.slice(at, at + 3).find((one) => SUCCESSOR.test(one));
    if (found) return found;
  }
  return undefined;
}
