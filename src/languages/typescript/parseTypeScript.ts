import { parse, type ParserPlugin } from "@babel/parser";
import type { Comment, Node } from "@babel/types";
import { ProgramSyntaxError } from "../../program/evaluate/instructions";
import { lineStart, type Span } from "../../program/span";

/** Parses a user's file or an example. What Babel recovers from is in `errors`, and leaves the tree whole. */
export function parseTypeScript(text: string, file: string): ReturnType<typeof parse> {
  const plugins: ParserPlugin[] = ["typescript", "decorators-legacy", "decoratorAutoAccessors"];
  // In a .ts file, an angle bracket starts a cast.
  if (!/\.[cm]?ts$/.test(file)) plugins.push("jsx");
  try {
    return parse(text, {
      sourceType: "module",
      errorRecovery: true,
      attachComment: false,
      plugins,
    });
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    throw new ProgramSyntaxError((error as { loc?: { line: number } }).loc?.line ?? 1);
  }
}

export function spanOfNode({ loc }: Node | Comment, file: string): Span {
  if (!loc) return lineStart(file);
  const { start, end } = loc;
  return {
    file,
    line: start.line,
    column: start.column + 1,
    endLine: end.line,
    endColumn: end.column + 1,
  };
}

export const isNode = (value: unknown): value is Node =>
  typeof (value as Partial<Node> | null | undefined)?.type === "string";

/** Calls `visit` on a node and all beneath it, last first, except beneath those for which it returns false. */
export function visitNodes(root: Node, visit: (node: Node) => boolean | void): void {
  const pending = [root];
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (visit(node) === false) continue;
    for (const child of Object.values(node).flat()) if (isNode(child)) pending.push(child);
  }
}
