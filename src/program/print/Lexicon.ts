import type { Scalar } from "../../model/types";
import { HARD, type Layout } from "./layout";

const SHORT_ESCAPES = new Map([
  ["\n", "\\n"],
  ["\r", "\\r"],
  ["\t", "\\t"],
]);

interface Words {
  /** Keywords, and the built-in names that a program or its reader would miss. */
  reserved: string[];
  commentMark: string;
  null: string;
  flag: (isOn: boolean) => string;
  /** Escapes a character beyond the basic plane, given in hex. */
  astralEscape: (hex: string) => string;
  /** Makes a name legal, keeping its case. Names come from schemas, so any text may arrive. */
  identifier: (name: string) => string;
  /** Respells a variable's name from camel case. */
  spell: (name: string) => string;
}

/** One language's literals, comments and names. All text enters a program through here. */
export class Lexicon {
  constructor(readonly words: Words) {}

  /**
   * Escapes all but printable ASCII. What is left cannot end a line, steer a terminal or reorder
   * text on screen, and its length is its width.
   */
  protected asciiOnly(text: string): string {
    return text.replace(/[^ -~]/gu, (character) => {
      const hex = (character.codePointAt(0) ?? 0).toString(16);
      if (hex.length <= 4) return SHORT_ESCAPES.get(character) ?? `\\u${hex.padStart(4, "0")}`;
      return this.words.astralEscape(hex);
    });
  }

  /** Prettier and Black both take double quotes unless single ones save escapes. */
  protected quoted(text: string): string {
    const mark = text.split('"').length > text.split("'").length ? "'" : '"';
    const escaped = text.replaceAll("\\", "\\\\").replaceAll(mark, `\\${mark}`);
    return mark + this.asciiOnly(escaped) + mark;
  }

  literal(value: Scalar | null): string {
    if (typeof value === "string") return this.quoted(value);
    if (typeof value === "number") return String(value).replace("e+", "e");
    return value === null ? this.words.null : this.words.flag(value);
  }

  comment(text: string): string {
    return `${this.words.commentMark} ${this.asciiOnly(text)}`.trimEnd();
  }

  /** An item's comments, as whole lines to stand before it. */
  commentsOf({ comments = [] }: { comments?: string[] }): Layout {
    return comments.map((text) => [this.comment(text), HARD]);
  }

  /** Joins names with dots, each made legal. */
  dotted(...names: string[]): string {
    return names.map(this.words.identifier).join(".");
  }
}
