import type * as Babel from "@babel/types";
import {
  ABSENT,
  type ClassMember,
  CONSTRUCTOR,
  type FunctionInstruction,
  type Instruction,
  intrinsic,
  type Item,
  literal,
  MISSING,
  named,
  NULL,
  type Parameter,
  property,
  type Property,
  sequence,
  unknown,
  when,
} from "../../../program/evaluate/instructions";
import type { Span } from "../../../program/span";
import { isNode, spanOfNode } from "../parseTypeScript";
import { lowerType } from "./lowerType";

type Node = Babel.Node;
export type Reach = (Instruction & { kind: "bind" })["reach"];

const LOGICAL = new Map<string, "??" | "or" | "and">([
  ["??", "??"],
  ["||", "or"],
  ["&&", "and"],
]);

/** Lowers Babel's expressions, patterns, functions and classes. */
export abstract class ExpressionLowering {
  private readonly file: string;
  private temporaries = 0;

  constructor(file: string) {
    this.file = file;
  }

  protected abstract statement(node: Node): Instruction;

  protected readonly at = (node: Node): Span => spanOfNode(node, this.file);

  protected temporary(): string {
    return `%${this.temporaries++}`;
  }

  /** Evaluates a value once, for steps that each need it. */
  protected holding(
    value: Instruction,
    at: Span,
    steps: (held: Instruction) => Instruction[],
  ): Instruction {
    const name = this.temporary();
    return sequence([{ kind: "bind", name, value, reach: "block" }, ...steps(named(name, at))]);
  }

  /** Syntax whose value is not followed, though its parts may create resources and read outputs. */
  protected parts(node: Node): Instruction[] {
    return Object.values(node)
      .flat()
      .filter(isNode)
      .map((part) => this.statement(part));
  }

  private annotated(value: Instruction, type: Node | null | undefined): Instruction {
    return type ? intrinsic("annotated", this.at(type), value, lowerType(type, this.at)) : value;
  }

  private key({ key, computed }: { key: Node; computed?: boolean | null }): Instruction {
    if (key.type === "PrivateName") return literal(`#${key.id.name}`, this.at(key));
    return key.type === "Identifier" && !computed
      ? literal(key.name, this.at(key))
      : this.expression(key);
  }

  private item(node: Node | null): Item {
    if (node?.type !== "SpreadElement") return this.expression(node);
    return { kind: "spread", value: this.expression(node.argument), at: this.at(node) };
  }

  private property(node: Babel.ObjectExpression["properties"][number]): Property {
    const at = this.at(node);
    if (node.type === "SpreadElement")
      return { kind: "spread", value: this.expression(node.argument), at };
    let value = node.type === "ObjectMethod" ? this.function(node) : this.expression(node.value);
    // An accessor's function is not the property's value.
    if ("kind" in node && node.kind !== "method") value = sequence([value, unknown(at)]);
    return { kind: "property", key: this.key(node), value, at: this.at(node.key) };
  }

  protected assign(target: Node, given: Instruction, reach: Reach): Instruction {
    const at = this.at(target);
    const value = "typeAnnotation" in target ? this.annotated(given, target.typeAnnotation) : given;
    switch (target.type) {
      case "Identifier":
        return { kind: "bind", name: target.name, value, reach };
      case "OptionalMemberExpression":
      case "MemberExpression": {
        const key = this.key({ key: target.property, computed: target.computed });
        return {
          kind: "set",
          object: this.expression(target.object),
          key,
          value,
          at: this.at(target.property),
        };
      }
      case "AssignmentPattern":
        return this.assign(
          target.left,
          { kind: "logic", operator: "??", first: value, second: this.expression(target.right) },
          reach,
        );
      case "ObjectPattern":
        return this.holding(value, at, (object) =>
          target.properties.map((one) => {
            if (one.type !== "RestElement") {
              return this.assign(
                one.value,
                { kind: "get", object, key: this.key(one), at: this.at(one.key) },
                reach,
              );
            }
            const taken = target.properties.flatMap((other) =>
              other.type === "RestElement" ? [] : this.key(other),
            );
            return this.assign(one.argument, intrinsic("omit", at, object, ...taken), reach);
          }),
        );
      case "ArrayPattern":
        return this.holding(value, at, (list) =>
          target.elements.flatMap((one, index) => {
            if (one?.type === "RestElement")
              return this.assign(one.argument, intrinsic("many", at, list), reach);
            return one ? this.assign(one, property(list, index, at), reach) : [];
          }),
        );
      case "TSAsExpression":
      case "TSTypeAssertion":
      case "TSNonNullExpression":
        return this.assign(target.expression, value, reach);
      default:
        return value;
    }
  }

