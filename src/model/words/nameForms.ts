const NOT_A_LETTER = /[^\p{L}\p{N}]+/gu;

/** A name without its spelling: `kmsKeyName`, `kms_key_name` and `KMS key name` fold alike. */
export function foldName(name: string): string {
  return name.toLowerCase().replace(NOT_A_LETTER, "");
}

/** Folds each name of a dotted path or module. */
export function foldPath(path: string): string {
  return path.split(".").map(foldName).join(".");
}

const WORD_START = /(?<=[^A-Z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][^A-Z0-9s])/g;

/** Breaks a name into words as Pulumi's generators do: `podCIDRs` is `pod_cidrs`. */
export function snakeWords(name: string): string {
  return name.replace(WORD_START, "_").toLowerCase();
}

export function camelCase(name: string): string {
  return name.replace(/_(\w)/g, (_, next: string) => next.toUpperCase());
}

/** A Terraform bridge makes the name of a list plural, by these endings. */
const ENDINGS: [singular: string, plural: string][] = [
  ["", "s"],
  ["", "es"],
  ["y", "ies"],
  ["ex", "ices"],
  ["ix", "ices"],
  ["sis", "ses"],
  ["f", "ves"],
  ["fe", "ves"],
  ["um", "a"],
  ["us", "i"],
  ["rion", "ria"],
  ["child", "children"],
  ["person", "people"],
];

const TAKES_ES = /(?:[sxzo]|[cs]h)$/;

function swapEnding(name: string, from: string, to: string): string[] {
  if (!name.endsWith(from)) return [];
  const stem = name.slice(0, name.length - from.length);
  const isPlainEs = from + to === "es";
  // Only an ending that is a word, such as `child`, needs no stem before it.
  const hasStem = stem.length > 1 || from.length > 4;
  return hasStem && (!isPlainEs || TAKES_ES.test(stem)) ? [stem + to] : [];
}

/** The possible plurals of a name. */
export function pluralsOf(name: string): string[] {
  return ENDINGS.flatMap(([singular, plural]) => swapEnding(name, singular, plural));
}

/** The possible singulars of a name. */
export function singularsOf(name: string): string[] {
  return ENDINGS.flatMap(([singular, plural]) => swapEnding(name, plural, singular));
}
