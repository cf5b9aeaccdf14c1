import DOMPurify from "dompurify";
import { Marked, type Token, type Tokens } from "marked";

export type Block = { html: string } | { code: string; lang: string };

/** Docs are written for Pulumi's site, where these paths lead. */
const PULUMI_PATH = /^\/(?:docs|registry|blog)\//;

const ALLOWED_TAGS =
  "a blockquote br code del em h3 h4 hr li ol p pre strong table tbody td th thead tr ul".split(
    " ",
  );

const marked = new Marked({
  // HTML is never recognised, so that text such as <cluster-id> stays text.
  tokenizer: { html: () => undefined, tag: () => undefined },
  renderer: {
    heading({ tokens, depth }) {
      const tag = depth <= 3 ? "h3" : "h4";
      return `<${tag}>${this.parser.parseInline(tokens)}</${tag}>`;
    },
    // An image would be fetched from another host, so it becomes a link.
    image(token) {
      const text = token.text || "image";
      return this.link({ ...token, type: "link", tokens: [{ type: "text", raw: text, text }] });
    },
  },
});

DOMPurify.addHook("afterSanitizeAttributes", (node) => {
  const href = node.getAttribute("href");
  if (href === null) return;
  node.setAttribute("href", PULUMI_PATH.test(href) ? `https://www.pulumi.com${href}` : href);
  node.setAttribute("target", "_blank");
  node.setAttribute("rel", "noopener noreferrer");
});

function toHtml(tokens: Token[]): string {
  return DOMPurify.sanitize(marked.parser(tokens), {
    ALLOWED_TAGS,
    ALLOWED_ATTR: ["href"],
    ALLOWED_URI_REGEXP: new RegExp(`^(?:https?://|mailto:)|${PULUMI_PATH.source}`, "i"),
  });
}

/** Sanitised HTML, with the top-level code kept apart so that it can be highlighted and copied. */
export function renderMarkdown(markdown: string): Block[] {
  const blocks: Block[] = [];
  let prose: Token[] = [];
  const flush = (): void => {
    if (prose.some((token) => token.type !== "space")) blocks.push({ html: toHtml(prose) });
    prose = [];
  };
  for (const token of marked.lexer(markdown)) {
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
