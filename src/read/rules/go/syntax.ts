import type { Scalar } from "../../../model/types";

// As much of Go's syntax as goes into declaring a schema. The rest is `opaque`.

export type TypeSyntax =
  | { kind: "name"; qualifier?: string; name: string }
  | { kind: "pointer"; to: TypeSyntax }
  | { kind: "slice" | "map"; items: TypeSyntax }
  | { kind: "struct" | "interface"; members: TypeMember[] }
  | { kind: "opaque" };

/** A struct's field, an interface's method, or a type that either embeds. */
export interface TypeMember {
  name: string;
  type: TypeSyntax;
  isEmbedded: boolean;
}

export interface Element {
  key?: Expression;
  value: Expression;
}

export interface Parameter {
  name: string;
  type: TypeSyntax;
  isVariadic: boolean;
}

export interface FunctionSyntax {
  kind: "function";
  receiver?: Parameter;
  parameters: Parameter[];
  /** Empty unless the results are named. */
  results: string[];
  body: Statement[];
}

export type Expression =
  | { kind: "constant"; value: Scalar | null }
  | { kind: "name"; name: string }
  | { kind: "select"; from: Expression; name: string }
  | { kind: "index"; from: Expression; key: Expression }
  /** Its type is left out inside another literal. */
  | { kind: "literal"; type?: TypeSyntax; elements: Element[] }
  | { kind: "call"; callee: Expression; args: Expression[]; spreads: boolean }
  | { kind: "make"; type: TypeSyntax; length?: Expression }
  | { kind: "assert"; value: Expression; type: TypeSyntax }
  | { kind: "unary"; operator: string; operand: Expression }
  | { kind: "binary"; operator: string; left: Expression; right: Expression }
  | FunctionSyntax
  | { kind: "opaque" };

/** One line of a `var` or `const`. A constant without values repeats those of the line before. */
export interface Binding {
  names: string[];
  values: Expression[];
  iota?: number;
}

export interface Case<Test> {
  /** None for `default`. */
  tests: Test[];
  body: Statement[];
}

export type Statement =
  | { kind: "declare"; bindings: Binding[] }
  | { kind: "assign"; targets: Expression[]; values: Expression[] }
  | { kind: "evaluate"; expression: Expression }
  | { kind: "block"; body: Statement[] }
  | { kind: "if"; condition: Expression; then: Statement; otherwise?: Statement }
  | { kind: "switch"; subject: Expression; cases: Case<Expression>[] }
  | { kind: "typeSwitch"; name?: string; subject: Expression; cases: Case<TypeSyntax>[] }
  | { kind: "range"; names: string[]; over: Expression; body: Statement }
  | { kind: "loop"; condition: Expression; step?: Statement; body: Statement }
  | { kind: "return"; values: Expression[] }
  | { kind: "break" | "continue" | "fallthrough" }
  /** Control flow that is not followed, such as `goto`. What comes after it is in doubt. */
  | { kind: "opaque" };

export type Declaration =
  | { kind: "package"; name: string }
  | { kind: "imports"; imports: { alias?: string; path: string }[] }
  | { kind: "values"; bindings: Binding[] }
  | { kind: "types"; types: { name: string; isAlias: boolean; type: TypeSyntax }[] }
  | FunctionSyntax
  /** Its offset is within the declaration. */
  | { kind: "damaged"; at: number };

/** Every expression of one kind within some syntax, function literals included. */
export function nodesIn<Kind extends Expression["kind"]>(
  syntax: object,
  kind: Kind,
): Extract<Expression, { kind: Kind }>[] {
  const pending = [syntax];
  // An array's iterator also visits what is pushed meanwhile.
  for (const node of pending) {
    for (const child of Object.values(node) as unknown[]) {
      if (typeof child === "object" && child !== null) pending.push(child);
    }
  }
  return pending.filter(
    (node): node is Extract<Expression, { kind: Kind }> => "kind" in node && node.kind === kind,
  );
}