  protected function(node: Babel.Function): FunctionInstruction {
    const at = this.at(node);
    const steps: Instruction[] = [];
    const declared = node.params.filter((one) => one.type !== "Identifier" || one.name !== "this");
    const parameters = declared.map((one): Parameter => {
      const own = one.type === "TSParameterProperty" ? one.parameter : one;
      const target =
        own.type === "AssignmentPattern"
          ? own.left
          : own.type === "RestElement"
            ? own.argument
            : own;
      const name = target.type === "Identifier" ? target.name : this.temporary();
      if (target.type !== "Identifier" || target.typeAnnotation)
        steps.push(this.assign(target, named(name, at), "block"));
      if (own !== one)
        steps.push({
          kind: "set",
          object: named("this", at),
          key: literal(name, at),
          value: named(name, at),
          at,
        });
      const fallback = own.type === "AssignmentPattern" ? this.expression(own.right) : undefined;
      return { name, fallback, gathers: own.type === "RestElement" ? "items" : undefined };
    });
    if (node.returnType) steps.push(lowerType(node.returnType, this.at));
    steps.push(
      node.body.type === "BlockStatement"
        ? this.statement(node.body)
        : { kind: "return", value: this.expression(node.body) },
    );
    const role = node.type === "ArrowFunctionExpression" ? "arrow" : undefined;
    return {
      kind: "function",
      parameters,
      body: sequence(steps),
      role,
      isGenerator: node.generator ?? false,
      at,
    };
  }

  /** A decorator may call what it decorates with anything. */
  private decorated(
    { decorators }: { decorators?: Node[] | null },
    value: Instruction,
    at: Span,
  ): Instruction {
    if (!decorators?.length) return value;
    const given = decorators.flatMap((one) => this.parts(one));
    return this.holding(value, at, (held) => [intrinsic("lost", at, held, ...given), held]);
  }

  protected class(node: Babel.Class): Instruction {
    const at = this.at(node);
    const members: ClassMember[] = [];
    const fields: Instruction[] = [];
    const attributes: { name: string; type: Instruction }[] = [];
    const add = (
      key: Instruction,
      value: Instruction,
      at: Span,
      role?: ClassMember["role"],
    ): void => {
      if (key.kind === "literal") members.push({ name: String(key.value), value, role, at });
      else members.push({ name: this.temporary(), value: sequence([key, value]), at });
    };
    for (const one of node.body.body) {
      const own = this.at("key" in one ? one.key : one);
      if (one.type === "ClassMethod" || one.type === "ClassPrivateMethod") {
        const key = one.kind === "constructor" ? literal(CONSTRUCTOR, own) : this.key(one);
        const role = one.kind === "get" ? "getter" : one.kind === "set" ? "setter" : undefined;
        add(key, this.decorated(one, this.function(one), own), own, role);
      } else if (one.type === "StaticBlock")
        add(unknown(own), sequence(this.parts(one), true), own);
      else if ("value" in one) {
        const key = this.key(one);
        const value = this.annotated(
          one.value ? this.expression(one.value) : unknown(own),
          one.typeAnnotation,
        );
        if (one.static) add(key, value, own);
        else if (!one.value)
          attributes.push({ name: key.kind === "literal" ? String(key.value) : "", type: value });
        else fields.push({ kind: "set", object: named("this", at), key, value, at: own });
      }
    }
    const bases = node.superClass ? [this.expression(node.superClass)] : [];
    const setFields: FunctionInstruction = {
      kind: "function",
      parameters: [],
      body: sequence(fields),
      at,
    };
    return this.decorated(
      node,
      { kind: "class", bases, fields: setFields, members, attributes, at },
      at,
    );
  }

  private call(
    node: Babel.CallExpression | Babel.OptionalCallExpression | Babel.NewExpression,
  ): Instruction {
    const items = node.arguments.map((one) => this.item(one));
    const lastLine = node.loc?.end.line ?? 1;
    const at = this.at("property" in node.callee ? node.callee.property : node.callee);
    if (node.callee.type === "Super") {
      return {
        ...intrinsic("super", at, named("%class", at), named("this", at), ...items),
        lastLine,
      };
    }
    const callee =
      node.callee.type === "Import" ? named("require", at) : this.expression(node.callee);
    const { params = [] } = (node.typeParameters ?? {}) as { params?: Node[] };
    const types = params.map((type) => lowerType(type, this.at));
    const call: Instruction = { kind: "call", callee, items, at, lastLine };
    return types.length > 0 ? sequence([...types, call]) : call;
  }

