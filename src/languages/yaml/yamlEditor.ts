import { isMap, isNode, isScalar, isSeq, type Node, type Pair, parseDocument, visit } from "yaml";
import { splitId, tokenOfId } from "../../model/ids";
import type { Edit, Editor, Range, Replacement } from "../../program/edits";
import { memberOfToken } from "./read/YamlLowering";
import { yaml } from "./write/yamlLexicon";

const QUOTED = /^(["']?)(.*)\1$/;

let parsed: { source: string; pairs: Map<number, Pair> } | undefined;

/** The pair whose key starts at an offset. A file's edits come together, so one parse is kept. */
function pairAt(source: string, offset: number): Pair | undefined {
  if (parsed?.source !== source) {
    const pairs = new Map<number, Pair>();
    visit(parseDocument(source, { uniqueKeys: false }), {
      Pair: (_, pair) => void (isNode(pair.key) && pairs.set(pair.key.range?.[0] ?? -1, pair)),
    });
    parsed = { source, pairs };
  }
  return parsed.pairs.get(offset);
}

function rangeOf({ range }: Node): Range {
  const [start = 0, end = 0] = range ?? [];
  return { start, end };
}

const columnOf = (source: string, offset: number): number =>
  offset - source.lastIndexOf("\n", offset - 1) - 1;

/** The offset of `column` in each later line of a node that is indented by at least `least`. */
function indentsIn(source: string, { start, end }: Range, column: number, least: number): number[] {
  return [...source.slice(start, end).matchAll(/\n( *)(?=\S)/g)].flatMap(
    ({ 1: indent = "", index }) => (indent.length >= least ? start + index + 1 + column : []),
  );
}

/** A token keeps its form: with its file or without, and with `index` or without. */
function renamedToken(
  written: string,
  { from, to }: Edit & { kind: "rename" },
): string | undefined {
  const [, prefix = "", token = ""] = /^(fn::)?(.*)$/.exec(written) ?? [];
  const member = memberOfToken(token);
  if (member?.name !== from) return undefined;
  const [old, next] = [splitId(from), splitId(to)];
  const [sdk = "", module = "", name] = token.split(":");
  if (old.module !== next.module)
    return next.module.includes(".") ? undefined : prefix + tokenOfId(sdk, to);
  if (name === undefined) return `${prefix}${sdk}:${next.name}`;
  const file = next.name.replace(/^./, (first) => first.toLowerCase());
  const hasFile = module.toLowerCase().endsWith(`/${name.toLowerCase()}`);
  return `${prefix}${sdk}:${hasFile ? module.slice(0, -name.length) + file : module}:${next.name}`;
}

function rename(
  edit: Edit & { kind: "rename" },
  source: string,
  range: Range,
): Replacement[] | undefined {
  const [, mark = "", written = ""] = QUOTED.exec(source.slice(range.start, range.end)) ?? [];
  const to =
    edit.role === "member"
      ? renamedToken(written, edit)
      : written === edit.from
        ? edit.to
        : undefined;
  if (to === undefined || !/^[\w.:/[\]*-]+$/.test(to)) return undefined;
  // A bracket would end a plain scalar within a flow list.
  const quote = mark || (/[[\]*]/.test(to) && !/[[\]]/.test(written) ? '"' : "");
  return [{ ...range, text: quote + to + quote }];
}

function retype({ literals }: Edit & { kind: "retype" }, value: Node): Replacement[] | undefined {
  const items = isSeq(value) ? value.items : [value];
  const replacements = literals.flatMap(({ from, to }, at) => {
    const item = items[at];
    if (
      !isScalar(item) ||
      item.value !== from ||
      item.anchor ||
      item.tag ||
      item.type?.startsWith("BLOCK")
    )
      return [];
    return { ...rangeOf(item), text: yaml.literal(to) };
  });
  return replacements.length === items.length && items.length === literals.length
    ? replacements
    : undefined;
}

function unwrap(list: Node, key: Range, source: string): Replacement[] | undefined {
  const [item, ...others] = isSeq(list) ? list.items : [];
  if (!isSeq(list) || !isNode(item) || others.length > 0) return undefined;
  const [outer, inner] = [rangeOf(list), rangeOf(item)];
  const before = source.slice(outer.start, inner.start);
  if (list.flow) {
    const isPair = isMap(item) && source[inner.start] !== "{";
    if (isPair || !/^\[\s*,?\s*\]$/.test(before + source.slice(inner.end, outer.end)))
      return undefined;
    return [
      { start: outer.start, end: inner.start, text: "" },
      { start: inner.end, end: outer.end, text: "" },
    ];
  }
  if (!/^- +$/.test(before)) return undefined;
  const isOneLine = !source.slice(inner.start, inner.end).includes("\n");
  if (isOneLine && (!isMap(item) || item.flow) && /^:\s+$/.test(source.slice(key.end, outer.start)))
    return [{ start: key.end + 1, end: inner.start, text: " " }];
  const column = columnOf(source, outer.start);
  // A list may stand as far left as its key, which a map may not.
  if (column === columnOf(source, key.start))
    return [{ start: outer.start, end: outer.start + 1, text: " " }];
  const starts = [outer.start, ...indentsIn(source, inner, column, column + before.length)];
  return starts.map((start) => ({ start, end: start + before.length, text: "" }));
}

function wrap(value: Node, source: string): Replacement[] | undefined {
  const range = rangeOf(value);
  const insert = (start: number, text: string): Replacement => ({ start, end: start, text });
  if (isMap(value) && !value.flow) {
    const column = columnOf(source, range.start);
    return [
      insert(range.start, "- "),
      ...indentsIn(source, range, column, column).map((at) => insert(at, "  ")),
    ];
  }
  // Only bracketed, quoted or simple values may stand in a flow list as they are.
  if (!/^([{"']|[\w./-]+$)/.test(source.slice(range.start, range.end))) return undefined;
  return [insert(range.start, "["), insert(range.end, "]")];
}

export const yamlEditor: Editor = (edit, source, range) => {
  if (edit.kind === "rename") return rename(edit, source, range);
  const value = pairAt(source, range.start)?.value;
  // An anchor's value may be used elsewhere, in the shape that it has.
  if (!isNode(value) || value.anchor || value.tag) return undefined;
  if (edit.kind === "retype") return retype(edit, value);
  return edit.kind === "unwrap" ? unwrap(value, range, source) : wrap(value, source);
};
