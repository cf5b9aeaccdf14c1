import type { ProgramValue, Use } from "../reading";
import type { Span } from "../span";

// The one small form to which every language is lowered. Statements are expressions too, and
// patterns are spelled out:
//   const { name } = bucket    becomes    bind %1 = bucket; bind name = get(%1, "name")
// A name that starts with % cannot clash with the program's own.

export type Constant = Extract<ProgramValue, { kind: "literal" | "absent" | "unknown" }>;

export interface Spread {
  kind: "spread";
  value: Instruction;
  at: Span;
}

export type Item = Instruction | Spread;
export type Property =
  { kind: "property"; key: Instruction; value: Instruction; at: Span } | Spread;

export interface Parameter {
  name: string;
  /** The parameter takes the remaining arguments, or the remaining keywords. */
  gathers?: "items" | "keywords";
  fallback?: Instruction;
  /** As in Python, the fallback is evaluated at the definition, and does not replace a `None`. */
  isPreset?: boolean;
}

export interface FunctionInstruction {
  kind: "function";
  parameters: Parameter[];
  body: Instruction;
  /** An arrow keeps the `this` around it. A type returns a sample of its values. */
  role?: "arrow" | "type";
  /** A generator is read as returning the list of what it yields. */
  isGenerator?: boolean;
  at: Span;
}

export interface ClassMember {
  name: string;
  value: Instruction;
  /** A `method` takes the instance as its first argument, and a `classMethod` the class. */
  role?: "method" | "classMethod" | "getter" | "cached" | "setter";
  /** When a record calls the method: on some fields' values, on all arguments, or once filled. */
  hook?: string[] | "before" | "after";
  at: Span;
}

export interface ClassInstruction {
  kind: "class";
  bases: Instruction[];
  /** Run on each new instance, before its constructor. */
  fields?: FunctionInstruction;
  /** Methods and static values. The constructor is named `CONSTRUCTOR`. */
  members: ClassMember[];
  /** The attributes with a declared type, each with a sample. A record takes them as arguments. */
  attributes?: { name: string; type: Instruction }[];
  /** Whether a decorator such as `@dataclass` writes the constructor. */
  isRecord?: boolean;
  at: Span;
}

export const CONSTRUCTOR = "%new";

export interface CallInstruction {
  kind: "call";
  callee: Instruction;
  items: Item[];
  keywords?: Property[];
  /** The span of the callee's last name. */
  at: Span;
  /** Present where the call's arguments may be written above its callee. */
  firstLine?: number;
  lastLine: number;
}

export type Instruction =
  | Constant
  | FunctionInstruction
  | ClassInstruction
  | CallInstruction
  | { kind: "name"; name: string; at: Span }
  /** `outer` assigns to the nearest variable of that name. */
  | { kind: "bind"; name: string; value: Instruction; reach: "block" | "function" | "outer" }
  /** Python tells a subscript from an attribute. */
  | { kind: "get"; object: Instruction; key: Instruction; isSubscript?: true; at: Span }
  | { kind: "set"; object: Instruction; key: Instruction; value: Instruction; at: Span }
  | { kind: "object"; properties: Property[]; at: Span }
  | { kind: "list"; items: Item[]; at: Span }
  | { kind: "import"; specifier: string; at: Span }
  /** Gives its last step's value. */
  | { kind: "sequence"; steps: Instruction[]; hasScope?: boolean }
  /** Any one arm may run. */
  | { kind: "branch"; arms: Instruction[] }
  | { kind: "if"; test: Instruction; then: Instruction; otherwise: Instruction }
  /** `??` gives its second operand where the first is absent, `or` where it is false, `and` where true. */
  | { kind: "logic"; operator: "??" | "or" | "and"; first: Instruction; second: Instruction }
  /** Gives the list of its body's values. */
  | { kind: "loop"; item: string; over: Instruction; body: Instruction; at: Span }
  /** Runs its body any number of times. */
  | { kind: "repeat"; body: Instruction; at: Span }
  /** A `break` in the body leaves only this node, and not a loop around it. */
  | { kind: "breakable"; body: Instruction }
  | { kind: "try"; body: Instruction; handlers: Instruction[]; last: Instruction }
  | { kind: "exit"; by: "break" | "continue" | "return" | "throw" }
  | { kind: "return"; value: Instruction }
  /** Adds a list's items to what a generator gives. */
  | { kind: "yield"; items: Instruction; at: Span };

