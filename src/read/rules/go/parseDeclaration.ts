import type { SyntaxNode } from "@lezer/common";
import { parser } from "@lezer/go";
import { associate, type Term } from "./precedence";
import { nodesIn } from "./syntax";
import type {
  Binding,
  Case,
  Declaration,
  Element,
  Expression,
  FunctionSyntax,
  Parameter,
  Statement,
  TypeMember,
  TypeSyntax,
} from "./syntax";

const OPAQUE = { kind: "opaque" } as const;
const TRUE: Expression = { kind: "constant", value: true };

const PREDECLARED = new Map<string, Expression>([
  ["true", TRUE],
  ["false", { kind: "constant", value: false }],
  ["nil", { kind: "constant", value: null }],
]);

/** The grammar inserts no semicolon after these words, so it is shown other names of their length. */
function withPlainNames(text: string): string {
  return text.replace(/\b(?:true|false|nil)\b/g, (word) => word.toUpperCase());
}

const ESCAPES = new Map(
  Object.entries({ a: "\x07", b: "\b", f: "\f", n: "\n", r: "\r", t: "\t", v: "\v" }),
);

function unquote(literal: string): string {
  const inner = literal.slice(1, -1);
  if (literal.startsWith("`")) return inner;
  return inner.replace(/\\(x\w{2}|u\w{4}|U\w{8}|[0-7]{3}|.)/g, (_, escape: string) => {
    if (escape.length === 1) return ESCAPES.get(escape) ?? escape;
    const isOctal = /^\d/.test(escape);
    return String.fromCodePoint(isOctal ? parseInt(escape, 8) : parseInt(escape.slice(1), 16));
  });
}

function numberOf(literal: string): Expression {
  const value = Number(literal.replaceAll("_", "").replace(/^0(?=\d+$)/, "0o"));
  return Number.isFinite(value) ? { kind: "constant", value } : OPAQUE;
}

function childrenOf(node: SyntaxNode): SyntaxNode[] {
  const children: SyntaxNode[] = [];
  for (let child = node.firstChild; child; child = child.nextSibling) {
    if (!child.type.isSkipped) children.push(child);
  }
  return children;
}

/** `func(a, b) { return check(values)(a, b) }` is just `check(values)`. */
function unwrapped(syntax: FunctionSyntax): Expression {
  const [only, ...more] = syntax.body;
  const [call] = only?.kind === "return" && more.length === 0 ? only.values : [];
  if (call?.kind !== "call" || call.callee.kind !== "call") return syntax;
  const names = syntax.parameters.map(({ name }) => name);
  const passed = call.args.map((arg) => (arg.kind === "name" ? arg.name : ""));
  const usesThem = nodesIn(call.callee, "name").some(({ name }) => names.includes(name));
  return passed.join() === names.join() && !usesThem ? call.callee : syntax;
}

/** Turns Lezer's concrete tree into plain syntax. */
class Converter {
  constructor(private readonly source: string) {}

  private text(node: SyntaxNode | null | undefined): string {
    return node ? this.source.slice(node.from, node.to) : "";
  }

  private names(node: SyntaxNode): string[] {
    return node.getChildren("DefName").map((name) => this.text(name));
  }

  private type(node: SyntaxNode | null | undefined): TypeSyntax {
    const last = (): TypeSyntax => this.type(node?.getChildren("Type").at(-1));
    switch (node?.name) {
      case "TypeName":
        return { kind: "name", name: this.text(node) };
      case "QualifiedType":
        return {
          kind: "name",
          qualifier: this.text(node.firstChild),
          name: this.text(node.lastChild),
        };
      case "PointerType":
        return { kind: "pointer", to: last() };
      case "SliceType":
      case "ArrayType":
        return { kind: "slice", items: last() };
      case "MapType":
        return { kind: "map", items: last() };
      case "ParameterizedType":
        return this.type(node.firstChild);
      case "StructType":
        return { kind: "struct", members: this.members(node) };
      case "InterfaceType":
        return { kind: "interface", members: this.members(node) };
      default:
        return OPAQUE;
    }
  }

