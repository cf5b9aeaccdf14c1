import type { Language } from "../../model/languages";
import type { Prose } from "../../model/prose";
import { resolveNames } from "./resolveNames";
import type { Block } from "./splitBlocks";

function textIn(blocks: readonly Block[], language: Language): string {
  return blocks
    .filter((block) => !block.translation || block.fence === language)
    .map((block) => {
      const text = resolveNames(block.text, language);
      return block.fence === undefined ? dropDebris(text) : text;
    })
    .filter((text) => text !== "")
    .join("\n\n")
    .trim();
}

function dependsOnLanguage({ text, translation }: Block): boolean {
  return translation === true || text.includes("pulumi-lang-") || text.includes("{{%");
}

/** The cleaned text of each language, or nothing where no text is left. */
export function proseOf(blocks: readonly Block[]): Prose | undefined {
  const text = textIn(blocks, "typescript");
  const python = blocks.some(dependsOnLanguage) ? textIn(blocks, "python") : text;
  if (python !== text) return { text, python };
  return text === "" ? undefined : { text };
}

/** What is left of the Terraform page that a description was cut from. */
const DEBRIS = new RegExp(
  [
    String.raw`(?:The structure|Structure)\s(?:is\s)?(?:documented|defined)\s(?:below|above)(?:[.:] ?|$)`,
    String.raw`; structure is documented below`,
    String.raw`^The following arguments are (?:optional|required):(?=\s*(?![^]))`,
    String.raw`<a name="[^"<>]{0,300}"><\/a>`,
    String.raw`The \x60[^\n]{1,200}\x60 blocks? (?:contains?|supports?):?(?=\s*(?![^]))`,
    String.raw`^ {0,3}(?:- - -|\*\*\*|---) *$`,
  ].join("|"),
  "gm",
);
/** A heading for the next block on that page; with its anchor, it is debris wherever it stands. */
const ANCHORED_HEADING =
  /<a name="[^"<>]{0,300}"><\/a> ?The `[^\n]{1,200}` (?:blocks? )?(?:contains?|supports?):?/g;

/** Cleans prose that holds no fenced code. */
function dropDebris(prose: string): string {
  const hasTags = prose.includes("<");
  const kept = (hasTags ? prose.replace(ANCHORED_HEADING, "") : prose).replace(DEBRIS, "");
  const markdown = hasTags ? htmlToMarkdown(kept) : kept;
  if (!markdown.includes("\n")) return markdown.trimEnd();
  return markdown
    .split("\n")
    .map((line) => line.trimEnd())
    .join("\n")
    .replace(/\n{3,}/g, "\n\n")
    .replace(/^\n+/, "")
    .trimEnd();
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
