/** A run of Markdown prose, or one fenced block of code. */
export interface MarkdownPiece {
  /** The piece as it is written, with any fences. */
  markdown: string;
  fenced?: {
    label: string;
    /** Its lines, without the indentation of the fence. */
    lines: string[];
    /** The fence that would close a block that is still open at the end of the text. */
    missingFence?: string;
  };
}

const FENCED = /^([ \t]*)(`{3,})(?!`)([^`\n]*)\n([^]*?)(?:^[ \t]*(\2)[ \t]*$|(?![^]))/gm;

/** Cuts Markdown at its fenced blocks. Joined again, the pieces are the whole text. */
export function splitAtFences(markdown: string): MarkdownPiece[] {
  const pieces: MarkdownPiece[] = [];
  let from = 0;
  for (const match of markdown.matchAll(FENCED)) {
    const [whole, indent = "", fence, label = "", body = "", closing] = match;
    const lines = body
      .split("\n")
      .slice(0, closing ? -1 : undefined)
      .map((line) => (line.startsWith(indent) ? line.slice(indent.length) : line));
    const missingFence = closing ? undefined : fence;
    pieces.push(
      { markdown: markdown.slice(from, match.index) },
      { markdown: whole, fenced: { label: label.trim(), lines, missingFence } },
    );
    from = match.index + whole.length;
  }
  return [...pieces, { markdown: markdown.slice(from) }];
}

/**
 * A fenced block. The fence is longer than any run of backticks in the code, which could close it.
 */
export function codeBlock(code: string, label: string): string {
  const longest = (code.match(/`+/g) ?? []).reduce((most, { length }) => Math.max(most, length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}${label}\n${code}\n${fence}`;
}
