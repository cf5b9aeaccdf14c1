import type { Comment, Node } from "@babel/types";
import type { Member } from "../../../model/member";
import type { PackageInfo } from "../../../model/package";
import { getOrMake } from "../../../model/plainData";
import type { TypeRef, TypeTable } from "../../../model/types";
import type { Span } from "../../../program/span";
import {
  type Expression,
  refuse,
  type SdkPackage,
  type Shape,
  type Variable,
} from "../../../program/tree";
import { spanOfNode } from "../parseTypeScript";

/** As much of a package as an example mentions. */
export interface Provider {
  info: PackageInfo;
  members: ReadonlyMap<string, Member>;
  types: TypeTable;
  /** What is particular to another package that an example uses. */
  quirksOf?: (packageName: string) => { classPrefix?: string };
}

export const EXAMPLE_FILE = "example.ts";

export const spanOf = (node: Node | Comment): Span => spanOfNode(node, EXAMPLE_FILE);

export function refuseAt(node: Node, what: string): never {
  return refuse({ span: spanOf(node) }, what);
}

/** For syntax that has no place in the tree. */
export function refuseSyntax(node: Node): never {
  const words = node.type.replace(/^TS/, "").replace(/(?<=[a-z])(?=[A-Z])/g, " ");
  return refuseAt(node, `has syntax that is not translated (${words.toLowerCase()})`);
}

/** Refuses an Output or a promise where a plain value belongs: the example itself is wrong. */
export function requireArrived({ timing }: Expression, node: Node): void {
  if (timing === "output" || timing === "promise")
    refuseAt(node, "uses a value without waiting for it");
}

export const ANY: TypeRef = { kind: "any" };

export function typed(
  kind: "string" | "number" | "boolean" | "any",
  mayHaveFraction?: boolean,
): Shape {
  return { kind: "typed", type: { kind }, mayHaveFraction };
}

/** The meaning of an imported name. */
export interface Import {
  /** As it is imported: `@pulumi/gcp`. */
  module: string;
  /** Absent for Pulumi's and Node's own modules. */
  package?: SdkPackage;
  /** The names that lead from the module's root. */
  path: string[];
}

/** `a.b.c`, for a name or a plain lookup. */
export function dottedText(node: Node): string | undefined {
  if (node.type === "Identifier") return node.name;
  if (node.type !== "MemberExpression" || node.computed) return undefined;
  const [owner, name] = [dottedText(node.object), dottedText(node.property)];
  return owner && name && `${owner}.${name}`;
}

type Typing = Pick<Expression, "shape" | "timing">;

/** The names and comments of one example as it is read. The readers of its parts reach each other through it. */
export class ExampleScope {
  readonly imports = new Map<string, Import>();
  readonly undeclared = new Set<Variable>();
  readonly slips = new Set<string>();
  /** The expression that a dotted name, such as `entry.value`, stands for within a loop. */
  readonly standIns = new Map<string, () => Expression>();
  private readonly variables = new Map<string, Variable>();
  private declared = new Map<string, Typing>();

  constructor(
    readonly provider: Provider,
    private readonly comments: Comment[],
    private readonly readValue: (node: Node, expected: TypeRef, scope: ExampleScope) => Expression,
  ) {}

  /** `expected` is the type of the field that the value is given to. It tells blocks from maps. */
  read(node: Node, expected = ANY): Expression {
    const standIn = this.standIns.size > 0 && this.standIns.get(dottedText(node) ?? "");
    return { span: spanOf(node), ...(standIn ? standIn() : this.readValue(node, expected, this)) };
  }

  /** Each name gets one variable, so that shadowing works the same in every language. */
  variable(name: string, role: Variable["role"] = "value"): Variable {
    return getOrMake(this.variables, name, () => ({ name, role }));
  }

  declare(name: string, { shape, timing }: Typing): void {
    this.declared.set(name, { shape, timing });
  }

  reference(name: string): Expression {
    const [variable, known] = [this.variable(name), this.declared.get(name)];
    if (!known) this.undeclared.add(variable);
    return {
      kind: "variable",
      variable,
      ...(known ?? { shape: { kind: "undeclared" }, timing: "unknown" }),
    };
  }

  /** Reads a callback's body, with its parameters in scope. */
  within(parameters: readonly [string, Typing][], body: Node, expected: TypeRef): Expression {
    const around = this.declared;
    this.declared = new Map(around);
    for (const [name, typing] of parameters) this.declare(name, typing);
    const value = this.read(body, expected);
    this.declared = around;
    return value;
  }

  /** Reads a loop's body, in which some names stand for the loop's own variables. */
  withStandIns(
    standIns: Record<string, () => Expression>,
    body: Node,
    expected: TypeRef,
  ): Expression {
    const names = Object.keys(standIns);
    if (names.some((name) => this.standIns.has(name)))
      refuseAt(body, "has a loop within a loop of the same name");
    for (const [name, standIn] of Object.entries(standIns)) this.standIns.set(name, standIn);
    const value = this.read(body, expected);
    for (const name of names) this.standIns.delete(name);
    return value;
  }

  /** The comments that have not been placed yet, up to and on a line. */
  takeComments(line: number): string[] {
    const count = this.comments.filter((comment) => spanOf(comment).line <= line).length;
    return this.comments
      .splice(0, count)
      .flatMap(({ value }) => value.split("\n"))
      .map((words) => words.replace(/^\s*\*+/, "").trim())
      .filter((words) => words !== "");
  }

  /** The first name of `a.b.c` and those after it, unless the first is one of the example's variables. */
  private dottedName(node: Node): [first: string, ...rest: string[]] | undefined {
    if (node.type === "Identifier") return this.declared.has(node.name) ? undefined : [node.name];
    if (node.type !== "MemberExpression" || node.computed || node.property.type !== "Identifier")
      return undefined;
    const owner = this.dottedName(node.object);
    return owner && [...owner, node.property.name];
  }

  /** The import that a dotted name stands for, if it starts with one. */
  imported(node: Node): Import | undefined {
    const [first = "", ...rest] = this.dottedName(node) ?? [];
    const root = this.imports.get(first);
    return root && { ...root, path: [...root.path, ...rest] };
  }

  /** The name of something of Pulumi's, Node's or JavaScript's own: `pulumi.all`, `JSON.parse`. */
  builtinName(node: Node): string | undefined {
    const imported = this.imported(node);
    if (imported?.package) return undefined;
    const name = imported
      ? [imported.module.replace(/^.*\//, ""), ...imported.path]
      : this.dottedName(node);
    // Generators call `output` without importing it.
    return name?.join(".").replace(/^output\b/, "pulumi.output");
  }
}
