import { COST } from "./costs";
import type { SearchIndex } from "./decodeIndex";
import { matchTerraformName, type HolderMatch } from "./matchTerraformName";
import type { Term } from "./parseQuery";
import { keyOf } from "./spelling";

/** What the SDKs append to a name, in full or as far as it has been typed. */
const SDK_SUFFIX =
  /(?<=.)(?:(?:Init|Output)?A(?:r(?:g(?:s(?:D(?:i(?:ct?)?)?)?)?)?)?|Result|Output|_output)$/;

/**
 * The holders that a term names other than by a member's own name: a type or an Args class, a
 * function's Output form, a module and name run together, or a Terraform name.
 */
export function matchOtherNames(index: SearchIndex, term: Term): HolderMatch[] {
  const matches = matchTerraformName(index, term.text);
  const bareKey = keyOf(term.text.replace(SDK_SUFFIX, ""));
  const hasSuffix = bareKey !== term.key;
  index.roots.forEach((holder, at) => {
    if (!holder.member) return;
    if (holder.module !== "" && holder.root?.qualifiedKey === term.key) {
      matches.push({ holder, cost: 0 });
    } else if (hasSuffix && index.rootNames.keys[at] === bareKey) {
      matches.push({ holder, cost: COST.byClassName });
    }
  });
  // In lower case a word is far likelier a field's name than a class's.
  if (!/^\p{Lu}/u.test(term.text)) return matches;
  index.types.forEach((holder, at) => {
    const key = index.typeNames.keys[at];
    if (key === term.key || key === bareKey) matches.push({ holder, cost: COST.byClassName });
  });
  return matches;
}
