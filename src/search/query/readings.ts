import { moduleSegments, splitToken } from "../../model/ids";
import { foldName } from "../../model/words/nameForms";
import { Memo, type Dictionary } from "../index/Dictionary";
import type { SearchIndex } from "../index/searchIndex";
import { MAX_TERMS } from "../match/coverage";
import { isTerraformName, matchOtherNames, matchTerraformName } from "../match/matchOtherNames";
import { correctTypo, nearestOf, vocabularyOf, type Vocabulary } from "./correctTypo";
import { toTerm, withoutSdkSuffix, type Term } from "./parseQuery";
import { wordsOf } from "./spelling";

/** Another way to take a query. */
export interface Reading {
  terms: Term[];
  /** Whether it mends a spelling. Otherwise it only leaves terms out. */
  corrected: boolean;
  /** It holds only if the field at its end is a map, whose key was left out. */
  endsInMap?: true;
}

/** More unknown terms than this are no slip of the hand. */
const MAX_TYPOS = 2;
/** A resource's own name, or a map's key, may itself have a dot in it. */
const MAX_LABELS = 2;

/** Finds what a query may have been meant as. */
export class Rereader {
  private vocabulary: Vocabulary | undefined;
  private readonly mended = new Memo<string[]>(200);

  constructor(
    private readonly index: SearchIndex,
    /** Those of what earlier versions had. */
    private readonly removedNames: Dictionary,
  ) {}

  private get dictionaries(): Dictionary[] {
    const { fieldNames, rootNames, modules } = this.index;
    return [fieldNames, rootNames, modules, this.removedNames];
  }

  prepare(): Vocabulary {
    return (this.vocabulary ??= vocabularyOf(this.dictionaries));
  }

  /** Whether a key is the whole of some name. */
  isName({ forms }: Term): boolean {
    return this.dictionaries.some((names) => forms.some((form) => names.withKey(form).length > 0));
  }

  /** Whether a key is a whole word of some name. */
  isWord({ forms }: Term): boolean {
    return forms.some((form) => this.prepare().has(form));
  }

  /** Inside a word is not enough: `lables` is in `availableSubnets`. */
  isKnown(term: Term): boolean {
    const { index } = this;
    const startsWord = (names: Dictionary, form: string): boolean =>
      names.containing(form).some((at) => {
        const { key, bounds } = names.spelling(at);
        return names === index.modules || bounds.some((bound) => key.startsWith(form, bound));
      });
    return (
      index.packageKeys.some((key) => key.includes(term.key)) ||
      this.dictionaries.some((names) => term.forms.some((form) => startsWord(names, form))) ||
      matchOtherNames(index, term).length > 0
    );
  }

  /** The likeliest first. */
  spellingsOf({ text, key }: Term): string[] {
    return this.mended.get(text, () => {
      if (isTerraformName(this.index, text)) return this.terraformSpellings(text);
      // The slip may be in the provider's name too.
      const { keys, names: exactNames } = this.index.terraformNames;
      const exact = text.includes("_") ? exactNames[nearestOf(key, keys) ?? -1] : undefined;
      if (exact) return [exact];
      const names = correctTypo(key, this.prepare()).map((mended) => this.spelledOut(mended));
      const [asClass, isClass] = [this.classSpellings(text), withoutSdkSuffix(text) !== text];
      return isClass ? [...asClass, ...names] : [...names, ...asClass];
    });
  }

  private spelledOut(key: string): string {
    const names = this.dictionaries.flatMap((each) =>
      each.withKey(key).map((at) => each.names[at]),
    );
    return names[0] ?? key;
  }

  private classSpellings(text: string): string[] {
    const bare = withoutSdkSuffix(text);
    const { rootNames, typeNames } = this.index;
    return (/^\p{Lu}/u.test(text) ? [rootNames, typeNames] : []).flatMap(({ keys, names }) => {
      const name = names[nearestOf(foldName(bare), keys) ?? -1];
      return name === undefined ? [] : [name + text.slice(bare.length)];
    });
  }

  /** The nearest of the exact names, or else the same name with each unknown word mended. */
  private terraformSpellings(text: string): string[] {
    const { keys, names } = this.index.terraformNames;
    const exact = names[nearestOf(foldName(text), keys) ?? -1];
    const words = text.split("_").map((word, at) => {
      if (at === 0 || this.isKnown(toTerm(word))) return word;
      return correctTypo(word, this.prepare())[0] ?? word;
    });
    return [exact ?? words.join("_")].filter((name) => name !== text);
  }

