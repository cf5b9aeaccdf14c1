import { lastName } from "../../../model/ids";
import {
  ABSENT,
  either,
  type Instruction,
  intrinsic,
  type Item,
  literal,
  named,
  type Parameter,
  property,
  type Property,
  sequence,
  unknown,
  when,
} from "../../../program/evaluate/instructions";
import { locator, type Span } from "../../../program/span";
import { childNamed, inside, splitAt, type SyntaxNode } from "./syntaxTree";

const ESCAPES = new Map([
  ["n", "\n"],
  ["t", "\t"],
  ["\n", ""],
]);

const isLogic = ({ name, children }: SyntaxNode): boolean =>
  name === "UnaryExpression"
    ? children[0]?.name === "not"
    : name === "BinaryExpression" && /^(and|or)$/.test(children[1]?.name ?? "");

/** Lowers Python's expressions, targets, parameters and annotations. */
export class ExpressionLowering {
  /** The names that the function being lowered declares `global` or `nonlocal`. */
  protected outerNames = new Set<string>();
  /** The names that the class being lowered has bound so far, which its methods do not see. */
  protected classNames: Set<string> | undefined;
  /** Whether the function being lowered is a generator. */
  protected hasYield = false;
  private readonly source: string;
  private readonly locate: ReturnType<typeof locator>;
  private temporaries = 0;

  constructor(source: string, file: string) {
    this.source = source;
    this.locate = locator(source, file);
  }

  protected at({ from, to }: Pick<SyntaxNode, "from" | "to">): Span {
    return this.locate(from, to);
  }

  protected text(node: SyntaxNode | undefined): string {
    return node ? this.source.slice(node.from, node.to) : "";
  }

  protected temporary(): string {
    return `%${this.temporaries++}`;
  }

  protected bind(name: string, value: Instruction): Instruction {
    if (this.classNames && !name.startsWith("%")) {
      this.classNames.add(name);
      return { kind: "bind", name: `%own ${name}`, value, reach: "block" };
    }
    return { kind: "bind", name, value, reach: this.outerNames.has(name) ? "outer" : "block" };
  }

  protected variable(name: string, at: Span): Instruction {
    return named(this.classNames?.has(name) ? `%own ${name}` : name, at);
  }

  /** Lowers the body of a function or a comprehension, which sees no name of a class around it. */
  protected outsideClass<Result>(lower: () => Result): Result {
    const { classNames } = this;
    this.classNames = undefined;
    const result = lower();
    this.classNames = classNames;
    return result;
  }

  private item([first, second]: SyntaxNode[]): Item {
    return first && second && this.text(first) === "*"
      ? { kind: "spread", value: this.expression(second), at: this.at(first) }
      : this.expression(first);
  }

  private list(nodes: SyntaxNode[], at: Span): Instruction {
    return { kind: "list", items: splitAt(nodes, ",").map((run) => this.item(run)), at };
  }

  /** One expression, or a tuple without brackets. */
  protected expressions(nodes: SyntaxNode[]): Instruction {
    const [first] = nodes;
    return first && nodes.length > 1 ? this.list(nodes, this.at(first)) : this.expression(first);
  }

  protected assign(targets: SyntaxNode[], value: Instruction): Instruction {
    const [target] = targets;
    if (!target) return value;
    const at = this.at(target);
    if (targets.length > 1) return this.unpack(targets, value, at);
    if (target.name === "VariableName") return this.bind(this.text(target), value);
    if (target.name === "ParenthesizedExpression") return this.assign(inside(target), value);
    if (target.name === "UnaryExpression")
      return this.assign(target.children.slice(1), unknown(at));
    if (target.name !== "MemberExpression") return this.unpack(inside(target), value, at);
    return { ...this.member(target), kind: "set", value };
  }

  private unpack(targets: SyntaxNode[], value: Instruction, at: Span): Instruction {
    const name = this.temporary();
    const runs = splitAt(targets, ",");
    // Targets after a starred one count from the end.
    const starred = runs.findIndex((run) => this.text(run[0]).startsWith("*"));
    const steps = runs.map((run, index) =>
      run.length > 1
        ? this.assign(run.slice(1), intrinsic("many", at, named(name, at)))
        : this.assign(
            run,
            property(
              named(name, at),
              starred >= 0 && index > starred ? index - runs.length : index,
              at,
            ),
          ),
    );
    return sequence([this.bind(name, value), ...steps]);
  }

