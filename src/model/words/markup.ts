// Providers write patterns such as projects/*/topics/* and \.[0-9]+ in their docs with no backticks
// around them, and Markdown's own rules would eat those. These rules take as markup only what
// cannot be part of a pattern.

const inside = (mark: string): string => String.raw`(?:[^${mark}\x60]|\x60[^\x60]*\x60)`;
const OPENS = String.raw`(?=[\p{L}\p{N}\x60[]|\(\p{L}{2})`;
const CLOSES = String.raw`(?<=[\p{L}\p{N}\x60.,:!?)])`;
const STANDS_APART = String.raw`(?![\w/*]|[.-]\w)`;

/** `**` and `__` are strong. */
const EMPHASIS = new RegExp(
  [
    String.raw`\*\*(\*${OPENS}${inside("*")}+\*|(?![\s*/.])(?:${inside("*")}|\*(?!\*))+(?<=[^\s/]|:\s)| [A-Z][a-z]+ ${inside("*")}+ )\*\*(?![/*])`,
    String.raw`\*(${OPENS}${inside("*")}+${CLOSES})\*${STANDS_APART}`,
    // `__name__` and `_deleted-schema_` are values.
    String.raw`__([A-Z][a-z]+|[A-Z]${inside("_")}*?[ :]${inside("_")}*)__(?!\w)`,
    String.raw`_(${OPENS}(?![a-z]+-[a-z]+_)${inside("_")}+${CLOSES})_${STANDS_APART}`,
  ].join("|"),
  "uy",
);

export interface Emphasis {
  /** The emphasised text with its marks. */
  raw: string;
  text: string;
  isStrong: boolean;
}

/** The emphasis that a text starts with. `before` is the character before it, if any. */
export function emphasisAt(markdown: string, before: string): Emphasis | undefined {
  const isStrong = markdown[0] === markdown[1];
  if (isStrong ? /[/*_]/.test(before) : /[^\s([—]/.test(before)) return undefined;
  EMPHASIS.lastIndex = 0;
  const raw = EMPHASIS.exec(markdown)?.[0];
  const marks = isStrong ? 2 : 1;
  return raw === undefined ? undefined : { raw, text: raw.slice(marks, -marks), isStrong };
}

/** A backslash before anything else, as in `\.` or `\\`, is text. */
export const ESCAPE = /^\\([*_[\]<>#`|~'])/;

/**
 * Whether a link's target is an address, unlike the second half of `[a-z]([-a-z0-9]*[a-z0-9])?`.
 */
export function isAddress(target: string): boolean {
  return /^<?(?:[a-z]+:|[/#]|\.\.?\/|[\w-]+(?:[./#][\w#=&?%-]*)*$|$)/i.test(target);
}

const MARKUP = /(`{1,4})([^`]+)\1|!?\[([^[\]]*)\]\(([^()]*)\)|\\.|[*_`]/g;

/** Markdown as its reader sees it, without the marks of code, links and emphasis. */
export function withoutMarkup(markdown: string): string {
  let plain = "";
  let at = 0;
  for (const { index, 0: found, 2: code, 3: label, 4: target } of markdown.matchAll(MARKUP)) {
    if (index < at) continue;
    plain += markdown.slice(at, index);
    const emphasis = /^[*_]/.test(found)
      ? emphasisAt(markdown.slice(index), markdown.charAt(index - 1))
      : undefined;
    const isLink = target !== undefined && isAddress(target.split(" ")[0] ?? "");
    const inner = emphasis?.text ?? (isLink ? label : undefined);
    if (inner !== undefined) plain += withoutMarkup(inner);
    else if (found !== "`") plain += code ?? ESCAPE.exec(found)?.[1] ?? found;
    at = index + (emphasis?.raw ?? found).length;
  }
  return plain + markdown.slice(at);
}
