import type { Expression, Node } from "oxc-parser";
import { qualify } from "../../model/names";
import { keyName, visitNodes, type ParsedFile } from "./parseFile";

const SUFFIX = "ProvideDefaults";

type NestedDefaults = Map<string, Map<string, Expression>>;

function propertyValues(provider: Node): Map<string, Expression> {
  const values = new Map<string, Expression>();
  visitNodes(provider, (node) => {
    if (node.type !== "Property") return true;
    const name = keyName(node.key);
    if (name !== undefined) values.set(name, node.value as Expression);
    return false;
  });
  return values;
}

function collect(root: Node, namespace: string, found: NestedDefaults): void {
  visitNodes(root, (node) => {
    if (node.type === "FunctionDeclaration" && node.id?.name.endsWith(SUFFIX)) {
      const name = qualify(namespace, node.id.name.slice(0, -SUFFIX.length));
      found.set(name.toLowerCase(), propertyValues(node));
      return false;
    }
    // A namespace compiles to a function whose one parameter bears its name.
    const [parameter] = node.type === "FunctionExpression" ? node.params : [];
    if (node.type !== "FunctionExpression" || parameter?.type !== "Identifier") return true;
    if (node.body)
      collect(node.body, qualify(namespace, parameter.name.replace(/_\d+$/, "")), found);
    return false;
  });
}

/** The values in each `…ProvideDefaults` function, by its interface's lower-cased qualified name. */
export function readNestedDefaults(file: ParsedFile | undefined): NestedDefaults {
  const found: NestedDefaults = new Map();
  for (const statement of file?.body ?? []) collect(statement, "", found);
  return found;
}
