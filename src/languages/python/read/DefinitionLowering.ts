import { lastName } from "../../../model/ids";
import {
  ABSENT,
  type ClassInstruction,
  type ClassMember,
  CONSTRUCTOR,
  type Instruction,
  intrinsic,
  named,
  sequence,
  unknown,
} from "../../../program/evaluate/instructions";
import { ExpressionLowering } from "./ExpressionLowering";
import { childNamed, inside, splitAt, type SyntaxNode } from "./syntaxTree";

/** The decorators that say how a method is called, by their last names. */
const ROLES = new Map<string, ClassMember["role"]>([
  ["staticmethod", undefined],
  ["classmethod", "classMethod"],
  ["property", "getter"],
  ["abstractproperty", "getter"],
  ["computed_field", "getter"],
  ["cached_property", "cached"],
  ["setter", "setter"],
]);
const VALIDATOR = /^(field_|model_|root_)?validator$/;
/** Decorators that only mark a method. */
const MARK = /^(abstractmethod|overload|deleter|field_serializer|model_serializer)$/;
const RECORD = /^(dataclass|define|frozen|s)$/;
const AFTER_FILLING = /^(__post_init__|__attrs_post_init__|model_post_init)$/;

/** A `def` or a `class`, with its decorators. */
export interface Definition {
  node: SyntaxNode;
  decorators: SyntaxNode[];
}

/** Lowers Python's functions and classes. */
export abstract class DefinitionLowering extends ExpressionLowering {
  protected abstract block(nodes: SyntaxNode[]): Instruction;

  /** Gives each statement, and joins decorators to what they decorate. */
  protected *definitions(nodes: SyntaxNode[]): Generator<Definition> {
    let decorators: SyntaxNode[] = [];
    for (const node of nodes.flatMap((one) =>
      /^(DecoratedStatement|StatementGroup)$/.test(one.name) ? one.children : one,
    )) {
      // A decorator that the grammar lacks is respelled as a statement.
      if (this.text({ ...node, to: node.from + 1 }) === "@") decorators.push(node);
      else if (node.name !== ";") {
        yield { node, decorators };
        decorators = [];
      }
    }
  }

  protected nameOf(node: SyntaxNode): string {
    return this.text(childNamed(node, "VariableName"));
  }

  private wordOf(decorator: SyntaxNode): string {
    return lastName(/^@\s*([\w.]*)/.exec(this.text(decorator))?.[1] ?? "");
  }

  private decorator(node: SyntaxNode): Instruction {
    if (node.name !== "Decorator") return this.expression(node.children[0]?.children[1]);
    // Lezer gives a decorator's parts in a row, so they are nested here as an expression's are.
    const [, first, ...rest] = node.children;
    let whole = first ?? node;
    for (const [index, part] of rest.entries()) {
      const joined = { from: whole.from, to: part.to };
      if (part.name === "ArgList")
        whole = { ...joined, name: "CallExpression", children: [whole, part] };
      else if (part.name !== ".")
        whole = {
          ...joined,
          name: "MemberExpression",
          children: [whole, ...rest.slice(index - 1, index + 1)],
        };
    }
    return this.expression(whole);
  }

  /** The value of a `def` or a `class`, once its decorators have been applied. */
  protected defined({ node, decorators }: Definition, isMethod = false): Instruction {
    const words = decorators.map((one) => this.wordOf(one));
    const value =
      node.name === "ClassDefinition"
        ? this.class(node, words)
        : this.function(node, words, isMethod);
    return decorators.reduceRight((inner, decorator, index) => {
      const word = words[index] ?? "";
      if (ROLES.has(word) || VALIDATOR.test(word) || MARK.test(word)) return inner;
      return intrinsic("decorate", this.at(decorator), this.decorator(decorator), inner);
    }, value);
  }

