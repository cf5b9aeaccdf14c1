import {
  ABSENT,
  either,
  type FunctionInstruction,
  type Instruction,
  intrinsic,
  literal,
  type LoweredFile,
  named,
  type Parameter,
  property,
  type Property,
  sequence,
  unknown,
} from "../../../program/evaluate/instructions";
import type { Span } from "../../../program/span";
import { ExpressionLowering } from "./ExpressionLowering";
import { childNamed, inside, splitAt, type SyntaxNode } from "./syntaxTree";

const nameIn = (node: SyntaxNode): SyntaxNode | undefined => childNamed(node, "VariableName");

/** Lowers Python's statements. */
export class StatementLowering extends ExpressionLowering {
  private readonly imports: string[] = [];
  private isInFunction = false;

  /** The parser recovers from an error, so that costs only the top-level statement with it. */
  program({ children }: SyntaxNode): LoweredFile {
    const [broken] = children.flatMap(({ errorAt }) => errorAt ?? []);
    const steps = children
      .filter(({ errorAt }) => errorAt === undefined)
      .map((node) => this.statement(node));
    const brokenLine =
      broken === undefined ? undefined : this.at({ from: broken, to: broken }).line;
    return { body: sequence(steps), imports: this.imports, brokenLine };
  }

  private imported(specifier: string, at: Span): Instruction {
    if (!this.isInFunction) this.imports.push(specifier);
    return { kind: "import", specifier, at };
  }

  private importStatement(node: SyntaxNode): Instruction {
    const spelled = (nodes: SyntaxNode[]): string => nodes.map((one) => this.text(one)).join("");
    const split = node.children.findIndex(({ name }) => name === "import");
    const from = spelled(node.children.slice(1, Math.max(split, 1)));
    const names = node.children.slice(split + 1).filter(({ name }) => name !== "(" && name !== ")");
    const steps = splitAt(names, ",").map((run) => {
      const [dotted = [], alias] = splitAt(run, "as");
      const [name, at] = [spelled(dotted), this.at(run[0] ?? node)];
      if (name === "*")
        return intrinsic("include", at, named("%exports", at), this.imported(from, at));
      if (from)
        return this.bind(
          spelled(alias ?? dotted),
          intrinsic("imported", at, property(this.imported(from, this.at(node)), name, at)),
        );
      if (alias) return this.bind(spelled(alias), this.imported(name, at));
      const root = this.text(dotted[0]);
      return sequence([this.imported(name, at), this.bind(root, this.imported(root, at))]);
    });
    return sequence(steps);
  }

  /** A method takes its instance, or its class, as its first parameter. */
  private function(node: SyntaxNode, takesOwner: boolean): FunctionInstruction {
    const at = this.at(node);
    const around = [this.outerNames, this.isInFunction] as const;
    [this.outerNames, this.isInFunction] = [new Set(), true];
    const { parameters, steps } = this.parameters(inside(childNamed(node, "ParamList") ?? node));
    const owner = takesOwner && !parameters[0]?.gathers ? parameters.shift() : undefined;
    const body = sequence([
      ...(owner ? [this.bind(owner.name, named("this", at))] : []),
      ...steps,
      this.type(childNamed(node, "TypeDef")),
      this.body(childNamed(node, "Body")),
    ]);
    [this.outerNames, this.isInFunction] = around;
    return { kind: "function", parameters, body, role: takesOwner ? undefined : "arrow", at };
  }

  /** What `@dataclass`, `TypedDict` and their like make of annotated attributes. */
  private impliedConstructor(fields: SyntaxNode[], at: Span): FunctionInstruction {
    const steps: Instruction[] = [];
    const parameters = fields.map((field): Parameter => {
      const [name, own] = [this.text(field.children[0]), this.at(field)];
      const value = intrinsic(
        "annotated",
        own,
        named(name, own),
        this.type(childNamed(field, "TypeDef")),
      );
      steps.push({
        kind: "set",
        object: named("this", own),
        key: literal(name, own),
        value,
        at: own,
      });
      return {
        name,
        fallback: childNamed(field, "AssignOp") && this.expression(field.children.at(-1)),
      };
    });
    // A subclass takes its base's fields too.
    const inherited = intrinsic("assign", at, named("this", at), named("%rest", at));
    return {
      kind: "function",
      parameters: [...parameters, { name: "%rest", gathers: "keywords" }],
      body: sequence([inherited, ...steps]),
      at,
    };
  }

