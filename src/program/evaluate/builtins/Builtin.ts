import type { Evaluator } from "../Evaluator";
import type { Answer } from "../conditions";
import { literal, unknown } from "../instructions";
import type { Call, Value } from "../values";

/**
 * A function or method of a language, or of Pulumi itself, that carries values along. A method is
 * given its receiver as its first item. It returns undefined for arguments that it cannot follow.
 */
export type Builtin = (
  evaluator: Evaluator,
  call: Call,
  first: Value,
  second: Value,
) => Value | undefined;

/** A row's key lists all the names that do the same. */
export function table(rows: Record<string, Builtin>): Map<string, Builtin> {
  return new Map(
    Object.entries(rows).flatMap(([names, run]) => names.split(" ").map((name) => [name, run])),
  );
}

export const same: Builtin = (_, __, first) => first;

export const scalar =
  (type: "string" | "number" | "boolean"): Builtin =>
  (_, { at }) =>
    unknown(at, type);

/** A test of its operands, which calls none of them. */
export const predicate =
  (ask: (first: Value, second: Value) => Answer): Builtin =>
  ({ recorder, memory }, { at }, first, second) => {
    if (first.kind === "list") memory.fuel -= first.items.length / 10;
    for (const one of [first, ...(second.kind === "list" ? second.items : [second])])
      recorder.settle(one);
    const answer = ask(first, second);
    return answer === undefined ? unknown(at, "boolean") : literal(answer, at);
  };

export const keyword = ({ keywords }: Call, name: string): Value | undefined =>
  keywords?.cells.get(name)?.value;
