import type { Directive, Statement, TSInterfaceDeclaration } from "oxc-parser";
import { declarationOf } from "./parseFile";

export interface DeclaredInterface {
  /** Its namespaces and then its own name. */
  parts: string[];
  node: TSInterfaceDeclaration;
  /** With any `export`, so that its doc comment stands just before. */
  statement: Directive | Statement;
}

/** The interfaces of a file at any depth of namespaces, by qualified name. */
export function collectInterfaces(
  body: readonly (Directive | Statement)[],
  namespaces: string[] = [],
  found = new Map<string, DeclaredInterface>(),
): Map<string, DeclaredInterface> {
  for (const statement of body) {
    const node = declarationOf(statement);
    if (node.type === "TSInterfaceDeclaration") {
      const parts = [...namespaces, node.id.name];
      found.set(parts.join("."), { parts, node, statement });
    } else if (node.type === "TSModuleDeclaration" && node.id.type === "Identifier" && node.body) {
      collectInterfaces(node.body.body, [...namespaces, node.id.name], found);
    }
  }
  return found;
}
