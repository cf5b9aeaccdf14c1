// Narrows the variables that a condition tests. Only "valkey" reaches this call:
//   engine = "valkey" if new else "memcached"
//   if engine != "memcached": Group(engine=engine)

import type { Evaluator } from "./Evaluator";
import { isTrue } from "./conditions";
import type { Instruction, Item } from "./instructions";
import { anyOf, choices, type Scope, type Value } from "./values";

const MAX_OPTIONS = 16;

const QUESTIONS =
  /^(%(equals|contains|not|typeof|isinstance)|isinstance|isArray|includes|has|get|starts[Ww]ith)$/;

/** Whether a test only reads and compares, so that it may be evaluated again. */
function isRepeatable(node: Item): boolean {
  switch (node.kind) {
    case "literal":
    case "absent":
    case "unknown":
    case "name":
      return true;
    case "get":
      return isRepeatable(node.object) && isRepeatable(node.key);
    case "list":
      return node.items.every(isRepeatable);
    case "logic":
      return isRepeatable(node.first) && isRepeatable(node.second);
    case "call": {
      const { callee, items, keywords } = node;
      const key = callee.kind === "get" && callee.key.kind === "literal" && callee.key.value;
      const name = callee.kind === "name" ? callee.name : String(key);
      return QUESTIONS.test(name) && !keywords?.length && [callee, ...items].every(isRepeatable);
    }
    default:
      return false;
  }
}

/** Runs code in which a test is known to have had one answer. */
export type Assuming = (answer: boolean, run: () => Value) => Value;

/** Narrows by a test that may go either way, asking it again for each value of a variable. */
export function narrowing(
  evaluator: Evaluator,
  test: Instruction,
  scope: Scope,
): Assuming | undefined {
  const { memory } = evaluator;
  if (memory.fuel <= 0 || !isRepeatable(test)) return undefined;
  const ask = (): boolean | undefined => isTrue(evaluator.evaluate(test, scope));
  const telling = [...memory.readsOf(ask)].flatMap((cell) => {
    const options = cell.value ? choices(cell.value) : [];
    if (options.length < 2 || options.length > MAX_OPTIONS) return [];
    const answers = options.map((option) => memory.holding(cell, option, ask));
    return answers.some((one) => one !== undefined) ? { cell, options, answers } : [];
  });
  if (telling.length === 0) return undefined;
  return (answer, run) =>
    telling.reduce((inner, { cell, options, answers }) => {
      const kept = options.filter((_, index) => answers[index] !== !answer);
      return kept.length > 0 ? () => memory.holding(cell, anyOf(kept), inner) : inner;
    }, run)();
}