  private member(node: SyntaxNode): Instruction & { kind: "get" } {
    const [owner, mark, name] = node.children;
    const [object, at] = [this.expression(owner), this.at(name ?? mark?.children[1] ?? node)];
    if (mark?.name === ".") return { kind: "get", object, key: literal(this.text(name), at), at };
    return {
      kind: "get",
      object,
      key: this.expressions(inside(mark ?? node)),
      isSubscript: true,
      at,
    };
  }

  /** Gives a sample of an annotation's values. */
  protected type(node: SyntaxNode | undefined): Instruction {
    if (!node) return ABSENT;
    const at = this.at(node);
    if (node.name === "TypeDef") return this.type(node.children.at(-1));
    if (node.name === "BinaryExpression")
      return either(this.type(node.children[0]), this.type(node.children[2]));
    if (node.name === "String") {
      const [first = "", ...rest] = this.text(node).slice(1, -1).split(".");
      const entity = rest.reduce((object, name) => property(object, name, at), named(first, at));
      return /^.[\w.]+.$/.test(this.text(node)) ? intrinsic("instance", at, entity) : unknown(at);
    }
    if (node.name === "None") return unknown(at);
    const subscript = childNamed(node, "Subscript");
    if (node.name === "CallExpression" || node.name === "ArrayExpression") return unknown(at);
    if (!subscript) return intrinsic("instance", at, this.expression(node));
    const word = lastName(this.text(node.children[0]));
    if (word === "Literal") return unknown(at);
    const samples = splitAt(inside(subscript), ",").map(([one]) => this.type(one));
    if (/^(Annotated|Final|Required|NotRequired|Input|InputType|Output|Awaitable)$/.test(word))
      return samples[0] ?? unknown(at);
    if (/^(Optional|Union)$/.test(word)) return either(...samples);
    if (/^(list|List|Sequence|Iterable|Iterator|set|Set)$/.test(word)) {
      return intrinsic("many", at, { kind: "list", items: samples, at });
    }
    if (!/^(dict|Dict|Mapping)$/.test(word)) return sequence([...samples, unknown(at)]);
    const value = samples.at(-1) ?? unknown(at);
    return { kind: "object", properties: [{ kind: "property", key: unknown(at), value, at }], at };
  }

  /** The parameters, and the steps that give those of unknown value a sample of their type. */
  protected parameters(nodes: SyntaxNode[]): { parameters: Parameter[]; steps: Instruction[] } {
    const steps: Instruction[] = [];
    const parameters = splitAt(nodes, ",").flatMap((run): Parameter[] => {
      const mark = this.text(run[0]);
      if (mark === "/") return [];
      const gathers = mark === "*" ? "items" : mark === "**" ? "keywords" : undefined;
      const name = this.text(run[gathers ? 1 : 0]) || this.temporary();
      const type = run.find((node) => node.name === "TypeDef");
      if (type && !gathers) {
        const at = this.at(type);
        const value = intrinsic(
          "annotated",
          at,
          named(name, at),
          this.outsideClass(() => this.type(type)),
        );
        steps.push({ kind: "bind", name, value, reach: "block" });
      }
      const hasFallback = run.at(-2)?.name === "AssignOp";
      const fallback = hasFallback ? this.expression(run.at(-1)) : undefined;
      return [{ name, gathers, fallback, isPreset: true }];
    });
    return { parameters, steps };
  }

  protected loop(
    targets: SyntaxNode[],
    over: Instruction,
    body: Instruction,
    at: Span,
  ): Instruction {
    const item = this.temporary();
    return {
      kind: "loop",
      item,
      over,
      body: sequence([this.assign(targets, named(item, at)), body]),
      at,
    };
  }

  /** `nodes` are an element and then its `for` and `if` clauses. */
  private comprehension(nodes: SyntaxNode[], at: Span): Instruction {
    const clauses: SyntaxNode[][] = [[]];
    for (const node of nodes) {
      if (node.name === "for" || node.name === "if") clauses.push([node]);
      else if (node.name !== "async") clauses.at(-1)?.push(node);
    }
    const [element = [], ...rest] = clauses;
    const pair = this.outsideClass(() =>
      splitAt(element, ":").map(([one]) => this.expression(one)),
    );
    const value: Instruction =
      pair.length > 1 ? { kind: "list", items: pair, at } : (pair[0] ?? ABSENT);
    const lists = rest.reduceRight<Instruction>(
      (inner, [word, ...clause]) => {
        if (word?.name === "if")
          return when(
            this.outsideClass(() => this.expression(clause[0])),
            inner,
            ABSENT,
          );
        const [targets = [], over = []] = splitAt(clause, "in");
        const list = this.expressions(over);
        return intrinsic(
          "flatten",
          at,
          this.outsideClass(() => this.loop(targets, list, inner, at)),
        );
      },
      { kind: "list", items: [value], at },
    );
    return sequence([lists], true);
  }

