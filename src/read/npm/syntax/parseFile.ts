import {
  parseSync,
  visitorKeys,
  type Comment,
  type Declaration,
  type Directive,
  type Expression,
  type Node,
  type PropertyKey,
  type Statement,
} from "oxc-parser";
import type { Scalar } from "../../../model/types";
import { DOC_BREAK, type RawDoc } from "./sdkSyntax";

export interface ParsedFile {
  text: string;
  body: (Directive | Statement)[];
  /** The first syntax error. The body may then be incomplete. */
  error: string | undefined;
  docBefore: (node: { start: number }) => RawDoc;
}

/** The parser is native code: a file that nests too deeply ends the process that calls this. */
export function parseFile(path: string, text: string): ParsedFile {
  const { program, comments, errors } = parseSync(path, text, { preserveParens: false });
  return {
    text,
    body: program.body,
    error: errors[0]?.message,
    docBefore({ start }) {
      const last = commentBefore(start, text, comments);
      const earlier = last && commentBefore(last.start, text, comments);
      return earlier ? earlier.value + DOC_BREAK + last.value : (last?.value ?? "");
    },
  };
}

/** The block comment that ends just before an offset, if only white space lies between them. */
function commentBefore(offset: number, text: string, comments: Comment[]): Comment | undefined {
  let end = offset;
  while (end > 0 && text.charCodeAt(end - 1) <= 32) end--;
  let [low, high] = [0, comments.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((comments[middle]?.end ?? end) < end) low = middle + 1;
    else high = middle;
  }
  const comment = comments[low];
  return comment?.end === end && comment.type === "Block" ? comment : undefined;
}

/** What a statement declares, whether or not it is exported. */
export function declarationOf(
  statement: Directive | Statement,
): Directive | Statement | Declaration {
  return statement.type === "ExportNamedDeclaration" && statement.declaration
    ? statement.declaration
    : statement;
}

export function keyName(key: PropertyKey | Expression): string | undefined {
  if (key.type === "Identifier") return key.name;
  return key.type === "Literal" ? String(key.value) : undefined;
}

export function scalarOf(node: Node): Scalar | undefined {
  if (node.type === "UnaryExpression" && node.operator === "-") {
    const value = scalarOf(node.argument);
    return typeof value === "number" ? -value : undefined;
  }
  if (node.type !== "Literal") return undefined;
  const { value } = node;
  const isScalar =
    typeof value === "string" || typeof value === "number" || typeof value === "boolean";
  return isScalar ? value : undefined;
}

/** Calls `visit` on a node and all beneath it, except beneath those for which it returns false. */
export function visitNodes(root: Node, visit: (node: Node) => boolean | void): void {
  const pending = [root];
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (visit(node) === false) continue;
    for (const key of visitorKeys[node.type] ?? []) {
      const child = (node as unknown as Record<string, Node | (Node | null)[] | null>)[key];
      if (!Array.isArray(child)) {
        if (child) pending.push(child);
      } else for (const item of child) if (item) pending.push(item);
    }
  }
}