  private operation(operator: string, left: Node, right: Node, at: Span): Instruction {
    const [first, second] = [this.expression(left), this.expression(right)];
    const logical = LOGICAL.get(operator);
    if (logical) return { kind: "logic", operator: logical, first, second };
    if (operator === "in") return intrinsic("contains", at, second, first);
    if (operator === "instanceof") return intrinsic("isinstance", at, first, second);
    if (/^[=!]==?$/.test(operator)) {
      const isLoose = operator.length === 2;
      const test = intrinsic("equals", at, first, isLoose && second === NULL ? ABSENT : second);
      return operator.startsWith("!") ? intrinsic("not", at, test) : test;
    }
    if (operator === "+") return intrinsic("combine", at, first, second);
    return sequence([
      first,
      second,
      unknown(at, /^([-*/%&|^]|\*\*|<<|>>+)$/.test(operator) ? "number" : "boolean"),
    ]);
  }

  protected expression(node: Node | null | undefined): Instruction {
    if (!node) return ABSENT;
    const at = this.at(node);
    switch (node.type) {
      case "StringLiteral":
      case "NumericLiteral":
      case "BooleanLiteral":
        return literal(node.value, at);
      case "NullLiteral":
        return NULL;
      case "TemplateLiteral":
        return intrinsic(
          "text",
          at,
          ...node.quasis.flatMap(({ value, tail }, index) => [
            literal(value.cooked ?? "", at),
            ...(tail ? [] : [this.expression(node.expressions[index])]),
          ]),
        );
      case "TaggedTemplateExpression": {
        const callee = this.expression(node.tag);
        const name = node.tag.type === "MemberExpression" ? node.tag.property : node.tag;
        // Pulumi's own tag joins the text, and any other is given each value.
        const items =
          name.type === "Identifier" && name.name === "interpolate"
            ? [this.expression(node.quasi)]
            : [unknown(at), ...node.quasi.expressions.map((one) => this.expression(one))];
        return { kind: "call", callee, items, at, lastLine: at.line };
      }
      case "Identifier":
        return node.name === "undefined" ? ABSENT : named(node.name, at);
      case "ThisExpression":
        return named("this", at);
      case "MemberExpression":
      case "OptionalMemberExpression": {
        const key = this.key({ key: node.property, computed: node.computed });
        if (node.object.type === "Super")
          return intrinsic("inherited", at, named("%class", at), named("this", at), key);
        return {
          kind: "get",
          object: this.expression(node.object),
          key,
          at: this.at(node.property),
        };
      }
      case "ObjectExpression":
        return { kind: "object", properties: node.properties.map((one) => this.property(one)), at };
      case "ArrayExpression":
        return { kind: "list", items: node.elements.map((one) => this.item(one)), at };
      case "CallExpression":
      case "OptionalCallExpression":
      case "NewExpression":
        return this.call(node);
      case "ArrowFunctionExpression":
        return this.function(node);
      case "FunctionExpression": {
        const value = this.function(node);
        return node.id
          ? sequence([{ kind: "bind", name: node.id.name, value, reach: "block" }], true)
          : value;
      }
      case "YieldExpression": {
        const value = this.expression(node.argument);
        return {
          kind: "yield",
          items: node.delegate ? value : { kind: "list", items: [value], at },
          at,
        };
      }
      case "ClassExpression":
        return this.class(node);
      case "ConditionalExpression":
        return when(
          this.expression(node.test),
          this.expression(node.consequent),
          this.expression(node.alternate),
        );
      case "LogicalExpression":
      case "BinaryExpression":
        return this.operation(node.operator, node.left, node.right, at);
      case "AssignmentExpression": {
        const operator = node.operator.slice(0, -1);
        const value = operator
          ? this.operation(operator, node.left, node.right, at)
          : this.expression(node.right);
        return this.assign(node.left, value, "outer");
      }
      case "UpdateExpression":
        return this.assign(node.argument, unknown(at, "number"), "outer");
      case "UnaryExpression":
        if (node.operator === "delete") return this.assign(node.argument, MISSING, "outer");
        if (node.operator === "!") return intrinsic("not", at, this.expression(node.argument));
        if (node.operator === "typeof")
          return intrinsic("typeof", at, this.expression(node.argument));
        if (node.operator === "-" && node.argument.type === "NumericLiteral")
          return literal(-node.argument.value, at);
        return sequence([this.expression(node.argument), unknown(at)]);
      case "SequenceExpression":
        return sequence(node.expressions.map((one) => this.expression(one)));
      case "AwaitExpression":
        return this.expression(node.argument);
      case "TSNonNullExpression":
      case "TSInstantiationExpression":
        return this.expression(node.expression);
      case "TSAsExpression":
      case "TSSatisfiesExpression":
      case "TSTypeAssertion":
        return this.annotated(this.expression(node.expression), node.typeAnnotation);
      default:
        return intrinsic("lost", at, ...this.parts(node));
    }
  }
}
