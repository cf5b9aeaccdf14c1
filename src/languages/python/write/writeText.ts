import { flatText, type Layout } from "../../../program/print/layout";
import { printLayout } from "../../../program/print/printLayout";
import {
  type Builtin,
  type Expression,
  type ExpressionOf,
  mayHaveFraction,
  refuse,
  typeKindOf,
} from "../../../program/tree";
import { BLACK, callLayout, followedBy, type PythonCode } from "./blackLayout";
import { python } from "./pythonLexicon";
import type { PythonProgram } from "./pythonWriter";

/** A string literal. A text of several lines is written on several lines. */
function stringLiteral(value: string): string {
  if (!value.includes("\n")) return python.literal(value);
  const escaped = value
    .replace(/[^ -~\n]|\\/gu, (character) => python.literal(character).slice(1, -1))
    .replace(/"(?=""|$)/g, '\\"');
  return `"""${escaped}"""`;
}

/** The expressions that every Python 3 takes in an f-string, given the other kind of quote. */
const SIMPLE_HOLE = /^(?:[\w.()[\]]|"[\w ./-]*")+$/;

/** `pattern` is a literal, as `str.format` takes it. */
function formatted(pattern: string, holes: Layout[]): PythonCode {
  const texts = holes.map((hole) => flatText(hole) ?? "");
  if (!texts.every((hole) => SIMPLE_HOLE.test(hole)))
    return followedBy({ layout: pattern }, ".format", holes);
  const innerQuote = pattern.startsWith('"') ? "'" : '"';
  const fill = (braces: string): string =>
    braces === "{}" ? `{${texts.shift()?.replaceAll('"', innerQuote)}}` : braces;
  return { layout: `f${pattern.replace(/\{\{|\}\}|\{\}/g, fill)}` };
}

/** A value that becomes text. Refuses what Python would print otherwise than TypeScript. */
function printed(value: Expression, whole: Expression, program: PythonProgram): Layout {
  const [code, kind] = [program.write(value), typeKindOf(value)];
  if (kind === "boolean" && value.timing !== "output")
    return followedBy({ layout: callLayout("str", [code.layout]) }, ".lower", []).layout;
  const isWhole = value.shape?.kind === "member" || value.shape?.kind === "foreign";
  if (isWhole || kind === "boolean" || kind === "array" || kind === "map")
    refuse(whole, "prints a value that is neither text nor a number");
  if (mayHaveFraction(value))
    refuse(whole, "prints a number that Python would give a decimal point");
  // Where a link of `a?.b` is missing, an error is no worse than the word "undefined".
  return (code.unguarded ?? code).layout;
}

export function writeTemplate(node: ExpressionOf<"template">, program: PythonProgram): PythonCode {
  const { pieces, holes, waits } = node;
  if (holes.length === 0) return { layout: stringLiteral(pieces.join("")) };
  const layouts = holes.map((hole) => printed(hole, node, program));
  const pattern = stringLiteral(pieces.map((piece) => piece.replace(/[{}]/g, "$&$&")).join("{}"));
  if (!waits) return formatted(pattern, layouts);
  return { layout: callLayout(`${program.names.pulumi()}.Output.format`, [pattern, ...layouts]) };
}

/** The arguments that make `json.dumps` give the same bytes as `JSON.stringify`. */
function jsonArguments(value: Expression, whole: Expression, program: PythonProgram): Layout[] {
  if (value.shape?.kind === "member" || typeKindOf(value) === "named")
    refuse(whole, "encodes an object whose keys Python spells otherwise");
  const layout = program.layoutOf(value);
  // String literals escape whatever is beyond ASCII.
  const hasWideText = /\\u/i.test(printLayout(layout, BLACK).lines.join());
  return [layout, 'separators=(",", ":")', ...(hasWideText ? ["ensure_ascii=False"] : [])];
}

const IN_PULUMI: Partial<Record<Builtin, string>> = {
  getOrganization: "get_organization",
  getProject: "get_project",
  getStack: "get_stack",
  concat: "Output.concat",
  secret: "Output.secret",
  unsecret: "Output.unsecret",
  output: "Output.from_input",
};

export function writeBuiltin(node: ExpressionOf<"builtin">, program: PythonProgram): PythonCode {
  const { names } = program;
  const [first = node] = node.items;
  const called = (callee: string, items: Layout[], hasKeywords?: boolean): PythonCode => ({
    layout: callLayout(callee, items, hasKeywords),
  });
  switch (node.name) {
    case "toJson": {
      const items = jsonArguments(first, node, program);
      return called(`${names.import("json", "json")}.dumps`, items, true);
    }
    case "outputToJson":
      return called(
        `${names.pulumi()}.Output.json_dumps`,
        jsonArguments(first, node, program),
        true,
      );
    case "fromJson":
      return called(`${names.import("json", "json")}.loads`, [program.layoutOf(first)]);
    case "toText":
      return called("str", [printed(first, node, program)]);
    case "range":
      return called("range", [program.layoutOf(first)]);
    case "readFile":
      return followedBy(called("open", [program.layoutOf(first), 'encoding="utf-8"']), ".read", []);
    default:
      return called(
        `${names.pulumi()}.${IN_PULUMI[node.name] ?? node.name}`,
        node.items.map(program.layoutOf),
      );
  }
}
