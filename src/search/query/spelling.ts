import { foldName, pluralsOf, singularsOf } from "../../model/words/nameForms";

/** A name with its spelling taken out, so that `kmsKeyName` and `kms_key_name` are the same. */
export interface Spelling {
  /** Lower-case letters and digits only. */
  key: string;
  /** Where in the key each word starts, and then the key's length. */
  bounds: number[];
}

/** `podCIDRs` is two words, `IAMPolicy` two, and `ipv4Range` three. */
const WORD_BREAK =
  /[^\p{L}\p{N}]+|(?<=[\p{Ll}\p{N}])(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})(?!.s(?!\p{Ll}))|(?<=\p{L})(?=\p{N})/u;

export function wordsOf(text: string): string[] {
  return text.split(WORD_BREAK).filter((word) => word !== "");
}

export function spell(name: string): Spelling {
  let key = "";
  const bounds = [0];
  for (const word of wordsOf(name)) {
    key += foldName(word);
    bounds.push(key.length);
  }
  return { key, bounds };
}

/** A key's possible plurals and singulars: Pulumi pluralises the lists that Terraform does not. */
export function otherNumbers(key: string): string[] {
  return [...pluralsOf(key), ...singularsOf(key)];
}