  private members(holder: SyntaxNode): TypeMember[] {
    return childrenOf(holder.lastChild ?? holder).flatMap((node): TypeMember[] => {
      const type = this.type(node.type.is("Type") ? node : node.getChild("Type"));
      const names = node.getChildren("FieldName").map((name) => this.text(name));
      if (names.length > 0) return names.map((name) => ({ name, type, isEmbedded: false }));
      return type.kind === "name" ? [{ name: type.name, type, isEmbedded: true }] : [];
    });
  }

  private expressions(node: SyntaxNode, before?: string, after?: string): Expression[] {
    return node.getChildren("Expr", before, after).map((child) => this.expression(child));
  }

  private elements(node: SyntaxNode | null): Element[] {
    return (node?.getChildren("Element") ?? []).map((element) => {
      const parts = childrenOf(element);
      const key = parts[0]?.name === "Key" ? this.expression(parts[0].firstChild) : undefined;
      return { key, value: this.expression(parts.at(-1)) };
    });
  }

  private call(callee: Expression, node: SyntaxNode): Expression {
    const args = node.lastChild ?? node;
    const values = this.expressions(args);
    const type = args.getChild("Type");
    if (type && node.firstChild?.name === "make") {
      return { kind: "make", type: this.type(type), length: values[0] };
    }
    if (type) {
      const operand: Expression = { kind: "literal", type: this.type(type), elements: [] };
      return { kind: "unary", operator: "&", operand };
    }
    return { kind: "call", callee, args: values, spreads: args.getChild("...") !== null };
  }

  private operand(node: SyntaxNode | null | undefined): Expression {
    switch (node?.name) {
      case "String":
        return { kind: "constant", value: unquote(this.text(node)) };
      case "Number":
        return numberOf(this.text(node));
      case "VariableName":
        return PREDECLARED.get(this.text(node)) ?? { kind: "name", name: this.text(node) };
      case "TypedLiteral": {
        const type = this.type(node.firstChild);
        return { kind: "literal", type, elements: this.elements(node.lastChild) };
      }
      case "LiteralValue":
        return { kind: "literal", elements: this.elements(node) };
      case "ParenthesizedExpr":
      case "ParameterizedExpr":
      case "Conversion":
        return this.expression(node.getChild("Expr"));
      case "FunctionLiteral":
        return unwrapped(this.function(node));
      default:
        return OPAQUE;
    }
  }

  private terms(node: SyntaxNode | null | undefined): Term[] {
    const change = (terms: Term[], at: number, edit: (term: Term) => Partial<Term>): Term[] => {
      const term = terms.at(at);
      return term ? terms.with(at, { ...term, ...edit(term) }) : terms;
    };
    const suffixed = (wrap: (from: Expression) => Expression): Term[] =>
      change(this.terms(node?.firstChild), -1, ({ operand }) => ({ operand: wrap(operand) }));
    switch (node?.name) {
      case "SelectorExpr":
        return suffixed((from) => ({ kind: "select", from, name: this.text(node.lastChild) }));
      case "IndexExpr":
        return suffixed((from) => ({
          kind: "index",
          from,
          key: this.expression(childrenOf(node)[2]),
        }));
      case "CallExpr":
        return suffixed((callee) => this.call(callee, node));
      case "TypeAssertion":
        return suffixed((value) => ({
          kind: "assert",
          value,
          type: this.type(node.getChild("Type")),
        }));
      case "SliceExpr":
        return suffixed(() => OPAQUE);
      case "UnaryExp":
        return change(this.terms(node.lastChild), 0, ({ prefixes }) => ({
          prefixes: [this.text(node.firstChild), ...prefixes],
        }));
      case "BinaryExp": {
        const [left, operator, right] = childrenOf(node);
        const rest = change(this.terms(right), 0, () => ({ operator: this.text(operator) }));
        return [...this.terms(left), ...rest];
      }
      default:
        return [{ prefixes: [], operand: this.operand(node) }];
    }
  }

