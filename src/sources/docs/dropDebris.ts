/** What is left of the Terraform page that a description was cut from. */
const DEBRIS = [
  /(?:(?:The |Its )?[Ss]tructure (?:is )?(?:documented|defined) (?:below|above)|^documented below)(?:[.:]|$)/gm,
  /<a name="[^"<>]*"><\/a>(?:The `[^`\n]*` block (?:contains|supports):?)?/g,
  /^The `[^`\n]*` block (?:contains|supports):?[ \t]*$(?![\s\S]*?\S)/gm,
  /^[ \t]{0,3}(?:- - -|\*\*\*|---)[ \t]*$/gm,
];

/** Code spans come first, so that the tags inside them stay. */
const HTML =
  /`[^`\n]*`|<!--(?:(?!<!--)[\s\S])*?-->|<a href="([^"<>\s]*)"[^<>]*>([^<]*)<\/a>|<(\/?)(br|p|b|strong|i|em|code|tt|ul|ol|li|sup) ?\/?>/g;

const MARKDOWN_FOR_TAG: Record<string, [open: string, close: string]> = {
  br: ["\n\n", "\n\n"],
  p: ["\n\n", "\n\n"],
  ul: ["\n", "\n\n"],
  ol: ["\n", "\n\n"],
  li: ["\n* ", ""],
  b: ["**", "**"],
  strong: ["**", "**"],
  i: ["*", "*"],
  em: ["*", "*"],
  code: ["`", "`"],
  tt: ["`", "`"],
  sup: ["^", ""],
};

function htmlToMarkdown(text: string): string {
  return text.replace(
    HTML,
    (whole, href?: string, label?: string, slash?: string, tag?: string): string => {
      if (href !== undefined) return `[${label ?? href}](${href})`;
      if (tag === undefined) return whole.startsWith("`") ? whole : "";
      // Without its end tag, `<code>` or `<b>` is a placeholder, like `<cluster-id>`.
      if (!["br", "p", "li"].includes(tag) && !hasEndTag(tag)) return whole;
      return MARKDOWN_FOR_TAG[tag]?.[slash ? 1 : 0] ?? whole;
    },
  );

  function hasEndTag(tag: string): boolean {
    return text.includes(`</${tag}>`);
  }
}

/** Cleans prose that holds no fenced code. Unknown tags stay, since most are placeholders. */
export function dropDebris(prose: string): string {
  const kept = DEBRIS.reduce((text, debris) => text.replace(debris, ""), prose);
  return (kept.includes("<") ? htmlToMarkdown(kept) : kept)
    .replace(/(?<![ \t])[ \t]+$/gm, "")
    .replace(/\n{3,}/g, "\n\n")
    .replace(/^\n+/, "")
    .trimEnd();
}
