import type { ClassDeclaration, Node } from "@babel/types";
import { visitNodes } from "../../../languages/typescript/parseTypeScript";
import { declarationOf, keyName, type ParsedFile, scalarOf } from "./parseFile";
import { calledName, valueFactsOf } from "./parseValues";
import { type ClassRuntime, type EngineCall, newClassRuntime, type Runtime } from "./sdkSyntax";

const INPUT_OBJECTS = new Set(["inputs", "resourceInputs"]);
const ENGINE_CALL = /^(?:invoke|call)/;

function stringsIn(root: Node): string[] {
  const strings: string[] = [];
  visitNodes(root, (node) => {
    if (node.type === "StringLiteral") strings.push(node.value);
  });
  return strings.reverse();
}

function engineCallIn(root: Node): EngineCall | undefined {
  let found: EngineCall | undefined;
  visitNodes(root, (node) => {
    if (node.type !== "CallExpression" || !ENGINE_CALL.test(calledName(node) ?? "")) return !found;
    const [first, second] = node.arguments;
    const token = first && scalarOf(first);
    if (typeof token !== "string" || !token.includes(":")) return true;
    const properties = second?.type === "ObjectExpression" ? second.properties : [];
    const argumentNames = properties.flatMap(
      (p) => (p.type === "ObjectProperty" && keyName(p.key)) || [],
    );
    found = { token, argumentNames };
    return false;
  });
  return found;
}

/** `undefined` for an output, or a value read from the `state` of a static `get`. */
function isNoArgument(value: Node, file: ParsedFile): boolean {
  return /^(?:undefined$|\(?state\b)/.test(file.textOf(value));
}

function readConstructor(body: Node, file: ParsedFile, runtime: ClassRuntime): void {
  visitNodes(body, (node) => {
    if (node.type === "AssignmentExpression" && node.left.type === "MemberExpression") {
      const { object, property } = node.left;
      const name = keyName(property);
      const setsInput = object.type === "Identifier" && INPUT_OBJECTS.has(object.name);
      if (setsInput && name !== undefined && !isNoArgument(node.right, file)) {
        const facts = valueFactsOf(node.right);
        if (Object.keys(facts).length > 0) runtime.values.set(name, facts);
      }
      return false;
    }
    if (node.type !== "ObjectProperty") return true;
    const key = keyName(node.key);
    if (key === "additionalSecretOutputs") runtime.secretOutputs = stringsIn(node.value);
    if (key === "replaceOnChanges") runtime.replaceOnChanges = stringsIn(node.value);
    if (key === "aliases") runtime.aliases = stringsIn(node.value).filter((s) => s.includes(":"));
    return false;
  });
}

function readClass(node: ClassDeclaration, file: ParsedFile): ClassRuntime {
  const runtime = newClassRuntime();
  for (const element of node.body.body) {
    if (element.type === "ClassProperty" && keyName(element.key) === "__pulumiType") {
      runtime.token = element.value ? stringsIn(element.value)[0] : undefined;
    }
    if (element.type !== "ClassMethod" || element.static) continue;
    if (element.kind === "constructor") readConstructor(element, file, runtime);
    const call = element.kind === "method" ? engineCallIn(element) : undefined;
    if (call) runtime.methodTokens.set(keyName(element.key) ?? "", call.token);
  }
  return runtime;
}

/** The same result as `scanScript`, for a script in any layout. */
export function parseScript(file: ParsedFile): Runtime {
  const runtime: Runtime = { classes: new Map(), functions: new Map() };
  for (const node of file.body.map(declarationOf)) {
    if (node.type === "ClassDeclaration" && node.id) {
      runtime.classes.set(node.id.name, readClass(node, file));
    } else if (node.type === "FunctionDeclaration" && node.id) {
      const call = engineCallIn(node);
      if (call) runtime.functions.set(node.id.name, call);
    } else if (
      node.type === "ExpressionStatement" &&
      node.expression.type === "AssignmentExpression"
    ) {
      // Older compilers set a static property after the class.
      const { left, right } = node.expression;
      if (left.type !== "MemberExpression" || keyName(left.property) !== "__pulumiType") continue;
      const owner = runtime.classes.get(keyName(left.object) ?? "");
      if (owner) owner.token = stringsIn(right)[0];
    }
  }
  return runtime;
}