  private function(node: SyntaxNode, decorators: string[], isMethod: boolean): Instruction {
    const at = this.at(node);
    const { parameters, steps } = this.parameters(inside(childNamed(node, "ParamList") ?? node));
    const around = [this.outerNames, this.hasYield] as const;
    [this.outerNames, this.hasYield] = [new Set(), false];
    const statements = childNamed(node, "Body")?.children.slice(1) ?? [];
    const isStub =
      decorators.some((word) => word.startsWith("abstract")) ||
      this.text(statements.at(-1)).trim() === "...";
    const [owner] = isMethod ? parameters : [];
    const body = this.outsideClass(() =>
      sequence([
        // `super()` needs the instance, whatever the method calls it.
        ...(owner ? [this.bind("this", named(owner.name, at))] : []),
        ...steps,
        this.type(childNamed(node, "TypeDef")),
        this.block(statements),
        ...(isStub ? [{ kind: "return", value: unknown(at) } as const] : []),
      ]),
    );
    const isGenerator = this.hasYield;
    [this.outerNames, this.hasYield] = around;
    return { kind: "function", parameters, body, role: "arrow", isGenerator, at };
  }

  /** When pydantic or a dataclass calls a method. */
  private hookOf(name: string, decorators: SyntaxNode[]): ClassMember["hook"] {
    const validator = decorators.find((one) => VALIDATOR.test(this.wordOf(one)));
    if (!validator) return AFTER_FILLING.test(name) ? "after" : undefined;
    const [word, text] = [this.wordOf(validator), this.text(validator)];
    if (word === "root_validator" || (word === "model_validator" && text.includes("before")))
      return "before";
    if (word === "model_validator") return "after";
    return [...text.matchAll(/(?<!=)["'](\w+)["']/g)].map(([, field = ""]) => field);
  }

  private method(definition: Definition): ClassMember {
    const { node, decorators } = definition;
    const [name, at] = [this.nameOf(node), this.at(node)];
    if (node.name === "ClassDefinition")
      return { name, value: this.bind(name, this.defined(definition)), at };
    const hook = this.hookOf(name, decorators);
    const word = decorators.map((one) => this.wordOf(one)).findLast((one) => ROLES.has(one));
    const role = word ? ROLES.get(word) : hook && hook !== "after" ? "classMethod" : "method";
    const value = this.bind(name, this.defined(definition, role !== undefined));
    return { name: name === "__init__" ? CONSTRUCTOR : name, value, role, hook, at };
  }

  private class(node: SyntaxNode, decorators: string[]): Instruction {
    const at = this.at(node);
    const given = splitAt(inside(childNamed(node, "ArgList") ?? { ...node, children: [] }), ",");
    const bases = given.flatMap(([base, more]) => (more ? [] : this.expression(base)));
    const members: ClassMember[] = [];
    const attributes: NonNullable<ClassInstruction["attributes"]> = [];
    const around = this.classNames;
    this.classNames = new Set();
    for (const definition of this.definitions(childNamed(node, "Body")?.children.slice(1) ?? [])) {
      const { node: own, decorators: marks } = definition;
      const [first] = own.children;
      if (/^(Function|Class)Definition$/.test(own.name)) {
        if (!marks.some((one) => /^(overload|deleter)$/.test(this.wordOf(one))))
          members.push(this.method(definition));
        continue;
      }
      const name =
        own.name === "AssignStatement" && first?.name === "VariableName"
          ? this.text(first)
          : undefined;
      const [type, keyAt] = [childNamed(own, "TypeDef"), this.at(first ?? own)];
      if (name && type && !/^:\s*(\w+\.)?ClassVar\b/.test(this.text(type)))
        attributes.push({ name, type: this.outsideClass(() => this.type(type)) });
      const hasValue = name !== undefined && childNamed(own, "AssignOp") !== undefined;
      const value = sequence([this.block([own]), hasValue ? this.variable(name, keyAt) : ABSENT]);
      members.push({ name: hasValue ? name : this.temporary(), value, at: keyAt });
    }
    this.classNames = around;
    const isRecord = decorators.some((word) => RECORD.test(word));
    return { kind: "class", bases, members, attributes, isRecord, at };
  }
}
