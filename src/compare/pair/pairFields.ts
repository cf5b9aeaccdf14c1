import type { Field, TypeRef } from "../../model/types";
import { foldName, singularsOf, snakeWords } from "../../model/words/nameForms";
import { sameText } from "../aspects/compareDocs";
import { describeType } from "../aspects/describeType";
import type { Context } from "./evidence";
import { pairOptions, shareFields } from "./pairOptions";
import { pairUp, type Clue, type Pairing } from "./pairUp";
import type { IsUnchanged } from "./unchangedTest";

export type FieldClue = "name" | "plural" | "likely";

/** Words that a name gains or loses while the field keeps its meaning. */
const FILLER = /_(?:name|id|uri|url|config|configuration|settings|spec)s?$/;

/** Every singular that the name could be the plural of, and the name itself. */
const stems = (name: string): string[] => [name, ...singularsOf(name)];

function isListOf(list: TypeRef, item: TypeRef): boolean {
  return list.kind === "array" && list.items.kind === item.kind;
}

/** A name without the opening words that repeat its holder's: `tunnelSecret` of a Tunnel is `secret`. */
function withoutHolder(name: string, holders: readonly string[]): string[] {
  const words = snakeWords(name).split("_");
  const repeats = (length: number): boolean =>
    holders.some((one) => `_${snakeWords(one)}_`.includes(`_${words.slice(0, length).join("_")}_`));
  return words.flatMap((_, at) => (at > 0 && repeats(at) ? words.slice(at).join("_") : []));
}

function renameClues(holders: readonly string[], context: Context): Clue<Field, FieldClue>[] {
  const holdAlike = (before: Field, after: Field): boolean =>
    pairOptions(before.type, after.type, context).pairs.every((pair) =>
      shareFields(pair.before, pair.after, context.side),
    );
  const sameType = (before: Field, after: Field): boolean =>
    describeType(before.type, context.oldTypes, context) ===
      describeType(after.type, context.newTypes, context) && holdAlike(before, after);
  const changesNumber = (before: Field, after: Field): boolean => {
    const [one, many] = before.name.length < after.name.length ? [before, after] : [after, before];
    return isListOf(many.type, one.type);
  };
  const isObject = ({ type }: Field): boolean => type.kind === "named";
  return [
    {
      // A Terraform bridge changes a name's number when a block's limit of one item comes or goes.
      name: "plural",
      keys: ({ name }) => stems(name),
      fits: (a, b) => (isObject(a) || isObject(b)) && changesNumber(a, b),
    },
    {
      name: "likely",
      keys: ({ name }) => stems(foldName(name)),
      fits: (a, b) => sameType(a, b) || (changesNumber(a, b) && holdAlike(a, b)),
    },
    {
      name: "likely",
      keys: ({ name }) => [snakeWords(name), snakeWords(name).replace(FILLER, "")],
      fits: (a, b) =>
        sameType(a, b) && FILLER.test(snakeWords(a.name)) !== FILLER.test(snakeWords(b.name)),
    },
    {
      name: "likely",
      keys: ({ name }) => [snakeWords(name), ...withoutHolder(name, holders)],
      fits: (a, b) =>
        sameType(a, b) &&
        (withoutHolder(a.name, holders).includes(snakeWords(b.name)) ||
          withoutHolder(b.name, holders).includes(snakeWords(a.name))),
    },
    {
      name: "likely",
      keys: ({ name, description }) => (description?.text ? snakeWords(name).split("_") : []),
      fits: (a, b) => sameText(a.description?.text, b.description?.text) && sameType(a, b),
    },
  ];
}

/** Both lists are sorted by name, so the fields that keep theirs are found in one pass. */
export function pairFields(
  before: readonly Field[],
  after: readonly Field[],
  holders: readonly string[],
  context: Context,
  skip?: IsUnchanged,
): Pairing<Field, FieldClue> {
  const pairing: Pairing<Field, FieldClue> = { pairs: [], removed: [], added: [] };
  let at = 0;
  for (const old of before) {
    let next = after[at];
    for (; next && next.name < old.name; next = after[++at]) pairing.added.push(next);
    if (next?.name === old.name) {
      if (!skip?.(old, next)) pairing.pairs.push({ before: old, after: next, clue: "name" });
      at++;
    } else {
      pairing.removed.push(old);
    }
  }
  const added = pairing.added.concat(after.slice(at));
  if (pairing.removed.length === 0 || added.length === 0) return { ...pairing, added };
  const renames = pairUp(pairing.removed, added, renameClues(holders, context));
  return { ...renames, pairs: pairing.pairs.concat(renames.pairs) };
}