  private class(node: SyntaxNode): Instruction {
    const at = this.at(node);
    const members: Property[] = [];
    const fields: SyntaxNode[] = [];
    let construct: FunctionInstruction | undefined;
    for (const statement of childNamed(node, "Body")?.children ?? []) {
      const own =
        (statement.name === "DecoratedStatement" && statement.children.at(-1)) || statement;
      const decorators = statement.children
        .filter(({ name }) => name === "Decorator")
        .map((one) => this.text(one))
        .join("");
      const [name, keyAt] = [this.text(nameIn(own)), this.at(own)];
      const add = (value: Instruction): void =>
        void members.push({ kind: "property", key: literal(name, keyAt), value, at: keyAt });
      if (own.name === "FunctionDefinition" && !/\.setter|overload/.test(decorators)) {
        const method = this.function(own, !decorators.includes("staticmethod"));
        if (name === "__init__") construct = method;
        else add(decorators.includes("property") ? { ...method, role: "getter" } : method);
      } else if (own.name === "ClassDefinition") add(this.class(own));
      else if (own.name === "AssignStatement") {
        if (childNamed(own, "TypeDef")) fields.push(own);
        if (childNamed(own, "AssignOp")) add(sequence([this.assignment(own), named(name, keyAt)]));
      }
    }
    const [[base] = []] = splitAt(
      inside(childNamed(node, "ArgList") ?? { ...node, children: [] }),
      ",",
    );
    construct ??= fields.length > 0 ? this.impliedConstructor(fields, at) : undefined;
    return { kind: "class", base: base && this.expression(base), construct, members, at };
  }

  private assignment(node: SyntaxNode): Instruction {
    const type = childNamed(node, "TypeDef");
    const runs = splitAt(
      node.children.filter((child) => child !== type),
      "AssignOp",
    );
    if (runs.length < 2) return this.type(type);
    const [at, name] = [this.at(node), this.temporary()];
    const given = this.expressions(runs.pop() ?? []);
    const value = type ? intrinsic("annotated", at, given, this.type(type)) : given;
    if (runs.length === 1) return this.assign(runs[0] ?? [], value);
    return sequence([
      this.bind(name, value),
      ...runs.map((run) => this.assign(run, named(name, at))),
    ]);
  }

  private body(node: SyntaxNode | undefined): Instruction {
    return sequence(node?.children.slice(1).map((one) => this.statement(one)) ?? []);
  }

  /** `nodes` run from an `if`, `elif` or `else` to the statement's end. */
  private conditional([word, ...rest]: SyntaxNode[]): Instruction {
    if (!word) return ABSENT;
    if (word.name === "else") return this.body(rest[0]);
    return sequence([
      this.expression(rest[0]),
      either(this.body(rest[1]), this.conditional(rest.slice(2))),
    ]);
  }

  private statement(node: SyntaxNode): Instruction {
    const { children } = node;
    const at = this.at(node);
    const bodies = (): Instruction[] =>
      children.filter(({ name }) => name === "Body").map((one) => this.body(one));
    const head = children.slice(
      children[0]?.name === "async" ? 2 : 1,
      children.findIndex(({ name }) => name === "Body"),
    );
    switch (node.name) {
      case "ExpressionStatement":
        return this.expressions(children);
      case "AssignStatement":
        return this.assignment(node);
      case "UpdateStatement": {
        const operator = this.text(children[1]).slice(0, -1);
        const value = this.operation(
          operator,
          this.expression(children[0]),
          this.expressions(children.slice(2)),
          at,
        );
        return this.assign(children.slice(0, 1), value);
      }
      case "DeleteStatement":
        return sequence(splitAt(children.slice(1), ",").map((run) => this.assign(run, ABSENT)));
      case "ReturnStatement":
        return { kind: "return", value: this.expressions(children.slice(1)) };
      case "YieldStatement":
        return { kind: "return", value: this.expression(node) };
      case "ImportStatement":
        return this.importStatement(node);
      case "ScopeStatement":
        for (const name of children.slice(1)) this.outerNames.add(this.text(name));
        return ABSENT;
      case "FunctionDefinition":
        return this.bind(this.text(nameIn(node)), this.function(node, false));
      case "ClassDefinition":
        return this.bind(this.text(nameIn(node)), this.class(node));
      case "DecoratedStatement":
      case "StatementGroup":
        return sequence(
          children.filter(({ name }) => name !== "Decorator").map((one) => this.statement(one)),
        );
      case "IfStatement":
        return this.conditional(children);
      case "ForStatement": {
        const [[targets = [], over = []], [body = ABSENT, ...rest]] = [
          splitAt(head, "in"),
          bodies(),
        ];
        return sequence([
          this.loop(targets, this.expressions(over), body, at),
          either(sequence(rest), ABSENT),
        ]);
      }
      case "WhileStatement":
        return sequence([this.expressions(head), either(sequence(bodies()), ABSENT)]);
      case "TryStatement": {
        const [first = ABSENT, ...rest] = bodies();
        return sequence([first, either(...rest, ABSENT)]);
      }
      case "WithStatement": {
        const steps = splitAt(
          head.filter(({ name }) => name !== "(" && name !== ")"),
          ",",
        ).map((run) => {
          const [value = [], target = []] = splitAt(run, "as");
          return sequence([this.expressions(value), this.assign(target, unknown(at))]);
        });
        return sequence([...steps, ...bodies()]);
      }
      case "MatchStatement": {
        const clauses = childNamed(node, "MatchBody")?.children.slice(1) ?? [];
        return sequence([
          this.expression(children[1]),
          either(...clauses.map((one) => this.body(childNamed(one, "Body"))), ABSENT),
        ]);
      }
      default:
        return this.expression(node);
    }
  }
}
