import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from "yaml";
import { NAMING } from "../languages/naming";
import type { Language } from "../model/language";
import type { ProgramEntry, ProgramValue, Unread, Use } from "../program/reading";
import type { Span } from "../program/span";

/** `Pulumi.yaml`, and each stack's own file. */
export const SETTINGS_FILE = /^Pulumi(\..+)?\.ya?ml$/;
const MAX_DEPTH = 50;

/**
 * A file's `gcp:…` keys, as a call of that package's provider. `packages` gives the import's name
 * for each Pulumi name.
 */
export function readProviderSettings(
  text: string,
  file: string,
  packages: ReadonlyMap<string, string>,
  language: Language,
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

  function entriesOf(node: unknown, depth: number): ProgramEntry[] {
    return (isMap(node) ? node.items : []).map(({ key, value }) => ({
      key: isScalar(key) ? String(key.value) : "",
      at: spanOf(key),
      value: valueOf(value, depth + 1),
    }));
  }

  function valueOf(node: unknown, depth: number): ProgramValue {
    const at = spanOf(node);
    if (depth > MAX_DEPTH) return { kind: "unknown", at };
    if (isScalar(node))
      return node.value === null
        ? { kind: "absent" }
        : { kind: "literal", value: node.value as string, at };
    if (isSeq(node))
      return {
        kind: "list",
        items: node.items.map((item) => valueOf(item, depth + 1)),
        isExact: true,
        at,
      };
    if (!isMap(node) || node.has("secure")) return { kind: "unknown", at };
    // The project's own file wraps a setting in a description of it.
    const wrapped =
      depth === 1 ? (node.get("value", true) ?? node.get("default", true)) : undefined;
    return wrapped
      ? valueOf(wrapped, depth + 1)
      : { kind: "object", entries: entriesOf(node, depth), at };
  }

  const settings = isMap(document.contents) ? document.contents : undefined;
  const all = entriesOf(settings?.get("config", true), 0);
  const environment = settings?.get("environment", true);
  const uses = [...packages].flatMap(([name, importName]): Use[] => {
    const entries = all
      .filter(({ key }) => key.startsWith(`${name}:`))
      .map((entry) => ({ ...entry, key: entry.key.replace(/^[^:]*:(config:)?/, "") }));
    const at = entries[0]?.at;
    if (!at) return [];
    const inputs: ProgramValue = {
      kind: "object",
      entries,
      openAt: environment && spanOf(environment),
      at,
    };
    // No last line: a provider ignores a key that it does not know, and some programs keep their own there.
    return [
      {
        package: importName,
        name: "Provider",
        form: "create",
        spell: NAMING[language].spell,
        at,
        lastLine: 0,
        inputs,
        positional: [],
      },
    ];
  });
  return { uses, unread: [] };
}