  private expression(node: SyntaxNode | null | undefined): Expression {
    return associate(this.terms(node));
  }

  private parameters(node: SyntaxNode | undefined): Parameter[] {
    const parts = node?.getChildren("Parameter") ?? [];
    const areNamed = parts.some((part) => part.getChild("DefName"));
    return parts.flatMap((part) => {
      const [names, type] = [this.names(part), this.type(part.getChild("Type"))];
      const isVariadic = part.getChild("...") !== null;
      // In `a, b string`, the grammar may take `a` for a type.
      if (names.length === 0) names.push(areNamed ? this.text(part) : "_");
      return names.map((name) => ({ name, type, isVariadic }));
    });
  }

  private function(node: SyntaxNode): FunctionSyntax {
    const lists = node.getChildren("Parameters");
    const [receiver] = node.name === "MethodDecl" ? this.parameters(lists.shift()) : [];
    const block = node.getChild("Block");
    return {
      kind: "function",
      receiver,
      parameters: this.parameters(lists[0]),
      results: this.parameters(lists[1]).map(({ name }) => name),
      body: block ? this.statements(block) : [OPAQUE],
    };
  }

  private bindings(node: SyntaxNode): Binding[] {
    const isConstant = node.name === "ConstDecl";
    const specs = (node.getChild("SpecList") ?? node).getChildren(
      isConstant ? "ConstSpec" : "VarSpec",
    );
    let repeated: Expression[] = [];
    return (node.getChild(":=") ? [node] : specs).map((spec, iota) => {
      const [names, values] = [this.names(spec), this.expressions(spec)];
      if (!isConstant) return { names, values };
      if (values.length > 0) repeated = values;
      return { names, values: repeated, iota };
    });
  }

  private statements(node: SyntaxNode): Statement[] {
    return node.getChildren("Statement").map((child) => this.statement(child));
  }

  private cases<Test>(node: SyntaxNode, testsOf: (label: SyntaxNode) => Test[]): Case<Test>[] {
    const cases: Case<Test>[] = [];
    for (const child of childrenOf(node.getChild("SwitchBlock") ?? node)) {
      if (child.name === "Case") cases.push({ tests: testsOf(child), body: [] });
      else if (child.type.is("Statement")) cases.at(-1)?.body.push(this.statement(child));
    }
    return cases;
  }

  /** `if x := f(); x {}` is a block of two statements. */
  private scoped(start: SyntaxNode | null | undefined, main: Statement): Statement {
    const hasStart = start?.type.is("Statement") && start.name !== "Block";
    return hasStart ? { kind: "block", body: [this.statement(start), main] } : main;
  }

  private loop(node: SyntaxNode): Statement {
    const body = this.statement(node.getChild("Block"));
    const range = node.getChild("RangeClause");
    if (range) {
      const over = this.expression(range.lastChild);
      const loop: Statement = { kind: "range", names: this.names(range), over, body };
      // Assigning to variables from outside the loop is not followed.
      return range.getChild("=") ? { kind: "block", body: [OPAQUE, loop] } : loop;
    }
    const clause = node.getChild("ForClause");
    const [condition = TRUE] = this.expressions(clause ?? node);
    const last = clause?.lastChild;
    const hasStep = last?.type.is("Statement") && last.to === clause?.to;
    const step = hasStep ? this.statement(last) : undefined;
    const start = clause?.firstChild?.from === clause?.from ? clause?.firstChild : undefined;
    return this.scoped(start, { kind: "loop", condition, step, body });
  }

  private assignment(node: SyntaxNode): Statement {
    const update = node.getChild("UpdateOp") ?? node.getChild("IncDecOp");
    if (!update) {
      const targets = this.expressions(node, undefined, "=");
      return { kind: "assign", targets, values: this.expressions(node, "=") };
    }
    const [left = OPAQUE, right = { kind: "constant", value: 1 } as const] = this.expressions(node);
    const operator = this.text(update).slice(0, -1);
    return { kind: "assign", targets: [left], values: [{ kind: "binary", operator, left, right }] };
  }

