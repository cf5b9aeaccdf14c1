import { isAlias, isMap, isNode, isScalar, isSeq, type Pair, parseDocument, visit } from "yaml";
import { ProgramSyntaxError } from "../../../program/evaluate/instructions";
import { locator, type Span } from "../../../program/span";

const NO_PAIRS: ReadonlyMap<string, Pair> = new Map();

/** A YAML file's nodes, with aliases and merges resolved. It throws `ProgramSyntaxError`. */
export class YamlTree {
  readonly root: unknown;
  readonly locate: (from: number, to: number) => Span;
  private readonly targets = new Map<unknown, unknown>();
  /** Each map's pairs are made once, since aliases of aliases would otherwise multiply. */
  private readonly pairs = new Map<unknown, Map<string, Pair>>();

  constructor(text: string, file: string) {
    this.locate = locator(text, file);
    const document = parseDocument(text, { uniqueKeys: false, prettyErrors: false });
    const refuse = (offset: number): never => {
      throw new ProgramSyntaxError(this.locate(offset, offset).line);
    };
    for (const { pos } of document.errors) refuse(pos[0]);
    this.root = document.contents;
    // The library's own look-up walks the whole document for each alias.
    const anchors = new Map<string, unknown>();
    visit(document, {
      Node: (_, node) => {
        if (isAlias(node))
          this.targets.set(node, anchors.get(node.source) ?? refuse(node.range?.[0] ?? 0));
        else if (node.anchor) anchors.set(node.anchor, node);
      },
    });
  }

  resolved(node: unknown): unknown {
    return this.targets.get(node) ?? node;
  }

  spanOf(node: unknown): Span {
    const [from = 0, to = 0] = (isNode(node) && node.range) || [];
    return this.locate(from, to);
  }

  textOf(written: unknown): string | undefined {
    const node = this.resolved(written);
    return isScalar(node) && node.value !== null ? node.source : undefined;
  }

  /** A map's own keys, over those of the maps that `<<` merges into it. Of those, the first wins. */
  pairsOf(written: unknown): ReadonlyMap<string, Pair> {
    const map = this.resolved(written);
    if (!isMap(map)) return NO_PAIRS;
    let all = this.pairs.get(map);
    if (all) return all;
    this.pairs.set(map, (all = new Map<string, Pair>()));
    const isMerge = ({ key }: Pair): boolean => this.textOf(key) === "<<";
    const merged = map.items
      .filter(isMerge)
      .map(({ value }) => this.resolved(value))
      .flatMap((value) => (isSeq(value) ? value.items : [value]));
    for (const other of merged.reverse())
      for (const [key, pair] of this.pairsOf(other)) all.set(key, pair);
    for (const pair of map.items) if (!isMerge(pair)) all.set(this.textOf(pair.key) ?? "", pair);
    return all;
  }
}