/** The operations that have no node of their own. The tables in `builtins/` say what each does. */
type Intrinsic =
  | "annotated"
  | "assign"
  | "combine"
  | "contains"
  | "decorate"
  | "default"
  | "entered"
  | "equals"
  | "flatten"
  | "grow"
  | "imported"
  | "include"
  | "inherited"
  | "initialise"
  | "instance"
  | "isinstance"
  | "keyOfType"
  | "keys"
  | "lost"
  | "many"
  | "merged"
  | "not"
  | "omit"
  | "slice"
  | "super"
  | "text"
  | "typeof";

export const ABSENT = { kind: "absent" } as const;
/** JavaScript's `null`, which only a strict comparison tells from `ABSENT`. */
export const NULL = { kind: "absent" } as const;
/** The value of a property whose key is not there at all. It reads as `ABSENT`. */
export const MISSING = { kind: "absent" } as const;

export function literal(value: string | number | boolean, at: Span): Constant {
  return { kind: "literal", value, at };
}

export function unknown(at: Span, type?: "string" | "number" | "boolean"): Constant {
  return { kind: "unknown", type, at };
}

export function named(name: string, at: Span): Instruction {
  return { kind: "name", name, at };
}

export function property(object: Instruction, key: string | number, at: Span): Instruction {
  return { kind: "get", object, key: literal(key, at), at };
}

export function sequence(steps: Instruction[], hasScope?: boolean): Instruction {
  return { kind: "sequence", steps, hasScope };
}

export function either(...arms: Instruction[]): Instruction {
  return { kind: "branch", arms };
}

export function when(test: Instruction, then: Instruction, otherwise: Instruction): Instruction {
  return { kind: "if", test, then, otherwise };
}

export function intrinsic(name: Intrinsic, at: Span, ...items: Item[]): CallInstruction {
  return { kind: "call", callee: named(`%${name}`, at), items, at, lastLine: at.line };
}

export interface LoweredFile {
  body: Instruction;
  /** The modules that the file imports before any code of its own runs. */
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

/** A name that a file imports: a whole module, or one `name` from it. */
export interface ImportedName {
  local: string;
  specifier: string;
  name?: string;
}

/** The patterns with which the sweep reads a file's text without its parser. */
export interface PlainSyntax {
  /** Matches each comment and string. It must be global. */
  prose: RegExp;
  /** `code` is the text with its comments and strings blanked. */
  importsIn: (code: string, text: string) => ImportedName[];
}

/** All that the evaluator must know of a language. */
export interface CodeReader {
  /** How the language's programs spell a field's name. */
  spell: Use["spell"];
  /** Whether a function takes each input as an argument of its own, and not all in one object. */
  namesByPosition?: true;
  lower: (text: string, file: string) => LoweredFile;
  /** Absent where a program has no imports, and all of it is data that the lowering visits. */
  plain?: PlainSyntax;
  /** The files that an import may mean, the likeliest first. */
  candidates: (specifier: string, from: string) => string[];
  /** The package that an import names, and the module within it. */
  split: (specifier: string) => { package: string; path: string };
  /** Present where every top-level name is exported, and a folder is a module with this file. */
  folderModule?: string;
}

/** Joins with slashes, and resolves dots. A path that leaves the root keeps its leading `..`. */
export function joinFile(...parts: string[]): string {
  const names: string[] = [];
  for (const name of parts.join("/").split("/")) {
    if (name === ".." && names.length > 0 && names.at(-1) !== "..") names.pop();
    else if (name !== "." && name !== "") names.push(name);
  }
  return names.join("/");
}
