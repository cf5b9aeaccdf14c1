import type { DocFacts } from "../../model/prose";
import { isInListItem, literalAt, matchesOf, sentenceBefore, type Literal } from "./literals";

// "Values include" is left out, since it does not promise the whole list.
const PHRASE =
  /\b(?:(?:[Pp]ossible|[Vv]alid|[Aa]llowed|[Aa]ccepted|[Aa]cceptable|[Ss]upported|Available)\s[Vv]alues(?:\s(?:are|is))?|(?:Each value may be o|Must be o|O)ne of)(?::|\b)/g;
/** The forms that gcp's generator writes from the provider's own validator. */
const GENERATED = /^(?:Possible values(?: are:? `|:\s\[")|Each value may be one of)/;
const PLAIN_LEAD = /^\s*(?:(?:The |Currently,? )?(?:the )?(?:only )?|[^]*\(|[^]*\nThe )$/;

const SEPARATOR = /^(?:\s?,\s*(?:(?:and|or)\s+)?|\s+(?:and|or)\s+|\s?\|\s*)/;
/** Some lists have only spaces or line breaks between their values. */
const BLANK = /^(?: {1,2}|\n ?)(?=\S)/;
const GLOSS = /^\s\([^()]*\)/;
const LIST_END =
  /^(?:\]?\.(?:\s|$)|\]|\)|\s*$|\n\n|\s+(?:Possible values|Defaults? )|\n[A-Z][a-z]+ )/;
const BULLET = /^\s*[*-] +/;
const BULLET_VALUE_END = /^(?:[.,]?$|\s?:|\s+[-–—(])/;
const MAX_MENTIONS = 8;
const MAX_LIST_LENGTH = 20_000;

function inlineList(text: string): Literal[] | undefined {
  const items: Literal[] = [];
  let rest = text.replace(/^\s*\[?/, "");
  for (let item = literalAt(rest); item; item = literalAt(rest)) {
    items.push(item);
    rest = rest.slice(item.length).replace(GLOSS, "");
    const separator = SEPARATOR.exec(rest)?.[0];
    if (separator === undefined && LIST_END.test(rest)) return items;
    const gap = separator ?? BLANK.exec(rest)?.[0];
    if (gap === undefined) return undefined;
    rest = rest.slice(gap.length);
  }
  return undefined;
}

/** The list runs on through wrapped lines and blank ones, up to a paragraph that is no item. */
function bulletList(text: string): Literal[] | undefined {
  const items: Literal[] = [];
  let previous = "";
  for (const line of text.trimStart().split("\n")) {
    const bullet = BULLET.exec(line)?.[0];
    if (bullet !== undefined) {
      const item = literalAt(line.slice(bullet.length));
      if (!item || !BULLET_VALUE_END.test(line.slice(bullet.length + item.length))) return;
      items.push(item);
    } else if (previous === "" && /^\S/.test(line)) {
      break;
    }
    previous = line;
  }
  return items;
}

function valuesAt(text: string, index: number, phrase: string): Literal[] | undefined {
  const after = text.slice(index + phrase.length);
  const lead = sentenceBefore(text, index);
  const startsAfresh = /^[A-Z]/.test(phrase) || PLAIN_LEAD.test(lead);
  if (!startsAfresh || after.length > MAX_LIST_LENGTH) return undefined;
  const items = BULLET.test(after) ? bulletList(after) : inlineList(after);
  // "One of `name` or `filter`" speaks of fields.
  const mayNameFields =
    /^(?:One|Must)/.test(phrase) &&
    items?.some((item) => item.isCode && (item.isDoubtful || /^[a-z]+$/.test(item.value)));
  return mayNameFields ? undefined : items;
}

function listedValues(text: string): Literal[] | undefined {
  if (!text.includes("alues") && !text.includes("ne of")) return undefined;
  const mentions = matchesOf(PHRASE, text);
  if (mentions.length > MAX_MENTIONS) return undefined;
  const generated = mentions.findLast(({ index }) => GENERATED.test(text.slice(index, index + 30)));
  const chosen = generated ?? (mentions.length === 1 ? mentions[0] : undefined);
  if (!chosen) return undefined;
  if (!generated && isInListItem(text, chosen.index)) return undefined;
  return valuesAt(text, chosen.index, chosen[0]);
}

/** The values that a description lists, if it gives one whole list of literals. */
export function statedValues(
  text: string,
): Pick<DocFacts, "possibleValues" | "doubtfulValues"> | undefined {
  const items = listedValues(text);
  if (!items) return undefined;
  const valuesOf = (some: Literal[]): string[] => [...new Set(some.map(({ value }) => value))];
  const doubtful = items.filter(({ isDoubtful }) => isDoubtful);
  return doubtful.length > 0
    ? { doubtfulValues: valuesOf(doubtful) }
    : { possibleValues: valuesOf(items) };
}
