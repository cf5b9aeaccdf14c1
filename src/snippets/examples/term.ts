import type { Member } from "../../model/member";
import type { TypeRef } from "../../model/types";
import { text, type Expression } from "../code/expression";

/** What is known of a value, which decides how its properties are spelled. */
export type Shape =
  /** The keys of a map, and of `any`, are data. */
  | { kind: "typed"; type: TypeRef; isFloat?: boolean }
  /** One of the package's resources, or a function's result. */
  | { kind: "member"; member: Member }
  /** The same of another package, whose types are not at hand. */
  | { kind: "foreign"; isResource: boolean }
  /** A variable that the example leaves to its reader, or something beneath it. */
  | { kind: "undeclared" }
  /** Beneath a `foreign`: it may be an object or a map. */
  | { kind: "opaque" }
  | { kind: "config" };

/**
 * When a value is there. What TypeScript gets as a promise, Python gets at once. A list or an
 * object is as late as its latest item.
 */
const TIMINGS = ["plain", "promise", "unknown", "output"] as const;
export type Timing = (typeof TIMINGS)[number];

/** A translated expression. */
export interface Term {
  code: Expression;
  shape: Shape;
  timing: Timing;
  /** For `a?.b`, the code without its test of `a`. */
  unguarded?: Expression;
}

/** What a value is passed to. */
export interface Slot {
  type: TypeRef;
  /** Whether objects are `…Args` classes. */
  classes: boolean;
  /** Whether the SDK respells the keys of a dict there. */
  respellsKeys: boolean;
  inFunction: boolean;
}

export const UNTYPED: Slot = {
  type: { kind: "any" },
  classes: false,
  respellsKeys: false,
  inFunction: false,
};

export function typed(
  code: Expression,
  kind: "string" | "number" | "boolean" | "any",
  timing: Timing = "plain",
): Term {
  return { code, shape: { kind: "typed", type: { kind } }, timing };
}

/** Python has it as a float even where it is whole, and prints 30 as `30.0`. */
export function asFloat(term: Term): Term {
  return { ...term, shape: { kind: "typed", type: { kind: "number" }, isFloat: true } };
}

export const isFloat = ({ shape }: Term): boolean => shape.kind === "typed" && !!shape.isFloat;

export function kindOf({ shape }: Term): TypeRef["kind"] | undefined {
  return shape.kind === "typed" ? shape.type.kind : undefined;
}

export function latestOf(terms: readonly Pick<Term, "timing">[]): Timing {
  return TIMINGS.findLast((one) => terms.some(({ timing }) => timing === one)) ?? "plain";
}

export const mayBeOutput = ({ timing }: Term): boolean =>
  timing === "output" || timing === "unknown";

/** Safe beside any operator. */
export function operand(code: Expression): Expression {
  return code.kind === "operation" ? { brackets: ["(", ")"], ...code } : code;
}

/** `value` with a lookup or a method's call after it. */
export function followedBy(value: Expression, trailer: Expression | string): Expression {
  const parts = value.kind === "joined" ? value.parts : [operand(value)];
  return {
    kind: "joined",
    parts: [...parts, typeof trailer === "string" ? text(trailer) : trailer],
  };
}

export const led = (lead: string, value: Expression): Expression => ({ kind: "led", lead, value });
