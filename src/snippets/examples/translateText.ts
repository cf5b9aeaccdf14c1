import type { Node, TemplateLiteral } from "@babel/types";
import { call, flatText, text, type Expression, type Item } from "../code/expression";
import { quote } from "../code/literals";
import { followedBy, isFloat, kindOf, mayBeOutput, typed, type Term } from "./term";
import { refuse, type Translation } from "./Translation";

/** A text of several lines keeps them. */
function stringLiteral(value: string): string {
  if (!value.includes("\n")) return quote(value, "python");
  const escaped = value
    .replace(/[^ -~\n]|\\/gu, (character) => quote(character, "python").slice(1, -1))
    .replace(/"(?=""|$)/g, '\\"');
  return `"""${escaped}"""`;
}

/** What every Python 3 takes between an f-string's braces, given the other kind of quote. */
const SIMPLE_HOLE = /^(?:[\w.()[\]]|"[\w ./-]*")+$/;

/** `pattern` is as `str.format` takes it. */
function formatted(pattern: string, holes: Expression[]): Expression {
  const literal = stringLiteral(pattern);
  const texts = holes.map((hole) => flatText(hole) ?? "");
  if (!texts.every((hole) => SIMPLE_HOLE.test(hole)))
    return followedBy(text(literal), call(".format", ...holes));
  const innerQuote = literal.startsWith('"') ? "'" : '"';
  const fill = (braces: string): string =>
    braces === "{}" ? `{${texts.shift()?.replaceAll('"', innerQuote)}}` : braces;
  return text(`f${literal.replace(/\{\{|\}\}|\{\}/g, fill)}`);
}

/** Refuses what the two languages would print differently. */
export function printed(term: Term, node: Node): Expression {
  const { shape, code } = term;
  const kind = kindOf(term);
  if (kind === "boolean" && term.timing !== "output")
    return followedBy(call("str", code), call(".lower"));
  const isWhole = shape.kind === "member" || shape.kind === "foreign";
  if (isWhole || kind === "boolean" || kind === "array" || kind === "map")
    refuse(node, "prints a value that is neither text nor a number");
  if (isFloat(term)) refuse(node, "prints a number that Python would give a decimal point");
  // Where a link of `a?.b` is missing, an error is no worse than the word "undefined".
  return term.unguarded ?? code;
}

/** A template literal, with or without `pulumi.interpolate`. */
export function translateTemplate(node: TemplateLiteral, waits: boolean, t: Translation): Term {
  const pieces = node.quasis.map(({ value }) => value.cooked ?? refuse(node, "has a bad escape"));
  if (pieces.length === 1) return typed(text(stringLiteral(pieces.join(""))), "string");
  const terms = node.expressions.map((hole) => t.translate(hole));
  const holes = terms.map((term) => printed(term, node));
  const pattern = pieces.map((piece) => piece.replace(/[{}]/g, "$&$&")).join("{}");
  if (waits && terms.some(mayBeOutput)) {
    const callee = `${t.names.pulumi()}.Output.format`;
    return typed(call(callee, text(stringLiteral(pattern)), ...holes), "string", "output");
  }
  if (!waits) terms.forEach((term) => requireArrived(term, node));
  return typed(formatted(pattern, holes), "string");
}

/** Such an example is wrong as it stands, and Python would be wrong in another way. */
export function requireArrived({ timing }: Term, node: Node): void {
  if (timing === "output" || timing === "promise")
    refuse(node, "uses a value without waiting for it");
}

/** `JSON.stringify` or `pulumi.jsonStringify`, to the same bytes. */
export function translateJson(node: Node, waits: boolean, t: Translation): Term {
  const term = t.translate(node);
  if (!waits) requireArrived(term, node);
  if (term.shape.kind === "member" || kindOf(term) === "named")
    refuse(node, "encodes an object whose keys Python spells otherwise");
  const items: Item[] = [{ value: term.code }, { key: "separators", value: text('(",", ":")') }];
  // String literals escape whatever is beyond ASCII.
  if (/\\u/i.test(JSON.stringify(term.code)))
    items.push({ key: "ensure_ascii", value: text("False") });
  const callee = waits
    ? `${t.names.pulumi()}.Output.json_dumps`
    : `${t.names.import("json", "json")}.dumps`;
  return typed({ kind: "call", callee, items }, "string", waits ? "output" : "plain");
}