  *corrections(terms: readonly Term[], unknown: readonly Term[]): Generator<Term[]> {
    if (unknown.length === 0 || unknown.length > MAX_TYPOS) return;
    let readings: Term[][] = [[]];
    for (const term of terms) {
      const choices = unknown.includes(term)
        ? this.spellingsOf(term).map((text) => toTerm(text, term.dotted))
        : [term];
      readings = readings.flatMap((start) => choices.map((choice) => [...start, choice]));
    }
    yield* readings;
  }

  /** A path that starts with a member's former id or a misspelt Terraform name, with that put right. */
  withMemberMended(terms: readonly Term[]): Term[] | undefined {
    const { index } = this;
    const [first, second] = terms;
    if (!first || !second?.dotted) return undefined;
    if (isTerraformName(index, first.text)) {
      const [name = ""] =
        index.terraformNames.positionOf(first.text) < 0 ? this.spellingsOf(first) : [];
      return name !== "" && index.terraformNames.positionOf(name) >= 0
        ? [toTerm(name), ...terms.slice(1)]
        : undefined;
    }
    const at = terms.findIndex(({ text, dotted }) => dotted && /^(?:[A-Z]|get[A-Z_])/.test(text));
    const [module, name] = [terms[at - 1], terms[at]];
    if (!module || !name) return undefined;
    const namesakes = index.rootNames.withKey(name.key).flatMap((each) => index.roots[each] ?? []);
    if (
      namesakes.some((root) =>
        moduleSegments(root.module).some((each) => foldName(each) === module.key),
      )
    )
      return undefined;
    const moved = namesakes.find(({ member }) =>
      member?.aliases?.some(
        (alias) => foldName(splitToken(alias).modulePath.split("/")[0] ?? "") === module.key,
      ),
    );
    const id = moved?.id.split(".").map((text, position) => toTerm(text, position > 0));
    return id && [...id, ...terms.slice(at + 1)];
  }

  private *withTyposMended(terms: Term[]): Generator<Reading> {
    // A Terraform name that is only guessed at may be one slip away from a better guess.
    const isSuspect = (term: Term): boolean =>
      !this.isKnown(term) ||
      (matchTerraformName(this.index, term.text)[0]?.kind === "guess" &&
        this.spellingsOf(term).length > 0);
    for (const mended of this.corrections(terms, terms.filter(isSuspect)))
      yield { terms: mended, corrected: true };
  }

  /** Other ways to read a name or a path, the likeliest first. */
  *readings(terms: Term[]): Generator<Reading> {
    const without = (from: number, to: number): Term[] =>
      terms.slice(from, to).map((term, at) => ({ ...term, dotted: at > 0 && term.dotted }));
    // In the address `google_x.main.size`, the second term is the user's own label.
    const [first, label] = terms;
    const isAddress = first && label?.dotted && isTerraformName(this.index, first.text);
    const unlabelled = isAddress ? terms.filter((term) => term !== label) : undefined;
    if (unlabelled && unlabelled.length > 1) yield { terms: unlabelled, corrected: false };

    const ends = [0, 1, MAX_LABELS].filter(
      (n) => n < terms.length && (n === 0 || terms.at(-n)?.dotted),
    );
    const starts = [0, 1, MAX_LABELS].filter((n) => n === 0 || terms[n]?.dotted);
    for (const cut of ends.slice(1))
      yield { terms: without(0, -cut), corrected: false, endsInMap: true };
    yield* this.withTyposMended(terms);
    if (unlabelled) {
      yield { terms: unlabelled, corrected: false };
      yield* this.withTyposMended(unlabelled);
    }
    for (const from of starts.slice(1)) {
      yield { terms: without(from, terms.length), corrected: false };
      for (const cut of ends.slice(1).filter((n) => from + n < terms.length)) {
        yield { terms: without(from, -cut), corrected: false, endsInMap: true };
      }
    }

    const words = terms.flatMap((term) =>
      this.isKnown(term) ? [term] : wordsOf(term.text).map((word) => toTerm(word)),
    );
    if (words.length === terms.length || words.length > MAX_TERMS) return;
    yield { terms: words, corrected: true };
    yield* this.withTyposMended(words);
  }
}
