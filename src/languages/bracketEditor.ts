// The editor of the languages that write values in brackets. It needs no syntax tree: a value runs
// from its key's `:` or `=` to the next comma or closing bracket at the same depth.

import { splitId } from "../model/ids";
import type { Scalar } from "../model/types";
import type { Edit, Editor, Range, Replacement } from "../program/edits";
import type { Lexicon } from "../program/print/Lexicon";

export interface BracketSyntax {
  lexicon: Lexicon;
  /** Regular expressions, as text, for a comment and for a string. */
  comment: string;
  string: string;
  /** Matches the code before a name that stands in a list of imports. */
  inImport: RegExp;
  /** Matches the code before a name that is both a key and a variable, where the language has such. */
  inShorthand?: RegExp;
}

interface Token extends Range {
  text: string;
  /** How many brackets enclose the token. A bracket has the depth of what is outside it. */
  depth: number;
  isComment: boolean;
}

/** How far to look back from a name. No import or pattern is longer. */
const LOOK_BACK = 4000;
const QUOTED = /^(["'`])(.*)\1$/;

/** The tokens of the value after a key, without the comments around it. */
function valueAfter(
  key: Range,
  source: string,
  { comment, string }: BracketSyntax,
): Token[] | undefined {
  const pattern = new RegExp(`(${comment})|${string}|[\\w$.+-]+|\\S`, "g");
  pattern.lastIndex = key.end;
  const tokens: Token[] = [];
  const closers: string[] = [];
  for (const { 0: text, 1: remark, index: start } of source.matchAll(pattern)) {
    const isCloser = /^[)\]}]$/.test(text);
    if (closers.length === 0 && (isCloser || text === ",")) {
      const [mark, ...value] = tokens.filter((token) => !token.isComment || token.depth > 0);
      return mark && /^[:=]$/.test(mark.text) && value.length > 0 ? value : undefined;
    }
    // A regular expression may hold any bracket, and type arguments a comma.
    if (isCloser ? closers.pop() !== text : closers.length === 0 && text === "<") return undefined;
    const depth = closers.length;
    tokens.push({ text, start, end: start + text.length, depth, isComment: remark !== undefined });
    if (/^[([{]$/.test(text)) closers.push(")]}".charAt("([{".indexOf(text)));
  }
  return undefined;
}

/** The items of a value that is a list's literal and nothing more. */
function itemsOf(value: readonly Token[]): Token[][] | undefined {
  const inner = value.slice(1, -1);
  if (
    value[0]?.text !== "[" ||
    value.at(-1)?.text !== "]" ||
    inner.some(({ depth }) => depth === 0)
  )
    return undefined;
  const items: Token[][] = [[]];
  for (const token of inner) {
    if (token.depth === 1 && token.text === ",") items.push([]);
    else if (token.depth > 1 || !token.isComment) items.at(-1)?.push(token);
  }
  return items.filter(({ length }) => length > 0);
}

const indentAt = (source: string, offset: number): string =>
  /^[ \t]*/.exec(source.slice(source.lastIndexOf("\n", offset - 1) + 1, offset))?.[0] ?? "";

function unwrap(value: readonly Token[], source: string): Replacement[] | undefined {
  const [item = [], ...others] = itemsOf(value) ?? [];
  const [open, close, first, last] = [value[0], value.at(-1), item[0], item.at(-1)];
  if (!open || !close || !first || !last || others.length > 0) return undefined;
  const isMany =
    /^(\.\.\.|\*)/.test(first.text) ||
    item.some(({ text, depth }) => depth === 1 && text === "for");
  if (isMany) return undefined;
  const beside = value.filter(
    ({ depth, start }) => depth === 1 && (start < first.start || start >= last.end),
  );
  // Parentheses keep a comment beside the item where it is.
  if (beside.some(({ isComment }) => isComment)) {
    const commas = beside
      .filter(({ text }) => text === ",")
      .map((comma) => ({ ...comma, text: "" }));
    return [{ ...open, text: "(" }, ...commas, { ...close, text: ")" }];
  }
  const [outer, inner] = [indentAt(source, open.start), indentAt(source, first.start)];
  const gaps = item
    .slice(1)
    .map(({ start }, at) => ({ start: item[at]?.end ?? start, end: start }));
  const dedents = gaps.flatMap(({ start, end }) => {
    const line = start + source.slice(start, end).lastIndexOf("\n") + 1;
    const isIndented =
      line > start && inner.length > outer.length && source.startsWith(inner, line);
    return isIndented ? { start: line + outer.length, end: line + inner.length, text: "" } : [];
  });
  return [
    { start: open.start, end: first.start, text: "" },
    ...dedents,
    { start: last.end, end: close.end, text: "" },
  ];
}

function retype(
  value: Token[],
  literals: readonly { from: Scalar; to: Scalar }[],
  lexicon: Lexicon,
): Replacement[] | undefined {
  const items = itemsOf(value) ?? [value];
  if (items.length !== literals.length) return undefined;
  const replacements = literals.flatMap(({ from, to }, at) => {
    const [token, ...rest] = items[at] ?? [];
    if (!token || rest.length > 0) return [];
    const { text } = token;
    const isSame =
      typeof from === "number"
        ? Number(text.replaceAll("_", "")) === from
        : typeof from === "string"
          ? QUOTED.exec(text)?.[2] === from
          : text === lexicon.literal(from);
    return isSame ? { ...token, text: from === to ? text : lexicon.literal(to) } : [];
  });
  return replacements.length === literals.length ? replacements : undefined;
}

type Rename = Edit & { kind: "rename" };

/** An imported member keeps its old name within the file, which other lines and files may use. */
function renameMember(
  edit: Rename,
  before: string,
  range: Range,
  source: string,
  syntax: BracketSyntax,
): Replacement[] | undefined {
  const [from, to] = [splitId(edit.from), splitId(edit.to)];
  const text = source.slice(range.start, range.end);
  const start = range.start + (/^type\s+(?!as\b)/.exec(text)?.[0].length ?? 0);
  const end = start + from.name.length;
  const after = source.slice(end, end + LOOK_BACK);
  if (source.slice(start, end) !== from.name || /^[\w$]/.test(after)) return undefined;
  if (from.module !== to.module) {
    const module = from.module && `${from.module}.`;
    return before.endsWith(`.${module}`)
      ? [{ start: start - module.length, end, text: edit.to }]
      : undefined;
  }
  const as = (replacement: string): Replacement[] => [{ start, end, text: replacement }];
  if (/\.\s*$/.test(before)) return as(to.name);
  if (syntax.inImport.test(before))
    return as(/^\s+as\b/.test(after) ? to.name : `${to.name} as ${from.name}`);
  if (!/\b(?:const|let|var)\s*\{[^{}:]*$/.test(before)) return undefined;
  return as(/^\s*:/.test(after) ? to.name : `${to.name}: ${from.name}`);
}

function rename(
  edit: Rename,
  source: string,
  range: Range,
  syntax: BracketSyntax,
): Replacement[] | undefined {
  const { role, from, to } = edit;
  const before = source.slice(Math.max(range.start - LOOK_BACK, 0), range.start);
  if (role === "path" ? /[\\\n]/.test(to) : !/^[\w$.]+$/.test(to)) return undefined;
  if (role === "member") return renameMember(edit, before, range, source, syntax);
  const text = source.slice(range.start, range.end);
  const next = /^\s*(\S)/.exec(source.slice(range.end, range.end + LOOK_BACK))?.[1] ?? "";
  const as = (replacement: string): Replacement[] => [{ ...range, text: replacement }];
  const [, mark, quoted] = QUOTED.exec(text) ?? [];
  if (mark && quoted === from) {
    const fits = role === "path" ? !to.includes(mark) : role === "read" || next === ":";
    return fits ? as(mark + to + mark) : undefined;
  }
  if (text !== from || role === "path") return undefined;
  if (/\.\s*$/.test(before)) return role === "read" ? as(to) : undefined;
  if (next === ":" || (next === "=" && !syntax.inShorthand)) return as(to);
  return syntax.inShorthand?.test(before) ? as(`${to}: ${from}`) : undefined;
}

export function bracketEditor(syntax: BracketSyntax): Editor {
  return (edit, source, range) => {
    if (edit.kind === "rename") return rename(edit, source, range, syntax);
    const value = valueAfter(range, source, syntax);
    const [first, last] = [value?.[0], value?.at(-1)];
    if (!value || !first || !last) return undefined;
    if (edit.kind === "retype") {
      // Before Python 3.12, a string within an f-string cannot have the same quotes.
      const line = source.slice(source.lastIndexOf("\n", first.start) + 1, first.start);
      return /\b[fF]"[^"]*$/.test(line) ? undefined : retype(value, edit.literals, syntax.lexicon);
    }
    if (edit.kind === "unwrap") return unwrap(value, source);
    return [
      { start: first.start, end: first.start, text: "[" },
      { start: last.end, end: last.end, text: "]" },
    ];
  };
}
