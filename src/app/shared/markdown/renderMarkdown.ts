import DOMPurify from "dompurify";
import type { Token, Tokens } from "marked";
import { docsMarked } from "./docsMarked";

export type RenderedPiece = { html: string } | { code: string; lang: string };

/** Docs are written for Pulumi's site, where these paths lead. */
const PULUMI_PATH = /^\/(?:docs|registry|blog)\//;

const ALLOWED_TAGS =
  "a blockquote br code del em h3 h4 hr li ol p pre strong table tbody td th thead tr ul".split(
    " ",
  );

DOMPurify.addHook("afterSanitizeAttributes", (node) => {
  const href = node.getAttribute("href");
  if (href === null) return;
  node.setAttribute("href", PULUMI_PATH.test(href) ? `https://www.pulumi.com${href}` : href);
  node.setAttribute("target", "_blank");
  node.setAttribute("rel", "noopener noreferrer");
});

function toHtml(tokens: Token[]): string {
  return DOMPurify.sanitize(docsMarked.parser(tokens), {
    ALLOWED_TAGS,
    ALLOWED_ATTR: ["href"],
    ALLOWED_URI_REGEXP: new RegExp(`^(?:https?://|mailto:)|${PULUMI_PATH.source}`, "i"),
  });
}

/** Sanitised HTML, with the top-level code kept apart so that it can be highlighted and copied. */
export function renderMarkdown(markdown: string): RenderedPiece[] {
  const blocks: RenderedPiece[] = [];
  let prose: Token[] = [];
  const flush = (): void => {
    if (prose.some((token) => token.type !== "space")) blocks.push({ html: toHtml(prose) });
    prose = [];
  };
  for (const token of docsMarked.lexer(markdown)) {
    if (token.type !== "code") {
      prose.push(token);
      continue;
    }
    flush();
    const { text, lang = "" } = token as Tokens.Code;
    blocks.push({ code: text, lang });
  }
  flush();
  return blocks;
}
