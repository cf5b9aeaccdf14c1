import type { CallExpression, Node } from "@babel/types";
import { pythonName } from "../../languages/python/pythonName";
import { call, text, type Expression, type Item } from "../code/expression";
import { quote } from "../code/literals";
import {
  followedBy,
  kindOf,
  led,
  mayBeOutput,
  operand,
  UNTYPED,
  type Slot,
  type Term,
} from "./term";
import { requireArrived } from "./translateText";
import { refuse, refuseSyntax, type Translation } from "./Translation";

// Python's functions give their results at once, so a callback on one is written in its place:
//   project.then(p => `id-${p.number}`)     f"id-{project.number}"
//   bucket.name.apply(n => `gs://${n}`)     bucket.name.apply(lambda n: f"gs://{n}")

interface Callback {
  parameter: Node | undefined;
  body: Node;
}

function callbackOf({ arguments: [callback, ...others], callee }: CallExpression): Callback {
  if (callback?.type !== "ArrowFunctionExpression" || others[0] || callback.params[1])
    return refuse(callee, "has a callback that is no simple arrow function");
  const { body, params } = callback;
  if (body.type !== "BlockStatement") return { parameter: params[0], body };
  const [only, second] = body.body;
  if (only?.type !== "ReturnStatement" || !only.argument || second)
    return refuse(body, "has a callback of several statements");
  return { parameter: params[0], body: only.argument };
}

function nameOf(parameter: Node | null | undefined): string {
  if (!parameter) return "_";
  return parameter.type === "Identifier" ? parameter.name : refuseSyntax(parameter);
}

const arrived = (term: Term, code = term.code): Term =>
  code === term.code ? { ...term, timing: "plain" } : { code, shape: term.shape, timing: "plain" };

/** The items of `pulumi.all([…])` or `Promise.all([…])`, also within `pulumi.output(…)`. */
function gathered(node: Node, t: Translation): (Node | null)[] | undefined {
  if (node.type !== "CallExpression") return undefined;
  const [first] = node.arguments;
  const name = t.builtInName(node.callee);
  if (name === "pulumi.output") return first && gathered(first, t);
  const isAll = name === "pulumi.all" || name === "Promise.all";
  return isAll && first?.type === "ArrayExpression" ? first.elements : undefined;
}

function awaited(receiver: Node, parameter: Node | undefined, t: Translation): [string, Term][] {
  const items = gathered(receiver, t);
  if (!items || parameter?.type !== "ArrayPattern")
    return [[nameOf(parameter), t.translate(receiver)]];
  return items.map((item, at) => [
    nameOf(parameter.elements[at]),
    t.translate(item ?? refuse(receiver, "leaves a hole in a list")),
  ]);
}

/** `.then(…)` and `.apply(…)`. */
export function translateWait(
  node: CallExpression,
  receiver: Node,
  method: "then" | "apply",
  slot: Slot,
  t: Translation,
): Term {
  const { parameter, body } = callbackOf(node);
  const inputs = awaited(receiver, parameter, t);
  const isLate = (term: Term): boolean =>
    method === "apply" ? mayBeOutput(term) : term.timing === "output";
  const late = inputs.filter(([, term]) => isLate(term));
  const ready = inputs
    .filter(([, term]) => !isLate(term))
    .map(([name, term]): [string, Term] => [name, arrived(term)]);
  const [first, second] = late;
  if (!first) {
    const term = t.within(ready, body, slot);
    if (mayBeOutput(term)) return term;
    return { ...term, timing: method === "then" ? "promise" : "plain" };
  }

  const variable = t.parameter(second ? "#args" : first[0], ready.length > 0);
  const keywords = new Set(late.map(([name]) => pythonName(name)));
  if (keywords.size < late.length) refuse(node, "has parameters that Python would spell alike");
  const lookUp = (name: string): Expression =>
    second ? followedBy(text(variable), `[${quote(pythonName(name), "python")}]`) : text(variable);
  const bound = late.map(([name, term]): [string, Term] => [name, arrived(term, lookUp(name))]);
  const { code, shape } = t.within([...ready, ...bound], body, slot);
  const items = late.map(([name, term]): Item => ({ key: pythonName(name), value: term.code }));
  const source: Expression = second
    ? { kind: "call", callee: `${t.names.pulumi()}.Output.all`, items }
    : asOutput(first[1], receiver, t);
  const applied = followedBy(source, call(".apply", led(`lambda ${variable}: `, code)));
  return { code: applied, shape, timing: "output" };
}

/** `pulumi.all` takes anything, so its one late item may still lack `apply`. */
function asOutput({ code, timing }: Term, receiver: Node, t: Translation): Expression {
  const isSure = timing === "output" && code.kind !== "list" && code.kind !== "object";
  return isSure || !gathered(receiver, t)
    ? code
    : call(`${t.names.pulumi()}.Output.from_input`, code);
}

/** `.map(…)`, as a comprehension. */
export function translateMap(
  node: CallExpression,
  receiver: Node,
  slot: Slot,
  t: Translation,
): Term {
  const { parameter, body } = callbackOf(node);
  const list = t.translate(receiver);
  requireArrived(list, node);
  const { shape } = list;
  if (shape.kind === "typed" && kindOf(list) !== "array" && kindOf(list) !== "any")
    refuse(node, "maps over something that is no list");
  const name = nameOf(parameter);
  const variable = t.parameter(name, false);
  const item: Term = {
    code: text(variable),
    shape:
      shape.kind === "typed" && "items" in shape.type
        ? { kind: "typed", type: shape.type.items }
        : shape,
    timing: list.timing,
  };
  const inList = slot.type.kind === "array" ? { ...slot, type: slot.type.items } : UNTYPED;
  const { code, timing } = t.within([[name, item]], body, inList);
  const operands = [operand(code), led(`for ${variable} in `, operand(list.code))];
  return {
    code: { kind: "operation", operands, brackets: ["[", "]"] },
    shape: { kind: "opaque" },
    timing,
  };
}
