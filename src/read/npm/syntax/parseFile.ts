import { getHeapStatistics } from "node:v8";
import { parse } from "@babel/parser";
import type { Comment, Node, Statement } from "@babel/types";
import { MB, outOfMemory, tooLarge } from "../../../acquire/files/limits";
import type { Scalar } from "../../../model/types";
import { DOC_BREAK, type RawDoc } from "./sdkSyntax";

export interface ParsedFile {
  body: Statement[];
  /** The first syntax error. The body may then be incomplete. */
  error: string | undefined;
  textOf: (node: Node) => string;
  docBefore: (node: Node) => RawDoc;
}

/** The size of Babel's tree for each character of dense code. */
const TREE_BYTES = 200;

/** The largest real script that must be parsed whole has 1 MB. */
const MAX_SCRIPT_BYTES = 4 * MB;

function parsed(
  path: string,
  text: string,
): { body: Statement[]; comments: Comment[]; error?: string } {
  try {
    const { program, comments, errors } = parse(text, {
      sourceType: "unambiguous",
      errorRecovery: true,
      attachComment: false,
      // The script of an SDK that is not compiled is TypeScript too.
      plugins: [["typescript", { dts: !path.endsWith(".js") }]],
    });
    return { body: program.body, comments: comments ?? [], error: errors?.[0]?.message };
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    return { body: [], comments: [], error: error.message };
  }
}

export function parseFile(path: string, text: string): ParsedFile {
  if (path.endsWith(".js") && text.length > MAX_SCRIPT_BYTES)
    throw tooLarge(`Its script ${path}`, MAX_SCRIPT_BYTES);
  // A full heap ends the process, and cannot be caught.
  if (text.length * TREE_BYTES > getHeapStatistics().total_available_size)
    throw outOfMemory(`Its file ${path}`);
  const { body, comments, error } = parsed(path, text);
  const byEnd = new Map(comments.map((comment) => [comment.end, comment]));

  /** The block comment that ends before a node, if only white space lies between them. */
  function commentBefore({ start }: Node | Comment): Comment | undefined {
    let end = start ?? 0;
    while (end > 0 && text.charCodeAt(end - 1) <= 32) end--;
    const comment = byEnd.get(end);
    return comment?.type === "CommentBlock" ? comment : undefined;
  }
  return {
    body,
    error,
    textOf: ({ start, end }) => text.slice(start ?? 0, end ?? 0),
    docBefore(node) {
      const last = commentBefore(node);
      const earlier = last && commentBefore(last);
      return earlier ? earlier.value + DOC_BREAK + last.value : (last?.value ?? "");
    },
  };
}

/** What a statement declares, whether or not it is exported. */
export function declarationOf(statement: Statement): Statement {
  return (statement.type === "ExportNamedDeclaration" && statement.declaration) || statement;
}

export function keyName(key: Node): string | undefined {
  return key.type === "Identifier" ? key.name : scalarOf(key)?.toString();
}

export function scalarOf(node: Node): Scalar | undefined {
  switch (node.type) {
    case "UnaryExpression": {
      const value = node.operator === "-" ? scalarOf(node.argument) : undefined;
      return typeof value === "number" ? -value : undefined;
    }
    case "StringLiteral":
    case "NumericLiteral":
    case "BooleanLiteral":
      return node.value;
    default:
      return undefined;
  }
}
