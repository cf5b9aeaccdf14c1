import type { Language } from "../../model/language";
import type { Position, ProgramValue } from "../reading";

// The one small form to which every language is lowered. Statements are expressions too, and
// patterns are spelled out:
//   const { name } = bucket    becomes    bind %1 = bucket; bind name = get(%1, "name")
// A name that starts with % cannot clash with the program's own.

export type Constant = Extract<ProgramValue, { kind: "literal" | "absent" | "unknown" }>;

export interface Spread {
  kind: "spread";
  value: Expression;
  at: Position;
}

export type Item = Expression | Spread;
export type Property =
  { kind: "property"; key: Expression; value: Expression; at: Position } | Spread;

export interface Parameter {
  name: string;
  /** It takes the remaining arguments, or the remaining keywords. */
  gathers?: "items" | "keywords";
  fallback?: Expression;
}

export interface FunctionExpression {
  kind: "function";
  parameters: Parameter[];
  body: Expression;
  /** An arrow keeps the `this` around it. A type returns a sample of its values. */
  role?: "arrow" | "getter" | "type";
  at: Position;
}

export interface ClassExpression {
  kind: "class";
  base?: Expression;
  /** Run on each new instance, before its constructor. */
  fields?: FunctionExpression;
  construct?: FunctionExpression;
  /** Methods and static values. */
  members: Property[];
  at: Position;
}

export interface CallExpression {
  kind: "call";
  callee: Expression;
  items: Item[];
  keywords?: Property[];
  /** Of the callee's last name. */
  at: Position;
  lastLine: number;
}

export type Expression =
  | Constant
  | FunctionExpression
  | ClassExpression
  | CallExpression
  | { kind: "name"; name: string; at: Position }
  /** `outer` assigns to the nearest variable of that name. */
  | { kind: "bind"; name: string; value: Expression; reach: "block" | "function" | "outer" }
  | { kind: "get"; object: Expression; key: Expression; at: Position }
  | { kind: "set"; object: Expression; key: Expression; value: Expression; at: Position }
  | { kind: "object"; properties: Property[]; at: Position }
  | { kind: "list"; items: Item[]; at: Position }
  | { kind: "import"; specifier: string; at: Position }
  /** Gives its last step's value. */
  | { kind: "sequence"; steps: Expression[]; hasScope?: boolean }
  /** Any one arm may run. */
  | { kind: "branch"; arms: Expression[] }
  /** `??`, `||` and `or`. */
  | { kind: "fallback"; first: Expression; second: Expression }
  /** Gives the list of its body's values. */
  | { kind: "loop"; item: string; over: Expression; body: Expression; at: Position }
  | { kind: "return"; value: Expression };

/** The operations that have no node of their own. `builtins.ts` says what each does. */
type Intrinsic =
  | "annotated"
  | "assign"
  | "combine"
  | "default"
  | "flatten"
  | "imported"
  | "include"
  | "instance"
  | "keys"
  | "many"
  | "omit"
  | "super"
  | "text";

export const ABSENT = { kind: "absent" } as const;

export function literal(value: string | number | boolean, at: Position): Constant {
  return { kind: "literal", value, at };
}

export function unknown(at: Position, type?: "string" | "number" | "boolean"): Constant {
  return { kind: "unknown", type, at };
}

export function named(name: string, at: Position): Expression {
  return { kind: "name", name, at };
}

export function property(object: Expression, key: string | number, at: Position): Expression {
  return { kind: "get", object, key: literal(key, at), at };
}

export function sequence(steps: Expression[], hasScope?: boolean): Expression {
  return { kind: "sequence", steps, hasScope };
}

export function either(...arms: Expression[]): Expression {
  return { kind: "branch", arms };
}

export function intrinsic(name: Intrinsic, at: Position, ...items: Item[]): CallExpression {
  return { kind: "call", callee: named(`%${name}`, at), items, at, lastLine: at.line };
}

export interface LoweredFile {
  body: Expression;
  /** What it imports as it loads. */
  imports: string[];
  /** The first syntax error, where the parser read around it. */
  brokenLine?: number;
}

/** Thrown by a lowering. It never quotes the code. */
export class ProgramSyntaxError extends Error {
  readonly line: number;

  constructor(line: number) {
    super("It has a syntax error, so the file was not read.");
    this.line = line;
  }
}

/** All that the evaluator must know of a language. */
export interface Dialect {
  language: Language;
  lower: (text: string, file: string) => LoweredFile;
  /** The files that an import may mean, the likeliest first. */
  candidates: (specifier: string, from: string) => string[];
  /** The package that an import names, and the module within it. */
  split: (specifier: string) => { package: string; path: string };
  /** Present where every top-level name is exported, and a folder is a module with this file. */
  folderModule?: string;
}

/** Joins with slashes, and resolves dots. What leaves the root keeps its leading `..`. */
export function joinFile(...parts: string[]): string {
  const names: string[] = [];
  for (const name of parts.join("/").split("/")) {
    if (name === ".." && names.length > 0 && names.at(-1) !== "..") names.pop();
    else if (name !== "." && name !== "") names.push(name);
  }
  return names.join("/");
}
