import { parser } from "@lezer/python";
import { lineOffsets } from "../../../program/span";

/** Lezer's tree as plain data. Punctuation and keywords are nodes, named by their text. */
export interface SyntaxNode {
  name: string;
  from: number;
  to: number;
  children: SyntaxNode[];
  /** The offset of the first error within it. */
  errorAt?: number;
}

export function syntaxTree(text: string): SyntaxNode {
  const cursor = parser.parse(text).cursor();
  function read(): SyntaxNode {
    const { name, from, to } = cursor;
    const node: SyntaxNode = {
      name,
      from,
      to,
      children: [],
      errorAt: cursor.type.isError ? from : undefined,
    };
    if (!cursor.firstChild()) return node;
    do {
      if (cursor.name === "Comment") continue;
      const child = read();
      node.children.push(child);
      node.errorAt ??= child.errorAt;
    } while (cursor.nextSibling());
    cursor.parent();
    return node;
  }
  return read();
}

/** The runs of nodes between separators, without those that are empty. */
export function splitAt(nodes: readonly SyntaxNode[], separator: string): SyntaxNode[][] {
  const runs: SyntaxNode[][] = [[]];
  for (const node of nodes) {
    if (node.name === separator) runs.push([]);
    else runs.at(-1)?.push(node);
  }
  return runs.filter((run) => run.length > 0);
}

/** What stands between a node's brackets. */
export function inside(node: SyntaxNode): SyntaxNode[] {
  return node.children.slice(1, -1);
}

export function childNamed(node: SyntaxNode, name: string): SyntaxNode | undefined {
  return node.children.find((child) => child.name === name);
}

/** Gives the line and column of an offset. */
export function locator(text: string): (offset: number) => { line: number; column: number } {
  const starts = lineOffsets(text);
  return (offset) => {
    let [low, high] = [0, starts.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if ((starts[middle] ?? 0) <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: low + 1, column: offset - (starts[low] ?? 0) + 1 };
  };
}
