import { upperFirst } from "../../../model/words/text";

/** A class's name this long fits in a row beside its field's. */
const MAX_NAME = 26;

function shortName(name: string, holder: string): string {
  const words = name.split(/(?<=[a-z\d])(?=[A-Z])/);
  const prefix = upperFirst(holder);
  const isRepeat = name.startsWith(prefix) && /^(?!Args$)[A-Z]/.test(name.slice(prefix.length));
  const longest = Math.min(MAX_NAME, isRepeat ? name.length - prefix.length : name.length);
  while (words.length > 2 && words.join("").length > longest) words.shift();
  const kept = words.join("");
  return kept === name ? name : `…${kept}`;
}

/**
 * A type as a row shows it. A class loses the start of its name, which repeats its holder's, and
 * then whole words until it fits: `…IpConfigurationArgs` in `DatabaseInstanceSettings`.
 */
export function shortTypeText(text: string, holder: string): string {
  return text.replace(/\b[A-Z]\w{17,}/g, (name) => shortName(name, holder));
}

/** A type where there is no room for a class's name: `Sequence[{…}]`. */
export function briefTypeText(text: string): string {
  return text.replace(/(?:\w+\.)*\b[A-Z]\w*\b(?!<|\[[^\]])/g, "{…}");
}
