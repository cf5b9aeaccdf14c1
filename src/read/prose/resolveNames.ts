import type { Language } from "../../model/prose";
import { pythonName } from "../../model/pythonName";

// Attribute values hold unescaped quotes, so no HTML parser can read these spans.
const SPAN_START = "<span pulumi-lang-";
const SPAN_END = "</span>";
const NAME_REFERENCE = /\{\{% ?ref ([^\s{}]+) ?%\}\}/g;
const ATTRIBUTE: Record<Language, string> = { typescript: 'nodejs="', python: 'python="' };

/** `span` is what lies between `<span pulumi-lang-` and `</span>`. */
function spanText(span: string, language: Language): string {
  const close = span.indexOf('">', span.lastIndexOf('" pulumi-lang-') + 1);
  if (close < 0) return span;
  const value = span
    .slice(0, close)
    .split('" pulumi-lang-')
    .find((attribute) => attribute.startsWith(ATTRIBUTE[language]));
  return value?.slice(ATTRIBUTE[language].length) ?? span.slice(close + 2);
}

function resolveSpans(text: string, language: Language): string {
  const [before = "", ...parts] = text.split(SPAN_START);
  const resolved = parts.map((part) => {
    const end = part.indexOf(SPAN_END);
    if (end < 0) return SPAN_START + part;
    return spanText(part.slice(0, end), language) + part.slice(end + SPAN_END.length);
  });
  return before + resolved.join("");
}

function referencedName(reference: string, language: Language): string {
  const [kind, token = "", ...suffix] = reference.slice(reference.indexOf("#/") + 2).split("/");
  const property = suffix.at(-1);
  const name = property ?? token.split(/:|%3A/i).at(-1) ?? token;
  const isSnakeCased = language === "python" && (property !== undefined || kind === "functions");
  return `\`${isSnakeCased ? pythonName(name) : name || "Provider"}\``;
}

/** Replaces language spans and `{{% ref … %}}` with the names that one language uses. */
export function resolveNames(text: string, language: Language): string {
  return (text.includes(SPAN_START) ? resolveSpans(text, language) : text).replace(
    NAME_REFERENCE,
    (_, reference: string) => referencedName(reference, language),
  );
}
