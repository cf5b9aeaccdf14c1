import type { StoredDescriptions } from "../../format/descriptions";
import type { Holder } from "../../format/graph/holders";
import { TextColumnWriter } from "../../format/graph/textColumn";
import { getOrMake } from "../../model/plainData";
import type { Prose } from "../../model/prose";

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

/** `known` saves working out the words of a text that an earlier call has met. */
export function encodeDescriptions(
  holders: readonly Holder[],
  known = new Map<string, string>(),
): StoredDescriptions {
  const words = new TextColumnWriter();
  const add = ({ description }: { description?: Prose }): void =>
    words.add(description ? getOrMake(known, description.text, descriptionWords) : "");
  for (const { owner, rows } of holders) {
    add(owner);
    for (const { field } of rows) add(field);
  }
  return words.column;
}
