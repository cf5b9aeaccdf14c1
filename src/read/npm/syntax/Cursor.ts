import { DOC_BREAK, type RawDoc } from "./sdkSyntax";

const SLASH = 47;
const STAR = 42;
const SPACE = 32;

/** A position in a generated file. Comments are most of such a file, and it jumps over them. */
export class Cursor {
  at = 0;

  constructor(readonly text: string) {}

  get isAtEnd(): boolean {
    return this.at >= this.text.length;
  }

  /** Moves past white space and comments, and gives the docs of what follows. */
  skipToCode(): RawDoc {
    const { text } = this;
    let { at } = this;
    let last: string | undefined;
    let earlier: string | undefined;
    for (;;) {
      while (text.charCodeAt(at) <= SPACE) at++;
      const second = text.charCodeAt(at) === SLASH ? text.charCodeAt(at + 1) : 0;
      if (second === SLASH) {
        at = text.indexOf("\n", at) + 1 || text.length;
        earlier = last = undefined;
        continue;
      }
      const end = second === STAR ? text.indexOf("*/", at + 2) : -1;
      if (end < 0) break;
      earlier = last;
      last = text.slice(at + 2, end);
      at = end + 2;
    }
    this.at = at;
    return earlier === undefined ? (last ?? "") : earlier + DOC_BREAK + last;
  }

  /** Moves past a match of a sticky pattern, if it matches here. */
  take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.text);
    if (match) this.at = pattern.lastIndex;
    return match;
  }

  /** Like `take`, without the cost of making the match. */
  skip(pattern: RegExp): boolean {
    pattern.lastIndex = this.at;
    const matches = pattern.test(this.text);
    if (matches) this.at = pattern.lastIndex;
    return matches;
  }
}
