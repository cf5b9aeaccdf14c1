import { idOfToken } from "../../model/ids";
import { foldName } from "../../model/words/nameForms";
import { parseQuery, toTerm, withoutSdkSuffix, type Term } from "./parseQuery";
import { wordsOf } from "./spelling";

type Names = (string | undefined)[];

/** One reading of what was typed into a list's filter. Each test takes names in any spelling. */
export interface NameFilter {
  /** Whether every word is in one of the names: an id, a path, a Terraform name or a message. */
  isIn: (...names: Names) => boolean;
  /** Whether the last word is in one of the names, as it must be in a field's own. */
  endsIn: (...names: Names) => boolean;
  /** Whether the last word, or all of them together, spell the whole of the name. */
  isExactly: (name: string) => boolean;
}

function toFilter(terms: readonly Term[]): NameFilter {
  const holds = (names: Names, wanted: readonly Term[]): boolean => {
    const keys = names.map((name) => foldName(name ?? "")).join(" ");
    // `policy` finds `policies`, but `ips` must not find every name with `ip` in it.
    const isHeld = ({ key, forms }: Term): boolean =>
      forms.some((form) => (form.length >= key.length || form.length > 3) && keys.includes(form));
    return wanted.every(isHeld);
  };
  const whole = toTerm(terms.map(({ key }) => key).join(""));
  return {
    isIn: (...names) => holds(names, terms),
    endsIn: (...names) => holds(names, terms.slice(-1)),
    isExactly: (name) =>
      [whole, ...terms.slice(-1)].some(({ forms }) => forms.includes(foldName(name))),
  };
}

const inWords = ({ text }: Term): Term[] => wordsOf(text).map((word) => toTerm(word));

/** The likeliest first. */
function* readingsOf(typed: string): Generator<Term[]> {
  const { terms } = parseQuery(typed, idOfToken);
  yield terms;
  const bare = terms.map((term) => toTerm(withoutSdkSuffix(term.text), term.dotted));
  yield bare;
  // A path may start with a package or a resource's own name, and end with a map's key.
  for (let from = 1; bare[from]?.dotted; from++) yield bare.slice(from);
  // A class is named after the path to it, and a Terraform name starts with its provider.
  const words = bare.flatMap(inWords);
  yield words;
  if (/^[a-z\d]+_/.test(bare[0]?.text ?? "") && words.length > 2) yield words.slice(1);
  if (bare.length > 1 && bare.at(-1)?.dotted) yield bare.slice(0, -1);
}

/**
 * Filters a list by any spelling that search takes: `kms_key_name`, `nodePools[0].taint`, a token,
 * a class or a line of a preview. `list` is called with each reading until one keeps something.
 * With nothing typed, every test but `isExactly` passes.
 */
export function filterWith<T>(typed: string, list: (filter: NameFilter) => T[]): T[] {
  const tried = new Set<string>();
  for (const terms of readingsOf(typed)) {
    const spelling = terms.map(({ key }) => key).join(" ");
    if (tried.has(spelling)) continue;
    tried.add(spelling);
    const kept = list(toFilter(terms));
    if (kept.length > 0) return kept;
  }
  return [];
}
