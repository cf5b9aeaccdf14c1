import { isMap, isScalar, isSeq } from "yaml";
import { NAMING } from "../languages/naming";
import { YamlTree } from "../languages/yaml/read/YamlTree";
import { getOrMake } from "../model/plainData";
import { ProgramSyntaxError } from "../program/evaluate/instructions";
import type { ProgramEntry, ProgramValue, Unread, Use } from "../program/reading";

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
  let tree: YamlTree;
  try {
    tree = new YamlTree(text, file);
  } catch (error) {
    if (!(error instanceof ProgramSyntaxError)) throw error;
    return { uses: [], unread: [{ file, line: error.line, reason: error.message }] };
  }
  // Each is made once, since aliases of aliases would otherwise multiply without bound.
  const values = new Map<unknown, ProgramValue>();

  function entriesOf(node: unknown, depth: number): ProgramEntry[] {
    return [...tree.pairsOf(node)].map(([key, pair]) => ({
      key,
      at: tree.spanOf(pair.key),
      value: depth === 0 ? settingOf(pair.value) : valueOf(pair.value, depth + 1),
    }));
  }

  /** The project's own file wraps a setting in a description of it. */
  function settingOf(node: unknown): ProgramValue {
    const wrapped = tree.pairsOf(node).get("value") ?? tree.pairsOf(node).get("default");
    return valueOf(wrapped ? wrapped.value : node, 1);
  }

  function valueOf(written: unknown, depth: number): ProgramValue {
    const node = tree.resolved(written);
    const at = tree.spanOf(node);
    if (depth > MAX_DEPTH) return { kind: "unknown", at };
    return getOrMake(values, node, (): ProgramValue => {
      if (isScalar(node))
        return node.value === null
          ? { kind: "absent" }
          : { kind: "literal", value: node.value as string, at };
      // A placeholder, so that a value that holds an alias of itself does not recurse for ever.
      values.set(node, { kind: "unknown", at });
      if (isSeq(node))
        return {
          kind: "list",
          items: node.items.map((item) => valueOf(item, depth + 1)),
          isExact: true,
          at,
        };
      return isMap(node) && !tree.pairsOf(node).has("secure")
        ? { kind: "object", entries: entriesOf(node, depth), at }
        : { kind: "unknown", at };
    });
  }

  const settings = tree.pairsOf(tree.root);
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
      openAt: environment ? tree.spanOf(environment) : undefined,
      at,
    };
    // `lastLine: 0` tells `check` that this use is settings and not code.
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
