import { COST } from "./costs";
import type { Holder, SearchIndex } from "./decodeIndex";
import type { Dictionary } from "./Dictionary";
import { matchTerraformName, type HolderMatch } from "./matchTerraformName";
import type { Term } from "./parseQuery";
import { keyOf } from "./spelling";

/** What the SDKs append to a name, in full or as far as it has been typed. */
const SDK_SUFFIX =
  /(?<=.)(?:(?:Init|Output)?A(?:r(?:g(?:s(?:D(?:i(?:ct?)?)?)?)?)?)?|Result|(?:O|_o)(?:ut(?:p(?:ut?)?)?))$/;

const exactMatch = (holder: Holder, cost: number): HolderMatch => ({ holder, kind: "exact", cost });

/**
 * The holders that a term names other than by a member's own name: a type or an Args class, a
 * function's Output form, a module and name run together, or a Terraform name.
 */
export function matchOtherNames(index: SearchIndex, term: Term): HolderMatch[] {
  const bareKey = keyOf(term.text.replace(SDK_SUFFIX, ""));
  const hasSuffix = bareKey !== term.key;
  const members = (names: Dictionary, key: string): Holder[] =>
    names.withKey(key).flatMap((at) => (index.roots[at]?.member ? [index.roots[at]] : []));
  // In lower case a word is far likelier a field's name than a class's.
  const typeKeys = /^\p{Lu}/u.test(term.text) ? new Set([term.key, bareKey]) : [];
  const byClass = [...typeKeys]
    .flatMap((key) => index.typeNames.withKey(key))
    .flatMap((at) => index.types[at] ?? [])
    .concat(hasSuffix ? members(index.rootNames, bareKey) : []);
  return [
    ...matchTerraformName(index, term.text),
    ...members(index.rootIds, term.key).map((holder) => exactMatch(holder, 0)),
    ...byClass.map((holder) => exactMatch(holder, COST.byClassName)),
  ];
}
