import type { Node } from "@babel/types";
import { ProgramSyntaxError } from "../../../program/evaluate/instructions";
import { parseTypeScript } from "../parseTypeScript";
import { EXAMPLE_FILE } from "./ExampleScope";

const GLOBALS = new Set(
  `Array Boolean Buffer Date Error JSON Map Math Number Object Promise Set String console
   parseFloat parseInt process require undefined`.split(/\s+/),
);

/** The keys of a node beneath which names are declared, and those that hold no variable. */
const DECLARING = new Set(["id", "params", "param", "local"]);
const PASSED_OVER =
  /^(?:loc|imported|label|returnType|type(?:Annotation|Parameters|Arguments)|\w*[cC]omments)$/;

const isNode = (value: unknown): value is Node =>
  typeof value === "object" && value !== null && "type" in value;

function parsed(code: string): Node[] {
  try {
    return [parseTypeScript(code, EXAMPLE_FILE).program];
  } catch (error) {
    if (error instanceof ProgramSyntaxError || error instanceof RangeError) return [];
    throw error;
  }
}

/** The names that some code uses and declares nowhere, in order. None where it cannot be parsed. */
export function undeclaredNames(code: string): string[] {
  const [used, declared] = [new Set<string>(), new Set(GLOBALS)];
  const pending = parsed(code).map((node) => ({ node, declares: false }));
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { node, declares } = next;
    if (node.type === "Identifier") (declares ? declared : used).add(node.name);
    if (/^TS\w+Declaration$/.test(node.type)) continue;
    const isComputed = "computed" in node && node.computed;
    for (const [key, value] of Object.entries(node).reverse()) {
      if (PASSED_OVER.test(key) || (!isComputed && (key === "key" || key === "property"))) continue;
      for (const child of [value].flat().filter(isNode).reverse())
        pending.push({ node: child, declares: declares || DECLARING.has(key) });
    }
  }
  return [...used].filter((name) => !declared.has(name));
}
