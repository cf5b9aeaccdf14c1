import {
  ABSENT,
  either,
  type Instruction,
  intrinsic,
  literal,
  type LoweredFile,
  MISSING,
  named,
  property,
  sequence,
  unknown,
  when,
} from "../../../program/evaluate/instructions";
import type { Span } from "../../../program/span";
import { DefinitionLowering } from "./DefinitionLowering";
import { childNamed, inside, splitAt, type SyntaxNode } from "./syntaxTree";

/** Lowers Python's statements. */
export class StatementLowering extends DefinitionLowering {
  private readonly imports: string[] = [];
  private firstLineOfCode = Infinity;

  /** The parser recovers from an error, so only the top-level statement that has it is lost. */
  program({ children }: SyntaxNode): LoweredFile {
    const [broken] = children.flatMap(({ errorAt }) => errorAt ?? []);
    const code = children.find(
      (node) => node.name !== "ImportStatement" && node.children[0]?.name !== "String",
    );
    if (code) this.firstLineOfCode = this.at(code).line;
    const body = this.block(children.filter(({ errorAt }) => errorAt === undefined));
    const brokenLine =
      broken === undefined ? undefined : this.at({ from: broken, to: broken }).line;
    return { body, imports: this.imports, brokenLine };
  }

  private imported(specifier: string, at: Span): Instruction {
    if (at.line < this.firstLineOfCode) this.imports.push(specifier);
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

  protected block(nodes: SyntaxNode[]): Instruction {
    const steps = Array.from(this.definitions(nodes), (definition) =>
      /^(Function|Class)Definition$/.test(definition.node.name)
        ? this.bind(this.nameOf(definition.node), this.defined(definition))
        : this.statement(definition.node),
    );
    return sequence(steps);
  }

  private body(node: SyntaxNode | undefined): Instruction {
    return this.block(node?.children.slice(1) ?? []);
  }

  /** `nodes` run from an `if`, `elif` or `else` to the statement's end. */
  private conditional([word, ...rest]: SyntaxNode[]): Instruction {
    if (!word) return ABSENT;
    if (word.name === "else") return this.body(rest[0]);
    return when(this.expression(rest[0]), this.body(rest[1]), this.conditional(rest.slice(2)));
  }

  private deletion(targets: SyntaxNode[]): Instruction {
    const steps = splitAt(targets, ",")
      .flat()
      .map((target) =>
        /^(VariableName|MemberExpression)$/.test(target.name)
          ? this.assign([target], MISSING)
          : this.deletion(inside(target)),
      );
    return sequence(steps);
  }

  private attempt({ children }: SyntaxNode, at: Span): Instruction {
    const [body, handlers, last]: [Instruction[], Instruction[], Instruction[]] = [[], [], []];
    let clause: SyntaxNode[] = [];
    for (const node of children) {
      if (node.name !== "Body") {
        clause.push(node);
        continue;
      }
      const [word, ...rest] = clause;
      const [, [target] = []] = splitAt(rest, "as");
      const steps = word?.name === "except" ? handlers : word?.name === "finally" ? last : body;
      steps.push(sequence([target ? this.assign([target], unknown(at)) : ABSENT, this.body(node)]));
      clause = [];
    }
    return { kind: "try", body: sequence(body), handlers, last: sequence(last) };
  }

  /** Binds a pattern's names, and gives whether a value matches it. */
  private matching(pattern: SyntaxNode, value: Instruction): Instruction {
    const { children } = pattern;
    const at = this.at(pattern);
    const maybe = (steps: Instruction[]): Instruction =>
      sequence([...steps, unknown(at, "boolean")]);
    const patterns = (nodes: SyntaxNode[]): SyntaxNode[] =>
      nodes.filter(({ name }) => name.endsWith("Pattern"));
    const [first = pattern] = children;
    switch (pattern.name) {
      case "CapturePattern":
        // Patterns that the grammar lacks are respelled as names.
        if (
          !/^\w+$/.test(this.text(pattern)) ||
          this.text({ ...pattern, from: pattern.to, to: pattern.to + 1 }) === "("
        )
          return maybe([]);
        return sequence([this.bind(this.text(pattern), value), literal(true, at)]);
      case "LiteralPattern":
        return children.length > 1
          ? maybe([])
          : intrinsic("equals", at, value, this.expression(first));
      case "AttributePattern": {
        const names = children.slice(1).filter(({ name }) => name !== ".");
        const held = names.reduce(
          (owner, name) => property(owner, this.text(name), this.at(name)),
          this.expression(first),
        );
        return intrinsic("equals", at, value, held);
      }
      case "AsPattern":
        return sequence([this.assign(children.slice(-1), value), this.matching(first, value)]);
      case "OrPattern":
        return patterns(children)
          .map((one) => this.matching(one, value))
          .reduce((either, second) => ({ kind: "logic", operator: "or", first: either, second }));
      case "MappingPattern":
        return maybe(
          splitAt(inside(pattern), ",").map(([key = pattern, ...rest]) => {
            const own =
              key.name === "LiteralPattern" ? this.expression(key.children[0]) : unknown(at);
            const held: Instruction =
              this.text(key) === "**" ? value : { kind: "get", object: value, key: own, at };
            return this.matching(rest.at(-1) ?? key, held);
          }),
        );
      case "ClassPattern":
        return maybe(
          patterns(children.at(-1)?.children ?? []).map((one) =>
            one.name === "KeywordPattern"
              ? this.matching(
                  one.children.at(-1) ?? one,
                  property(value, this.text(one.children[0]), at),
                )
              : this.matching(one, intrinsic("lost", at, value)),
          ),
        );
      case "SequencePattern": {
        const items = patterns(children);
        if (items[0] && children.length === 3 && first.name === "(")
          return this.matching(items[0], value);
        const hasStar = items.some(({ name }) => name === "StarPattern");
        const itemAt = (index: number): Instruction =>
          hasStar
            ? { kind: "get", object: value, key: unknown(at), at }
            : property(value, index, at);
        return maybe(
          items.map((one, index) =>
            one.name === "StarPattern"
              ? this.matching(one.children[1] ?? one, intrinsic("many", at, value))
              : this.matching(one, itemAt(index)),
          ),
        );
      }
      default:
        return maybe([]);
    }
  }

  private match(node: SyntaxNode, at: Span): Instruction {
    const name = this.temporary();
    const clauses = childNamed(node, "MatchBody")?.children.slice(1) ?? [];
    const chain = clauses.reduceRight<Instruction>((otherwise, clause) => {
      const nodes = clause.children
        .slice(1)
        .filter((one) => one.name !== "Body" && one.name !== "Guard");
      const pattern =
        nodes.length === 1 ? nodes[0] : { ...clause, name: "SequencePattern", children: nodes };
      const first = this.matching(pattern ?? clause, named(name, at));
      const guard = childNamed(clause, "Guard")?.children[1];
      const test: Instruction = guard
        ? { kind: "logic", operator: "and", first, second: this.expression(guard) }
        : first;
      return when(test, this.body(childNamed(clause, "Body")), otherwise);
    }, ABSENT);
    return sequence([this.bind(name, this.expression(node.children.at(-2))), chain]);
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
        const [first, second] = [this.expression(children[0]), this.expressions(children.slice(2))];
        const value = /^[+|]$/.test(operator)
          ? intrinsic("grow", at, first, second)
          : this.operation(operator, first, second, at);
        return this.assign(children.slice(0, 1), value);
      }
      case "DeleteStatement":
        return this.deletion(children.slice(1));
      case "ReturnStatement":
        return { kind: "return", value: this.expressions(children.slice(1)) };
      case "RaiseStatement":
        return sequence([this.expression(children[1]), { kind: "exit", by: "throw" }]);
      case "BreakStatement":
        return { kind: "exit", by: "break" };
      case "ContinueStatement":
        return { kind: "exit", by: "continue" };
      case "PassStatement":
        return ABSENT;
      case "AssertStatement":
        return intrinsic("not", at, this.expressions(children.slice(1)));
      case "TypeDefinition":
        return this.type(children.at(-1));
      case "ImportStatement":
        return this.importStatement(node);
      case "ScopeStatement":
        for (const name of children.slice(1)) this.outerNames.add(this.text(name));
        return ABSENT;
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
      case "WhileStatement": {
        const [body = ABSENT, ...rest] = bodies();
        const turn = when(this.expressions(head), body, ABSENT);
        return sequence([{ kind: "repeat", body: turn, at }, either(sequence(rest), ABSENT)]);
      }
      case "TryStatement":
        return this.attempt(node, at);
      case "WithStatement": {
        const steps = splitAt(
          head.filter(({ name }) => name !== "(" && name !== ")"),
          ",",
        ).map((run) => {
          const [value = [], target = []] = splitAt(run, "as");
          return this.assign(target, intrinsic("entered", at, this.expressions(value)));
        });
        return sequence([...steps, ...bodies()]);
      }
      case "MatchStatement":
        return this.match(node, at);
      default:
        return this.expression(node);
    }
  }
}
