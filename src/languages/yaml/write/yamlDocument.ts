import type { Scalar } from "../../../model/types";
import type { Span } from "../../../program/span";
import { withoutInterpolation, yaml } from "./yamlLexicon";

/** The text between `${` and `}`: `bucket.website.mainPageSuffix`. */
export interface Reference {
  path: string;
}

export interface YamlEntry {
  /** The key as Pulumi will read it, so with any dollar signs already doubled. */
  key: string;
  value: YamlValue;
  comments?: string[];
  span?: Span;
  /** Whether a blank line comes before the entry. */
  isApart?: boolean;
}

export type YamlValue =
  | { kind: "scalar"; value: Exclude<Scalar, string> | null }
  | { kind: "text"; parts: (string | Reference)[] }
  | { kind: "list"; items: YamlValue[] }
  | { kind: "map"; entries: YamlEntry[] };

export const textOf = (...parts: (string | Reference)[]): YamlValue => ({ kind: "text", parts });

/** A map with Pulumi's own keys. Those without a value are left out. */
export function mapOf(values: Record<string, YamlValue | undefined>): YamlValue {
  const entries = Object.entries(values).flatMap(([key, value]) => (value ? { key, value } : []));
  return { kind: "map", entries };
}

export interface YamlLine {
  text: string;
  /** The span of the code that was translated into this line. */
  span?: Span;
}

function interpolation(parts: readonly (string | Reference)[]): string {
  let [done, pending] = ["", ""];
  for (const part of parts) {
    if (typeof part === "string") pending += part;
    else [done, pending] = [`${done}${withoutInterpolation(pending, true)}\${${part.path}}`, ""];
  }
  return done + withoutInterpolation(pending);
}

/** Lines of printable ASCII, which a block scalar keeps exactly. */
const FITS_BLOCK = /^[!-~][ -~]*(?:\n[ -~]*)+$/;
const LOST_IN_BLOCK = / $|\n\n(?![^])/m;

const indented = (lines: YamlLine[]): YamlLine[] =>
  lines.map((line) => (line.text === "" ? line : { ...line, text: `  ${line.text}` }));

/** Prints a value: the `head` on the line of its key or dash, and the `body` beneath that. */
function printValue(value: YamlValue): { head?: string; body: YamlLine[] } {
  switch (value.kind) {
    case "scalar":
      return { head: yaml.literal(value.value), body: [] };
    case "text": {
      const text = interpolation(value.parts);
      if (!FITS_BLOCK.test(text) || LOST_IN_BLOCK.test(text))
        return { head: yaml.verbatim(text), body: [] };
      const lines = text.replace(/\n$/, "").split("\n");
      return { head: text.endsWith("\n") ? "|" : "|-", body: lines.map((one) => ({ text: one })) };
    }
    case "list":
      return value.items.length > 0
        ? { body: value.items.flatMap(printItem) }
        : { head: "[]", body: [] };
    case "map":
      return value.entries.length > 0
        ? { body: printEntries(value.entries) }
        : { head: "{}", body: [] };
  }
}

function printItem(item: YamlValue): YamlLine[] {
  const { head, body } = printValue(item);
  const [first, ...rest] = head === undefined ? body : [{ text: head }, ...body];
  return [{ ...first, text: `- ${first?.text}` }, ...indented(rest)];
}

/** Lays a map out in block style, with two spaces a level. */
export function printEntries(entries: readonly YamlEntry[]): YamlLine[] {
  return entries.flatMap(({ key, value, comments = [], span, isApart }, at) => {
    const { head, body } = printValue(value);
    return [
      ...(isApart && at > 0 ? [{ text: "" }] : []),
      ...comments.map((comment) => ({ text: yaml.comment(comment) })),
      { text: `${yaml.verbatim(key)}:${head === undefined ? "" : ` ${head}`}`, span },
      ...indented(body),
    ];
  });
}
