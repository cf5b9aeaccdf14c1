import type { Tree } from "@lezer/common";
import { parser } from "@lezer/python";
import { respelled } from "./respell";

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
  const tree = parse(text);
  if (tree.errorAt === undefined) return tree;
  const second = parse(respelled(text));
  return (second.errorAt ?? Infinity) >= tree.errorAt ? second : tree;
}

function lezerTree(text: string): Tree {
  const parsing = parser.startParse(text);
  for (;;) {
    const tree = parsing.advance();
    if (tree) return tree;
    // Lezer makes up an error where it has counted 300 statements or items in a row.
    Object.assign(parsing, { bigReductionCount: 0 });
  }
}

function parse(text: string): SyntaxNode {
  const cursor = lezerTree(text).cursor();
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

/** The nodes between a node's brackets. */
export function inside(node: SyntaxNode): SyntaxNode[] {
  return node.children.slice(1, -1);
}

export function childNamed(node: SyntaxNode, name: string): SyntaxNode | undefined {
  return node.children.find((child) => child.name === name);
}
