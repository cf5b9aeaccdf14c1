const INTRODUCTION =
  /\b(?:(?:supported|valid|possible|accepted|acceptable|allowed|available) (?:values?|options)(?: (?:are|is|include|includes))?|(?:can|must|may|should) be(?: either| one of)?|(?<=^|\.\s)(?:one of|either)):?\s+(?:[*-] )?/gi;
const QUOTED = /[`"']+([A-Za-z][\w.-]*)[`"']+(?:,? (?:or|and) |, )?/y;
/** How docs write a field's name, as in "one of `startTime` or `endTime` must be set". */
const CAMEL_CASE = /^[a-z][a-z\d]*[A-Z]/;
/** Lower-case words after these are as likely to be other fields, or parts of a value. */
const LOOSE = /one of|^either/i;

/**
 * Values that a description offers in passing: "Supported values include `A` and `B`". The list may
 * be partial, so it is no fact about the field, but it is a better start than a placeholder.
 */
export function mentionedValues(description: string): string[] {
  for (const { 0: words, index } of description.matchAll(INTRODUCTION)) {
    const values: string[] = [];
    QUOTED.lastIndex = index + words.length;
    for (let match; (match = QUOTED.exec(description));) values.push(match[1] ?? "");
    const suspect = LOOSE.test(words) ? /^[a-z]/ : CAMEL_CASE;
    if (values.length > 1 && !values.some((value) => suspect.test(value))) return values;
  }
  return [];
}
