import { parseSync, rawTransferSupported, visitorKeys, type Comment, type Declaration, type Directive, type Expression, type Node, type PropertyKey, type Statement } from "oxc-parser";
import { InputError } from "../../model/InputError";
import type { Scalar } from "../../model/types";
import { nestsTooDeep } from "./nestsTooDeep";

export interface DocComment {
  text: string;
  deprecated?: string;
}

export interface ParsedFile {
  path: string;
  text: string;
  body: (Directive | Statement)[];
  /** The first syntax error. The body may then be incomplete. */
  error?: string;
  docBefore: (node: { start: number }) => DocComment;
}

const decoder = new TextDecoder();

function toDocComment(comment: string): DocComment {
  const text = comment
    .slice(comment.startsWith("*") ? 1 : 0)
    .replace(/\n[ \t]*\* ?/g, "\n")
    .replaceAll("*&#47;", "*/")
    .trim();
  const tag = text.includes("@deprecated") ? text.search(/^@deprecated\b/m) : -1;
  if (tag < 0) return { text };
  return { text: text.slice(0, tag), deprecated: text.slice(tag + "@deprecated".length).trim() };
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

export function parseFile(path: string, bytes: Uint8Array): ParsedFile {
  const text = decoder.decode(bytes);
  if (nestsTooDeep(text)) throw new InputError(`Its file ${path} nests too deeply to be read.`);
  const options = { rawTransfer: rawTransferSupported(), preserveParens: false };
  const { program, comments, errors } = parseSync(path, text, options);
  return {
    path,
    text,
    body: program.body,
    error: errors[0]?.message,
    docBefore({ start }) {
      const comment = commentBefore(start, text, comments);
      if (!comment) return { text: "" };
      const doc = toDocComment(comment.value);
      // A function's `@deprecated` has a comment of its own, after the description.
      const earlier = doc.text === "" && commentBefore(comment.start, text, comments);
      return earlier ? { ...doc, text: toDocComment(earlier.value).text } : doc;
    },
  };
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