  private isSuper(node: SyntaxNode | undefined): boolean {
    return node?.name === "CallExpression" && this.text(node.children[0]) === "super";
  }

  private call(node: SyntaxNode): Instruction {
    const [callee, list] = node.children;
    const nodes = list ? inside(list) : [];
    const at = this.at(
      (callee?.children[1]?.name === "." && callee.children[2]) || (callee ?? node),
    );
    const items: Item[] = [];
    const keywords: Property[] = [];
    if (nodes.some(({ name }) => name === "for")) items.push(this.comprehension(nodes, at));
    else {
      for (const run of splitAt(nodes, ",")) {
        const [first = node, second, third] = run;
        if (this.text(second) === "=" && third) {
          const keyAt = this.at(first);
          keywords.push({
            kind: "property",
            key: literal(this.text(first), keyAt),
            value: this.expression(third),
            at: keyAt,
          });
        } else if (third) items.push(this.assign([first], this.expression(third)));
        else if (second && this.text(first) === "**")
          keywords.push({ kind: "spread", value: this.expression(second), at: this.at(first) });
        else items.push(this.item(run));
      }
    }
    const rest = {
      keywords: keywords.length > 0 ? keywords : undefined,
      lastLine: this.at(node).endLine,
    };
    if (callee?.name === "MemberExpression" && this.text(callee.children[2]) === "__init__") {
      const [owner] = callee.children;
      const own = this.isSuper(owner)
        ? intrinsic("super", at, named("%class", at), named("this", at), ...items)
        : intrinsic("initialise", at, this.expression(owner), ...items);
      return { ...own, ...rest };
    }
    return { kind: "call", callee: this.expression(callee), items, at, ...rest };
  }

