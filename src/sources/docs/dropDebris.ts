import { htmlToMarkdown } from "./htmlToMarkdown";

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
export function dropDebris(prose: string): string {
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
