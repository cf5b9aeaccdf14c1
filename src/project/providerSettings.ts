import {
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  type Pair,
  parseDocument,
} from "yaml";
import { NAMING } from "../languages/naming";
import { getOrMake } from "../model/plainData";
import type { ProgramEntry, ProgramValue, Unread, Use } from "../program/reading";
import type { Span } from "../program/span";

const MAX_DEPTH = 50;

/**
 * A file's `gcp:…` keys, as a call of that package's provider. `packages` gives the import's name
 * for each Pulumi name.
 */
export function readProviderSettings(
  text: string,
  file: string,
  packages: ReadonlyMap<string, string>,
): { uses: Use[]; unread: Unread[] } {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, uniqueKeys: false });
  const [error] = document.errors;
  if (error) {
    const reason = "It has a syntax error, so the file was not read.";
    return { uses: [], unread: [{ file, line: error.linePos?.[0].line ?? 1, reason }] };
  }

  function spanOf(node: unknown): Span {
    const [from = 0, to = 0] = (isNode(node) && node.range) || [];
    const [start, end] = [lineCounter.linePos(from), lineCounter.linePos(to)];
    return { file, line: start.line, column: start.col, endLine: end.line, endColumn: end.col };
  }

  const resolved = (node: unknown): unknown => (isAlias(node) ? node.resolve(document) : node);
  // Each is made once, since aliases of aliases would otherwise multiply without bound.
  const [pairs, values] = [new Map<unknown, Map<string, Pair>>(), new Map<unknown, ProgramValue>()];

  /** A map's own keys, over those of the maps that `<<` merges into it. Of those, the first wins. */
  function pairsOf(node: unknown): Map<string, Pair> {
    const map = resolved(node);
    let all = pairs.get(map);
    if (all) return all;
    pairs.set(map, (all = new Map()));
    const items = isMap(map) ? map.items : [];
    const keyOf = ({ key }: Pair): string => (isScalar(key) ? String(key.source ?? key.value) : "");
    const merged = items
      .filter((pair) => keyOf(pair) === "<<")
      .map(({ value }) => resolved(value))
      .flatMap((value) => (isSeq(value) ? value.items : [value]));
    for (const other of merged.reverse())
      for (const [key, pair] of pairsOf(other)) all.set(key, pair);
    for (const pair of items) if (keyOf(pair) !== "<<") all.set(keyOf(pair), pair);
    return all;
  }

  function entriesOf(node: unknown, depth: number): ProgramEntry[] {
    return [...pairsOf(node)].map(([key, pair]) => ({
      key,
      at: spanOf(pair.key),
      value: depth === 0 ? settingOf(pair.value) : valueOf(pair.value, depth + 1),
    }));
  }

  /** The project's own file wraps a setting in a description of it. */
  function settingOf(node: unknown): ProgramValue {
    const wrapped = pairsOf(node).get("value") ?? pairsOf(node).get("default");
    return valueOf(wrapped ? wrapped.value : node, 1);
  }

  function valueOf(written: unknown, depth: number): ProgramValue {
    const node = resolved(written);
    const at = spanOf(node);
    if (depth > MAX_DEPTH) return { kind: "unknown", at };
    return getOrMake(values, node, (): ProgramValue => {
      if (isScalar(node))
        return node.value === null
          ? { kind: "absent" }
          : { kind: "literal", value: node.value as string, at };
      // A value that holds an alias of itself meets this in its place.
      values.set(node, { kind: "unknown", at });
      if (isSeq(node))
        return {
          kind: "list",
          items: node.items.map((item) => valueOf(item, depth + 1)),
          isExact: true,
          at,
        };
      return isMap(node) && !pairsOf(node).has("secure")
        ? { kind: "object", entries: entriesOf(node, depth), at }
        : { kind: "unknown", at };
    });
  }

  const settings = pairsOf(document.contents);
  const all = entriesOf(settings.get("config")?.value, 0);
  const environment = settings.get("environment")?.value;
  const uses = [...packages].flatMap(([name, importName]): Use[] => {
    const entries = all
      .filter(({ key }) => key.startsWith(`${name}:`))
      .map((entry) => ({ ...entry, key: entry.key.replace(/^[^:]*:(config:)?/, "") }));
    const at = entries[0]?.at;
    if (!at) return [];
    const inputs: ProgramValue = {
      kind: "object",
      entries,
      openAt: environment ? spanOf(environment) : undefined,
      at,
    };
    // No last line: a provider ignores a key that it does not know, and some programs keep their own there.
    return [
      {
        package: importName,
        name: "Provider",
        form: "create",
        spell: NAMING.yaml.spell,
        at,
        lastLine: 0,
        inputs,
        positional: [],
      },
    ];
  });
  return { uses, unread: [] };
}