  private statement(node: SyntaxNode | null | undefined): Statement {
    if (!node) return OPAQUE;
    const [first, second] = childrenOf(node);
    switch (node.name) {
      case "VarDecl":
      case "ConstDecl":
        return { kind: "declare", bindings: this.bindings(node) };
      case "Assignment":
      case "IncDecStatement":
        return this.assignment(node);
      case "ExprStatement":
        return { kind: "evaluate", expression: this.expression(first) };
      case "Block":
        return { kind: "block", body: this.statements(node) };
      case "IfStatement":
        return this.scoped(second, {
          kind: "if",
          condition: this.expression(node.getChild("Expr")),
          then: this.statement(node.getChild("Block")),
          otherwise: node.getChild("else") ? this.statement(node.lastChild) : undefined,
        });
      case "SwitchStatement":
        return this.scoped(second, {
          kind: "switch",
          subject: this.expressions(node)[0] ?? TRUE,
          cases: this.cases(node, (label) => this.expressions(label)),
        });
      case "TypeSwitchStatement":
        return this.scoped(second, {
          kind: "typeSwitch",
          name: this.names(node)[0],
          subject: this.expression(node.getChild("Expr")),
          cases: this.cases(node, (label) => label.getChildren("Type").map((t) => this.type(t))),
        });
      case "ForStatement":
        return this.loop(node);
      case "ReturnStatement":
        return { kind: "return", values: this.expressions(node) };
      case "GotoStatement":
        return second ? OPAQUE : { kind: this.text(first) === "break" ? "break" : "continue" };
      case "LabeledStatement":
        return this.statement(node.getChild("Statement"));
      case "FallthroughStatement":
        return { kind: "fallthrough" };
      case "DeferStatement":
        // Unlocking changes no schema, but a deferred closure might.
        return second?.firstChild?.name === "FunctionLiteral"
          ? OPAQUE
          : { kind: "block", body: [] };
      case "TypeDecl":
        return { kind: "block", body: [] };
      default:
        return OPAQUE;
    }
  }

  declaration(node: SyntaxNode | null): Declaration {
    const specs = (name: string): SyntaxNode[] =>
      (node?.getChild("SpecList") ?? node)?.getChildren(name) ?? [];
    switch (node?.name) {
      case "PackageClause":
        return { kind: "package", name: this.text(node.getChild("DefName")) };
      case "ImportDecl":
        return {
          kind: "imports",
          imports: specs("ImportSpec").map((spec) => ({
            alias: this.names(spec)[0],
            path: unquote(this.text(spec.getChild("String"))),
          })),
        };
      case "TypeDecl":
        return {
          kind: "types",
          types: specs("TypeSpec").map((spec) => ({
            name: this.text(spec.firstChild),
            isAlias: spec.getChild("=") !== null,
            type: this.type(spec.lastChild),
          })),
        };
      case "VarDecl":
      case "ConstDecl":
        return { kind: "values", bindings: this.bindings(node) };
      case "FunctionDecl":
      case "MethodDecl":
        return this.function(node);
      default:
        return { kind: "damaged", at: 0 };
    }
  }
}

/** Parses one top-level declaration. One with any syntax error is given up whole. */
export function parseDeclaration(text: string): Declaration {
  try {
    const tree = parser.parse(`${withPlainNames(text)}\n`);
    for (const cursor = tree.cursor(); cursor.next();) {
      if (cursor.type.isError) return { kind: "damaged", at: cursor.from };
    }
    return new Converter(text).declaration(tree.topNode.firstChild);
  } catch (error) {
    // It nests deeper than the stack allows, or escapes a character that does not exist.
    if (error instanceof RangeError) return { kind: "damaged", at: 0 };
    throw error;
  }
}
