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
export function htmlToMarkdown(text: string): string {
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
