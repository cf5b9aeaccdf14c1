import { Lexicon } from "../../../program/print/Lexicon";
import { yamlNaming } from "../yamlNaming";

/** Starts with a letter, a slash or a reference, and has nothing that could end a plain scalar. */
const PLAIN = /^(?:[A-Za-z_/]|\.\.?\/|\$\{)(?:[\w./@${}[\]=+-]|(?:::?| )(?=[\w/$]))*$/;
/** YAML 1.1 and its parsers read these as flags, null or numbers. */
const TYPED_WORD = /^(?:y|n|yes|no|on|off|true|false|null|_[\d_.e+-]*)$/i;

class YamlLexicon extends Lexicon {
  /** Text that YAML reads back as it is. Pulumi then still looks for `${…}` in it. */
  verbatim(text: string): string {
    if (PLAIN.test(text) && !TYPED_WORD.test(text)) return text;
    // YAML has no escape for half of a surrogate pair.
    const escaped = text.replace(/\p{Surrogate}/gu, "\ufffd").replace(/["\\]/g, "\\$&");
    return `"${this.asciiOnly(escaped)}"`;
  }

  protected override quoted(text: string): string {
    return this.verbatim(withoutInterpolation(text));
  }
}

/** Pulumi reads `${` as the start of a reference, and `$$` as one dollar sign. */
export function withoutInterpolation(text: string, isBeforeReference = false): string {
  return text.replace(isBeforeReference ? /\$(?=[${]|$)/g : /\$(?=[${])/g, "$$$$");
}

export const yaml = new YamlLexicon({
  reserved: ["pulumi"],
  commentMark: "#",
  null: "null",
  flag: yamlNaming.flag,
  astralEscape: (hex) => `\\U${hex.padStart(8, "0")}`,
  identifier: (name) => name.replace(/[^\w-]/g, "_").replace(/^(?=[\d-]|$)/, "_"),
  spell: yamlNaming.spell,
});
