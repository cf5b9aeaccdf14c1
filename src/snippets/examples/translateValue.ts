import type { BinaryExpression, LogicalExpression, Node } from "@babel/types";
import { text, type Expression } from "../code/expression";
import { literal } from "../code/literals";
import {
  asFloat,
  isFloat,
  kindOf,
  latestOf,
  led,
  operand,
  typed,
  type Slot,
  type Term,
} from "./term";
import { translateCall } from "./translateCall";
import { translateList, translateObject } from "./translateData";
import { translateLookup } from "./translateLookup";
import { requireArrived, translateTemplate } from "./translateText";
import { refuse, refuseSyntax, type Translation } from "./Translation";

const COMPARISONS = new Map([
  ["===", "=="],
  ["!==", "!="],
  ...["<", "<=", ">", ">="].map((operator) => [operator, operator] as const),
]);

/** `%` is not among them, since the languages differ on its sign. */
const ARITHMETIC = ["+", "-", "*", "/"];

function operation(left: Term, operator: string, right: Term): Expression {
  const { code } = left;
  const lead = `${operator} `;
  // `a * b * c` needs no parentheses.
  const continues =
    code.kind === "operation" &&
    !code.brackets &&
    code.operands.slice(1).every((one) => one.kind === "led" && one.lead === lead) &&
    ![...COMPARISONS.values()].includes(operator);
  const before = continues ? code.operands : [operand(code)];
  return { kind: "operation", operands: [...before, led(lead, operand(right.code))] };
}

function translateBinary(node: BinaryExpression, t: Translation): Term {
  const [left, right] = [t.translate(node.left), t.translate(node.right)];
  for (const term of [left, right]) requireArrived(term, node);
  const comparison = COMPARISONS.get(node.operator);
  if (comparison) return typed(operation(left, comparison, right), "boolean");
  const kinds = [left, right].map(kindOf);
  if (node.operator === "+" && kinds.every((kind) => kind === "string"))
    return typed(operation(left, "+", right), "string");
  const areNumbers = kinds.every((kind) => kind === "number" || kind === "integer");
  const mayBeNumbers = node.operator !== "+" && !kinds.includes("string");
  if (!ARITHMETIC.includes(node.operator) || !(areNumbers || mayBeNumbers))
    refuse(node, `uses ${node.operator} in a way that Python may not share`);
  const result = typed(operation(left, node.operator, right), "number");
  return node.operator === "/" || [left, right].some(isFloat) ? asFloat(result) : result;
}

function translateLogical(node: LogicalExpression, slot: Slot, t: Translation): Term {
  const [left, right] = [t.translate(node.left, slot), t.translate(node.right, slot)];
  const timing = latestOf([left, right]);
  if (node.operator !== "??") {
    const code = operation(left, node.operator === "||" ? "or" : "and", right);
    return { code, shape: left.shape, timing };
  }
  const value = operand(left.code);
  const isSet: Expression = { kind: "operation", operands: [value, text("is not None")] };
  const operands = [value, led("if ", isSet), led("else ", operand(right.code))];
  return { code: { kind: "operation", operands }, shape: left.shape, timing };
}

/** `slot` tells how the objects within it are spelled. */
export function translateValue(node: Node, slot: Slot, t: Translation): Term {
  switch (node.type) {
    case "StringLiteral":
      return typed(text(literal(node.value, "python")), "string");
    case "NumericLiteral":
      if (!Number.isFinite(node.value)) refuse(node, "has a number that is too large");
      return typed(text(literal(node.value, "python")), "number");
    case "BooleanLiteral":
      return typed(text(literal(node.value, "python")), "boolean");
    case "NullLiteral":
      return typed(text("None"), "any");
    case "Identifier":
      if (node.name === "undefined") return typed(text("None"), "any");
      return t.imported(node) ? refuse(node, "uses a module as a value") : t.variable(node.name);
    case "TemplateLiteral":
      return translateTemplate(node, false, t);
    case "TaggedTemplateExpression":
      if (t.builtInName(node.tag) !== "pulumi.interpolate") refuseSyntax(node);
      return translateTemplate(node.quasi, true, t);
    case "ArrayExpression":
      return translateList(node, slot, t);
    case "ObjectExpression":
      return translateObject(node, slot, t);
    case "MemberExpression":
    case "OptionalMemberExpression":
      return translateLookup(node, t);
    case "CallExpression":
    case "NewExpression":
      return translateCall(node, slot, t);
    case "BinaryExpression":
      return translateBinary(node, t);
    case "LogicalExpression":
      return translateLogical(node, slot, t);
    case "ConditionalExpression": {
      const test = t.translate(node.test);
      requireArrived(test, node);
      const [yes, no] = [t.translate(node.consequent, slot), t.translate(node.alternate, slot)];
      const operands = [
        operand(yes.code),
        led("if ", operand(test.code)),
        led("else ", operand(no.code)),
      ];
      return {
        code: { kind: "operation", operands },
        shape: yes.shape,
        timing: latestOf([yes, no]),
      };
    }
    case "UnaryExpression":
      if (node.operator !== "-" || node.argument.type !== "NumericLiteral") refuseSyntax(node);
      return typed(text(literal(-node.argument.value, "python")), "number");
    case "AwaitExpression": {
      const term = t.translate(node.argument, slot);
      return term.timing === "promise" ? { ...term, timing: "plain" } : term;
    }
    case "TSAsExpression":
    case "TSNonNullExpression":
    case "TSSatisfiesExpression":
      return t.translate(node.expression, slot);
    default:
      return refuseSyntax(node);
  }
}
