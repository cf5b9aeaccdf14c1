import { includesAny } from "./literals";
import { trimLineEnds } from "./splitBlocks";

/** Leftovers of the Terraform page that a description was cut from. */
const DEBRIS = new RegExp(
  [
    String.raw`(?:The structure|Structure)\s(?:is\s)?(?:documented|defined)\s(?:below|above)(?:[.:] ?|$)`,
    String.raw`(?<=^|[.)] {1,2})(?:(?:(?:The )?(?:[Ss]tructure|configuration)|Fields)\s(?:is\s|are\s)?\[?(?:documented|detailed)|Documented|Detailed|Defined)\sbelow(?:\. ?|$)`,
    String.raw`; structure is documented below`,
    String.raw`<a name="[^"<>]{0,300}"><\/a>`,
    String.raw`The \x60[^\n]{1,200}\x60 blocks? (?:contains?|supports?):?(?=\s*(?![^]))`,
    String.raw`^ {0,3}(?:- - -|\*\*\*|---) *$`,
  ].join("|"),
  "gm",
);
/** A heading for the Terraform page's next block. With its anchor, it is debris anywhere. */
const ANCHORED_HEADING =
  /<a name="[^"<>]{0,300}"><\/a> ?The `[^\n]{1,200}` (?:blocks? )?(?:contains?|supports?):?/g;

const SIGNS_OF_DEBRIS = ["below", "above", "` block", "<a name", "- - -", "***", "---"];

/** Terraform's marks for a note or a warning. Within a line, only a bold label tells them from arrows. */
const CALLOUT =
  /^[ \t]*\\?(?:[~!]>|->(?= ?[*A-Z`]))(?! ?\d)[ \t]*|(?<=\S) +[~!-]?> ?(?=\*\*[A-Z])/gm;

const SIGNS_OF_CALLOUT = ["~>", "!>", "->", " >"];

function markCallouts(prose: string): string {
  return prose.replace(CALLOUT, (mark, offset: number) => {
    const isWarning = mark.includes("!") && prose[offset + mark.length] !== "*";
    return isWarning ? "\n\n> **Warning:** " : "\n\n> ";
  });
}

/** Code spans come first, so that the asterisks inside them stay. */
const STAR_IN_WORD =
  /`[^`\n]*`|(?<=[A-Za-z0-9]{2})\*(?=[A-Za-z0-9])|(?<=[A-Za-z])\*(?=[A-Za-z]{2})/g;
const HAS_STAR_IN_WORD = /[A-Za-z0-9]\*[A-Za-z0-9]/;
const SPEAKS_OF_STARS =
  /wild ?card|asterisk|\bglob\b|regex|regular expression|multipl[iy]|\?\w+=\w+\*/i;

/** The bridge reads `slow_dry, fast_glaze` as emphasis, and writes it back as `slow*dry, fast*glaze`. */
function restoreUnderscores(prose: string): string {
  if (!HAS_STAR_IN_WORD.test(prose) || SPEAKS_OF_STARS.test(prose)) return prose;
  const stars = prose.match(STAR_IN_WORD)?.filter((found) => found === "*") ?? [];
  // A lone asterisk may have lost its pair to a cut, or be part of a pattern.
  if (stars.length < 2 && /match|pattern|filter/i.test(prose)) return prose;
  return prose.replace(STAR_IN_WORD, (found) => (found === "*" ? "_" : found));
}

/** Where every quote is escaped and has its pair, the backslashes are left from a Go string. */
function withPlainQuotes(prose: string): string {
  const parts = prose.split('\\"');
  const isLeftOver =
    parts.length % 2 === 1 &&
    !parts.some((part) => part.includes('"')) &&
    !/escap|`[^`\s]*\\"/i.test(prose);
  return isLeftOver ? parts.join('"') : prose;
}

const ENTITIES = new Map([
  ["&lt;", "<"],
  ["&gt;", ">"],
  ["&quot;", '"'],
  ["&#34;", '"'],
  ["&#39;", "'"],
  ["&amp;", "&"],
]);

export function decodeEntities(text: string): string {
  return text.replace(/&#?\w{2,4};/g, (entity) => ENTITIES.get(entity) ?? entity);
}

/** Cleans prose that holds no fenced code. Most texts need none of it, so each step has a cheap test. */
export function tidyProse(prose: string): string {
  if (prose.trim() === "") return "";
  const hasTags = prose.includes("<");
  let text = hasTags ? prose.replace(ANCHORED_HEADING, "") : prose;
  if (includesAny(text, SIGNS_OF_DEBRIS)) text = text.replace(DEBRIS, "");
  if (hasTags) text = htmlToMarkdown(text);
  if (includesAny(text, SIGNS_OF_CALLOUT)) text = markCallouts(text);
  if (text.includes("*")) text = restoreUnderscores(text);
  if (text.includes("&lt;")) text = decodeEntities(text);
  if (text.includes('\\"')) text = withPlainQuotes(text);
  // After a sentence, a backslash is Markdown's line break. Elsewhere it continues a shell command,
  // and is kept.
  if (text.includes("\\\n")) text = text.replaceAll(".\\\n", ".\n\n");
  text = trimLineEnds(text);
  if (text.includes("\n\n\n")) text = text.replace(/\n{3,}/g, "\n\n");
  return text.startsWith("\n") ? text.replace(/^\n+/, "") : text;
}

/** Code spans come first, so that the tags inside them stay. */
const HTML =
  /`[^`\n]*`|<!--(?:(?!<!--)[^])*?-->|<a href=["']([^"'<>\s]*)["'][^<>]*>([^<]*)<\/a>|<(\/?)([a-z]{1,6}) ?\/?>/g;

const MARKDOWN_FOR_TAG = new Map<string, [open: string, close: string]>([
  ["br", ["\n\n", "\n\n"]],
  ["p", ["\n\n", "\n\n"]],
  ["ul", ["\n", "\n\n"]],
  ["ol", ["\n", "\n\n"]],
  ["li", ["\n* ", ""]],
  ["b", ["**", "**"]],
  ["strong", ["**", "**"]],
  ["i", ["*", "*"]],
  ["em", ["*", "*"]],
  ["code", ["`", "`"]],
  ["tt", ["`", "`"]],
  ["sup", ["^", ""]],
]);
const NEEDS_NO_END_TAG = new Set(["br", "p", "li"]);

/** Rewrites the tags that providers format text with. Others stay, since most are placeholders. */
function htmlToMarkdown(text: string): string {
  const ended = new Set(text.match(/(?<=<\/)[a-z]{1,6}(?=>)/g));
  return text.replace(
    HTML,
    (whole, href?: string, label?: string, slash?: string, tag?: string): string => {
      if (href !== undefined) return `[${label || href}](${href})`;
      if (tag === undefined) return whole.startsWith("`") ? whole : "";
      // Without its end tag, `<code>` is a placeholder like `<cluster-id>`.
      if (!NEEDS_NO_END_TAG.has(tag) && !ended.has(tag)) return whole;
      return MARKDOWN_FOR_TAG.get(tag)?.[slash ? 1 : 0] ?? whole;
    },
  );
}
