import { NAMING } from "../../languages/naming";
import type { Language } from "../../model/language";

// Attribute values hold unescaped quotes, so no HTML parser can read these spans.
const SPAN_START = "<span pulumi-lang-";
const SPAN_END = "</span>";
const NAME_REFERENCE = /\{\{% ?ref ([^\s{}]+) ?%\}\}/g;
/** `span` is what lies between `<span pulumi-lang-` and `</span>`. */
function spanText(span: string, language: Language): string {
  const close = span.indexOf('">', span.lastIndexOf('" pulumi-lang-') + 1);
  if (close < 0) return span;
  const start = `${NAMING[language].schemaKey}="`;
  const value = span
    .slice(0, close)
    .split('" pulumi-lang-')
    .find((attribute) => attribute.startsWith(start));
  return value?.slice(start.length) ?? span.slice(close + 2);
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
  const isRespelt = property !== undefined || kind === "functions";
  return `\`${isRespelt ? NAMING[language].spell(name) : name || "Provider"}\``;
}

export function hasNames(text: string): boolean {
  return text.includes(SPAN_START) || text.includes("%}}");
}

/** Replaces language spans and `{{% ref … %}}` with the names that one language uses. */
export function resolveNames(text: string, language: Language): string {
  const resolved = text.includes(SPAN_START) ? resolveSpans(text, language) : text;
  if (!resolved.includes("%}}")) return resolved;
  return resolved.replace(NAME_REFERENCE, (_, reference: string) =>
    referencedName(reference, language),
  );
}
