import type { StoredDescriptions } from "../../format/descriptions";
import { isMember, type Holder } from "../../format/graph/holders";
import { TextColumnWriter } from "../../format/graph/textColumn";
import type { Member } from "../../model/member";
import { getOrMake } from "../../model/plainData";
import { firstSentence, type Prose } from "../../model/prose";

const FILLER = new Set(
  `a an and any are as at be been by can for from has have if in into is it its may must of on or
   should specified specifies that the this to used was when which will with`.split(/\s+/),
);

const LINK = /https?:\/\/[^\s)]+/g;
const WORD = /[\p{L}\p{N}]+/gu;

/** The words by which a text is found, in order and joined by spaces. Queries get the same care. */
export function descriptionWords(text: string): string {
  const words = text.toLowerCase().replace(LINK, "").match(WORD) ?? [];
  return words.filter((word) => !FILLER.has(word)).join(" ");
}

/** Stands between the parts of a member's words: its summary, its examples, and its description. */
export const PART_SEPARATOR = " | ";

/** What most summaries say, whatever they are about. */
const BOILERPLATE =
  /\b(?:provides?|manages?|managing|creates?|describes?|represents?|resources?|defines?|allows|aws|amazon|google|azure|data source)\b ?/g;
/** A value that names a choice, such as `"postgres"`, and is no name or id. */
const CHOICE =
  /(?<=\b(?:engine|type|kind|runtime|protocol|[a-z]+Type): ")[A-Za-z][\w-]{2,20}(?=")/g;
const MAX_EXAMPLE_WORDS = 50;

/** A member is also found by its summary above all, and by its examples' titles and choices. */
function memberWords({
  name,
  description,
  examples = [],
}: Pick<Member, "name" | "description" | "examples">): string {
  const text = description?.text ?? "";
  const summary = descriptionWords(firstSentence(text)).replace(BOILERPLATE, "").trim();
  const told = examples.flatMap(({ title = "", body }) => [
    title,
    ...(body.text.match(CHOICE) ?? []),
  ]);
  const shown = [...new Set(descriptionWords(told.join(" ")).split(" "))].filter(
    (word) => !name.toLowerCase().includes(word) && !/^(?:basic|usage|example)$/.test(word),
  );
  return [summary, shown.slice(0, MAX_EXAMPLE_WORDS).join(" "), descriptionWords(text)].join(
    PART_SEPARATOR,
  );
}

/** `known` saves working out the words of a text that an earlier call has met. */
export function encodeDescriptions(
  holders: readonly Holder[],
  known = new Map<string, string>(),
): StoredDescriptions {
  const words = new TextColumnWriter();
  const add = ({ description }: { description?: Prose }): void =>
    words.add(description ? getOrMake(known, description.text, descriptionWords) : "");
  for (const { owner, rows } of holders) {
    if (isMember(owner)) words.add(memberWords(owner));
    else add(owner);
    for (const { field } of rows) add(field);
  }
  return words.column;
}