  private string(node: SyntaxNode): Instruction {
    const at = this.at(node);
    const [opening = "", prefix = "", quotes = ""] =
      /^(\w*)("""|'''|.)/.exec(this.source.slice(node.from, node.from + 6)) ?? [];
    const plain = (from: number, to: number): Instruction => {
      const raw = this.source.slice(from, to);
      const text = node.name === "FormatString" ? raw.replace(/([{}])\1/g, "$1") : raw;
      const unescaped = /r/i.test(prefix)
        ? text
        : text.replace(/\\([nt\n\\'"])/g, (_, mark: string) => ESCAPES.get(mark) ?? mark);
      return literal(unescaped, at);
    };
    const parts: Instruction[] = [];
    let from = node.from + opening.length;
    for (const hole of node.children.filter(({ name }) => name === "FormatReplacement")) {
      const value = this.expression(hole.children[1]);
      const isFormatted = inside(hole).length > 1;
      parts.push(plain(from, hole.from), isFormatted ? sequence([value, unknown(at)]) : value);
      from = hole.to;
    }
    const last = plain(from, node.to - quotes.length);
    return parts.length > 0 ? intrinsic("text", at, ...parts, last) : last;
  }

  protected operation(
    operator: string,
    first: Instruction,
    second: Instruction,
    at: Span,
  ): Instruction {
    if (operator === "or" || operator === "and") return { kind: "logic", operator, first, second };
    if (/^(==|!=|is|is not|in|not in)$/.test(operator)) {
      const test = operator.endsWith("in")
        ? intrinsic("contains", at, second, first)
        : intrinsic("equals", at, first, second);
      return /!|not/.test(operator) ? intrinsic("not", at, test) : test;
    }
    if (operator === "+" || operator === "|") return intrinsic("combine", at, first, second);
    return sequence([first, second, unknown(at)]);
  }

  /** Lezer gives `not` all that follows it, so a run of `and`, `or` and `not` is nested anew. */
  private logic(node: SyntaxNode, at: Span): Instruction {
    const flat = (one: SyntaxNode): SyntaxNode[] =>
      isLogic(one) ? one.children.flatMap(flat) : [one];
    const operand = ([first, ...rest]: SyntaxNode[]): Instruction =>
      first?.name === "not" ? intrinsic("not", at, operand(rest)) : this.expression(first);
    const joined = (operator: string, operands: Instruction[]): Instruction =>
      operands.reduce((first, second) => this.operation(operator, first, second, at));
    return joined(
      "or",
      splitAt(flat(node), "or").map((run) => joined("and", splitAt(run, "and").map(operand))),
    );
  }

  private binary(node: SyntaxNode, at: Span): Instruction {
    const { children } = node;
    const [left, right] = [children[0], children.at(-1)];
    const operator = children
      .slice(1, -1)
      .map((word) => this.text(word))
      .join(" ");
    // Lezer nests `a < b == c`, which Python reads as two comparisons.
    const isComparison = (one: SyntaxNode | undefined): boolean =>
      one?.name === "BinaryExpression" &&
      /^(CompareOp|is|in|not)$/.test(one.children[1]?.name ?? "");
    const isChained = isComparison(node) && isComparison(left);
    return this.operation(
      isChained ? "<" : operator,
      this.expression(left),
      this.expression(right),
      at,
    );
  }

  private yielded({ children: [, ...rest] }: SyntaxNode, at: Span): Instruction {
    this.hasYield = true;
    if (rest[0]?.name === "from") return { kind: "yield", items: this.expression(rest[1]), at };
    return { kind: "yield", items: { kind: "list", items: [this.expressions(rest)], at }, at };
  }

  protected expression(node: SyntaxNode | undefined): Instruction {
    if (!node) return ABSENT;
    const { children } = node;
    const at = this.at(node);
    if (isLogic(node)) return this.logic(node, at);
    switch (node.name) {
      case "VariableName":
        return this.variable(this.text(node), at);
      case "None":
        // A bare `yield` is respelled as `None`.
        return this.text(node) === "None" ? ABSENT : this.yielded(node, at);
      case "YieldStatement":
      case "YieldExpression":
        return this.yielded(node, at);
      case "Boolean":
        return literal(this.text(node) === "True", at);
      case "Number": {
        const value = Number(this.text(node).replaceAll("_", ""));
        return Number.isFinite(value) ? literal(value, at) : unknown(at, "number");
      }
      case "String":
      case "FormatString":
        return this.string(node);
      case "ContinuedString":
        return intrinsic("text", at, ...children.map((one) => this.string(one)));
      case "MemberExpression": {
        const isSlice = children[1] && childNamed(children[1], "Slice");
        if (this.isSuper(children[0])) {
          const name = literal(this.text(children[2]), at);
          return intrinsic("inherited", at, named("%class", at), named("this", at), name);
        }
        if (!isSlice) return this.member(node);
        return sequence([
          this.expression(isSlice),
          intrinsic("slice", at, this.expression(children[0])),
        ]);
      }
      case "CallExpression":
        return this.call(node);
      case "ParenthesizedExpression":
      case "AwaitExpression":
        return this.expression(children[1]);
      case "TupleExpression":
      case "ArrayExpression":
      case "SetExpression":
        return this.list(inside(node), at);
      case "DictionaryExpression": {
        const properties = splitAt(inside(node), ",").map(([first = node, ...rest]): Property => {
          const [value, keyAt] = [this.expression(rest.at(-1)), this.at(first)];
          return rest.length > 1
            ? { kind: "property", key: this.expression(first), value, at: keyAt }
            : { kind: "spread", value, at: keyAt };
        });
        return { kind: "object", properties, at };
      }
      case "ComprehensionExpression":
      case "ArrayComprehensionExpression":
      case "SetComprehensionExpression":
        return this.comprehension(inside(node), at);
      case "DictionaryComprehensionExpression":
        return intrinsic(
          "assign",
          at,
          { kind: "object", properties: [], at },
          this.comprehension(inside(node), at),
        );
      case "ConditionalExpression":
        return when(
          this.expression(children[2]),
          this.expression(children[0]),
          this.expression(children[4]),
        );
      case "NamedExpression":
        return this.assign(children.slice(0, 1), this.expression(children[2]));
      case "BinaryExpression":
        return this.binary(node, at);
      case "UnaryExpression": {
        const operand = this.expression(children[1]);
        const isNegative = this.text(children[0]) === "-" && operand.kind === "literal";
        return isNegative ? literal(-Number(operand.value), at) : intrinsic("lost", at, operand);
      }
      case "LambdaExpression": {
        const { parameters } = this.parameters(childNamed(node, "ParamList")?.children ?? []);
        const body: Instruction = {
          kind: "return",
          value: this.outsideClass(() => this.expression(children.at(-1))),
        };
        return { kind: "function", parameters, body, role: "arrow", at };
      }
      default:
        if (children.length === 0) return unknown(at);
        return intrinsic("lost", at, ...children.map((child) => this.expression(child)));
    }
  }
}
