import { Marked } from "marked";
import { emphasisAt, ESCAPE, isAddress } from "../../../model/words/markup";

/** Markdown as providers write it. A tokenizer that gives `false` leaves it to Marked's own. */
export const docsMarked = new Marked({
  tokenizer: {
    // HTML is never recognised, so that text such as <cluster-id> stays text.
    html: () => undefined,
    tag: () => undefined,
    emStrong(source, _masked, before = "") {
      const emphasis = /^[*_]/.test(source) ? emphasisAt(source, before) : undefined;
      if (!emphasis) return undefined;
      const { raw, text, isStrong } = emphasis;
      return { type: isStrong ? "strong" : "em", raw, text, tokens: this.lexer.inlineTokens(text) };
    },
    escape(source) {
      if (source.startsWith("\\\\")) return { type: "escape", raw: "\\\\", text: "\\\\" };
      return ESCAPE.test(source) ? false : undefined;
    },
    br: (source) => (source.startsWith("\\") ? undefined : false),
    del: (source) => (source.startsWith("~~") ? false : undefined),
    // Five stars are a cron schedule.
    hr: (source) => (/^\s*\* \* \* \*/.test(source) ? undefined : false),
    link(source) {
      const target = this.rules.inline.link.exec(source)?.[2];
      return target !== undefined && isAddress(target) ? false : undefined;
    },
    def: (source) => (/^ {0,3}\[[^\]]*\]:\s*<?(?:https?:|\/)/.test(source) ? false : undefined),
  },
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
