import { isInListItem, literalAt, matchesOf, sentenceBefore } from "./literals";

const PHRASE =
  /\b(?:[Dd]efaults?(?: to:?|:)|[Dd]efault(?:\svalue)?(?:\sis(?: set to|:)?|:| =))\s{1,4}/g;
const UNSET = String.raw`(?:not (?:set|specified|provided|given|supplied|present)|unset|unspecified|omitted|absent)`;
/** The only words that may lead up to the phrase: any others could name a condition. */
const PLAIN_LEAD = new RegExp(
  String.raw`^(?:(?:if|when) (?:(?:it|this)(?: field| value)? is |left )?${UNSET},? )?` +
    String.raw`(?:the |(?:it|this|this field|this value|the value|new \w+(?: \w+)?) (?:will )?|will )?$`,
  "i",
);
const CONDITION = /\b(?:if|when|unless|otherwise|for|before|after)\b/i;
/** The words that may follow the value. Anything else is a unit, a condition or an alternative. */
const PLAIN_END = new RegExp(
  String.raw`^(?: (?:if|when) ${UNSET}| \((?![^)]*\b(?:if|when|for|on|in)\b)[^()]*\))?` +
    String.raw`(?:\.(?:\s|$)|\)(?:[.\s]|$)|,\s(?:which|meaning)\b|\s*$|\n[\nA-Z]|\s+(?:Possible|Valid) values)`,
);
/** "Defaults to `name`" means the value of that field. */
const FIELD_NAME =
  /^(?:[a-z]+[._][\w.]+|name|id|region|zone|project|location|description|port|size|count|version|type|host|hostname|username|path|key|value|namespace|timeout|title|image|owner|database|length|source|target)$/;
const MAX_MENTIONS = 8;
const LOOK_AHEAD = 300;

function hasPlainLead(text: string, offset: number): boolean {
  const lead = sentenceBefore(text, offset);
  if (PLAIN_LEAD.test(lead.replace(/\s+/g, " ").trimStart())) return true;
  // Docs often leave out the full stop, or use brackets: "Size in GB (default is 10)".
  const startsAfresh = text[offset] === "D" || /(?:\((?:[Tt]he )?|\bThe )$/.test(lead);
  return startsAfresh && (/\n(?:The )?$/.test(lead) || !CONDITION.test(lead));
}

/** The default that a description states, if it states one literal value with no condition. */
export function statedDefault(text: string): string | undefined {
  if (!text.includes("fault")) return undefined;
  const mentions = matchesOf(PHRASE, text);
  if (mentions.length > MAX_MENTIONS) return undefined;
  const values = new Set<string>();
  let isStated = false;
  for (const { index, 0: phrase } of mentions) {
    const after = text.slice(index + phrase.length, index + phrase.length + LOOK_AHEAD);
    const literal = literalAt(after);
    if (!literal || literal.isDoubtful) continue;
    if (literal.isCode && FIELD_NAME.test(literal.value)) return undefined;
    values.add(literal.value);
    isStated ||=
      PLAIN_END.test(after.slice(literal.length)) &&
      hasPlainLead(text, index) &&
      !isInListItem(text, index);
  }
  return isStated && values.size === 1 ? [...values][0] : undefined;
}

const SWITCH_SENTENCE =
  /(?<=^|[.!?]\s{1,4}|\n)(?:(?:It|This(?: field| option| feature| setting| flag)?) is )?(enabled|disabled|true|false) by default\.?(?=\s*$|\n|(?<=\.) )|(?<=^|[.!?]\s{1,4}|\n)By default, (?:(?:it|this(?: field)?) is (?:set to )?)?`?(true|false)`?\.(?=\s|$)/i;
/** In "Disables the cache. It is enabled by default.", what is enabled is not the flag. */
const NEGATION = /disabl|skip|prevent|ignor|suppress|block|exclud|opt.out|\b(?:not?|off)\b/i;

/** A flag's default, where a sentence says only that: "This is enabled by default." */
export function statedSwitch(text: string): boolean | undefined {
  if (!text.includes("y default")) return undefined;
  const [sentence, before, after] = SWITCH_SENTENCE.exec(text) ?? [];
  if (sentence === undefined) return undefined;
  const word = (before ?? after ?? "").toLowerCase();
  const rest = text.replace(sentence, "");
  if (rest.includes("efault") || (word.endsWith("abled") && NEGATION.test(rest))) return undefined;
  return word === "enabled" || word === "true";
}
