import {
  bracketed,
  choice,
  flatText,
  group,
  HARD,
  ifFirstLineFits,
  indent,
  joined,
  type Layout,
  LINE,
  SOFT,
} from "../../../program/print/layout";
import type { PageStyle } from "../../../program/print/printLayout";

// Prettier's default rules, for the constructs that snippets use.

export const PRETTIER: PageStyle = { width: 80, tab: "  " };

/** A key up to this long saves no room by having its value start on the next line. */
const SHORT_KEY = 4;
const SHORT_ARGUMENT = PRETTIER.width / 4;

/** An expression, with what decides how the code around it breaks. */
export interface TypeScriptCode {
  layout: Layout;
  /**
   * How much of the code must fit for it to start on the line of its `=` or `:`. By default, all.
   */
  needsRoomFor?: "nothing" | "its opening";
  /** A list or an object, with a line for each item. */
  opened?: { bracket: string; layout: Layout };
  isToken?: boolean;
}

export function token(text: string): TypeScriptCode {
  const staysOnLine = /^(?:true|false|\d)/.test(text);
  return { layout: text, isToken: true, needsRoomFor: staysOnLine ? "nothing" : undefined };
}

/** `lead` ends in `=` or `:`. */
export function assigned(lead: string, { layout, needsRoomFor }: TypeScriptCode): Layout {
  const onLine = [lead, " ", layout];
  if (needsRoomFor === "nothing") return onLine;
  if (!needsRoomFor) return [lead, group(indent(LINE, layout))];
  return choice([ifFirstLineFits(onLine)], [lead, indent(HARD, layout)]);
}

export function property(key: string, value: TypeScriptCode): Layout {
  return key.length > SHORT_KEY ? assigned(`${key}:`, value) : [`${key}: `, value.layout];
}

/** Prettier keeps an object open whose first key is on a new line, so objects need no measuring. */
export function collection(bracket: "[" | "{", items: Layout[]): TypeScriptCode {
  const close = bracket === "[" ? "]" : "}";
  const opened = bracketed(bracket, items, close, true);
  if (items.length === 0) return { layout: opened };
  return {
    layout: bracket === "{" ? opened : bracketed(bracket, items, close),
    needsRoomFor: "its opening",
    opened: { bracket, layout: opened },
  };
}

export function typeScriptCall(callee: string, ...items: TypeScriptCode[]): TypeScriptCode {
  const layouts = items.map(({ layout }) => layout);
  const plain = bracketed(`${callee}(`, layouts, ")");
  const [first, second] = items;
  const isShort =
    !second && first?.isToken && (flatText(first.layout) ?? "").length <= SHORT_ARGUMENT;
  const needsRoomFor =
    !first || (isShort && !callee.startsWith("new ")) ? undefined : "its opening";

  // A last argument that is an object or a list may open on the call's own line.
  const last = items.at(-1)?.opened;
  const before = flatText(joined(", ", [...layouts.slice(0, -1), ""]));
  if (!last || before === undefined || items.at(-2)?.opened?.bracket === last.bracket)
    return { layout: plain, needsRoomFor };
  const hugged = [`${callee}(${before}`, last.layout, ")"];
  const candidates = [flatText(plain) ?? hugged, hugged].map(ifFirstLineFits);
  return { layout: choice(candidates, plain), needsRoomFor };
}

/**
 * A chain of lookups, each with its own dot or brackets. It may break before a dot, and inside the
 * brackets of a quoted key.
 */
export function lookups(head: string, steps: string[]): TypeScriptCode {
  const pieces = steps.map((step): Layout => {
    const [, bracket, key] = /^((?:\?\.)?\[)(["'].*)\]$/.exec(step) ?? [];
    if (bracket && key) return [bracket, group(indent(SOFT, key), SOFT, "]")];
    return step.endsWith("]") || steps.length === 1 ? step : group(indent(SOFT, step));
  });
  return { layout: [head, pieces] };
}

export function arrow(parameter: string, body: TypeScriptCode): TypeScriptCode {
  return { layout: group(`(${parameter}) =>`, indent(LINE, body.layout)) };
}
