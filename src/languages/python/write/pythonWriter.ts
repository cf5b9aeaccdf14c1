import { moduleSegments } from "../../../model/ids";
import { Names } from "../../../program/print/Names";
import { bracketed, type Layout } from "../../../program/print/layout";
import {
  printProgram,
  type Chunk,
  type StatementSyntax,
  type Writing,
} from "../../../program/print/printProgram";
import type { Writer } from "../../../program/print/Writer";
import type {
  Expression,
  ExpressionOf,
  Operator,
  Statement,
  Variable,
} from "../../../program/tree";
import {
  BLACK,
  callLayout,
  comprehension,
  followedBy,
  operand,
  operation,
  type PythonCode,
  statementAfter,
} from "./blackLayout";
import { moduleName } from "../../names";
import { python } from "./pythonLexicon";
import { writeLookup, writeWait } from "./writeLookups";
import { writeReach } from "./writeReach";
import { importPythonSdk, type Passing, sdkLayout, UNTYPED_PASSING } from "./writeSdk";
import { writeBuiltin, writeTemplate } from "./writeText";

const SETTING_TYPES = {
  string: "",
  integer: "_int",
  number: "_float",
  boolean: "_bool",
  object: "_object",
};

/** `a * b * c` needs no parentheses, while `a == b == c` would mean something else without them. */
const ASSOCIATIVE: readonly Operator[] = ["+", "-", "*", "/", "and", "or"];

/** Writes one program. The larger constructs have files of their own, which come back through `write`. */
export class PythonProgram {
  readonly names: Names;
  /** How the blocks that are now being written reach the SDK. */
  passing: Passing = UNTYPED_PASSING;
  /** The functions that the current statement needs before it. */
  helpers: Layout[] = [];
  /** The code that each parameter in scope stands for. */
  private bindings = new Map<Variable, PythonCode>();
  /** Whether a parameter in scope stands for an expression, whose variables no other may hide. */
  private isInlining = false;

  constructor(readonly writing: Writing) {
    this.names = writing.names;
  }

  readonly layoutOf = (node: Expression): Layout => this.write(node).layout;

  passed<Result>(passing: Passing, write: () => Result): Result {
    const around = this.passing;
    this.passing = passing;
    const result = write();
    this.passing = around;
    return result;
  }

  /**
   * A parameter keeps its variable's name, and so hides the same variables as in the original. It
   * is renamed where inlining could make it hide more.
   */
  parameter(variable: Variable, startsInlining: boolean): string {
    const mayHideMore = (this.isInlining || startsInlining) && this.names.has(variable);
    return mayHideMore ? this.names.fresh(variable.name, "value") : this.names.of(variable);
  }

  /** Writes a callback's body, in which its parameters stand for some code. */
  within(bound: readonly [Variable, PythonCode][], body: Expression): PythonCode {
    const { bindings, isInlining, names } = this;
    this.bindings = new Map([...bindings, ...bound]);
    this.isInlining ||= bound.some(
      ([one, { layout }]) => !names.has(one) || layout !== names.of(one),
    );
    const code = this.write(body);
    [this.bindings, this.isInlining] = [bindings, isInlining];
    return code;
  }

  private operation({ operator, left, right }: ExpressionOf<"operation">): PythonCode {
    const [first, second] = [this.write(left), operand(this.write(right))];
    if (operator === "orIfAbsent") {
      const isSet = operation([operand(first), "is not None"]);
      return operation([operand(first), ["if ", isSet.layout], ["else ", second]]);
    }
    const continues = first.operator === operator && ASSOCIATIVE.includes(operator);
    const before = (continues && first.operands) || [operand(first)];
    return operation([...before, [`${operator} `, second]], operator);
  }

  write(node: Expression): PythonCode {
    switch (node.kind) {
      case "literal":
        return { layout: python.literal(node.value) };
      case "variable":
        return this.bindings.get(node.variable) ?? { layout: this.names.of(node.variable) };
      case "list":
        return { layout: bracketed("[", node.items.map(this.layoutOf), "]") };
      case "map":
      case "block":
      case "record":
      case "enum":
      case "resource":
      case "existing":
      case "call":
        return { layout: sdkLayout(node, this) };
      case "template":
        return writeTemplate(node, this);
      case "builtin":
        return writeBuiltin(node, this);
      case "setting": {
        const getter = `${node.isRequired ? "require" : "get"}${node.isSecret ? "_secret" : ""}`;
        const config = this.write(node.config);
        return followedBy(config, `.${getter}${SETTING_TYPES[node.type]}`, [
          this.layoutOf(node.key),
        ]);
      }
      case "field":
      case "item":
      case "length":
        return writeLookup(node, this);
      case "reach":
        return writeReach(node, this);
      case "wait":
        return writeWait(node, this);
      case "each": {
        const [list, name] = [operand(this.write(node.list)), this.parameter(node.variable, false)];
        const body = this.within([[node.variable, { layout: name }]], node.body);
        if (!node.index) return comprehension([operand(body), [`for ${name} in `, list]]);
        const counted = callLayout("enumerate", [list]);
        return comprehension([
          operand(body),
          [`for ${this.names.of(node.index)}, ${name} in `, counted],
        ]);
      }
      case "operation":
        return this.operation(node);
      case "conditional": {
        const [test = "", yes = "", no = ""] = [node.test, node.yes, node.no].map((one) =>
          operand(this.write(one)),
        );
        return operation([yes, ["if ", test], ["else ", no]]);
      }
    }
  }

  private statementLayout(statement: Statement): Layout {
    if (statement.kind === "evaluate") return this.layoutOf(statement.value);
    if (statement.kind === "declare") {
      const value = this.write(statement.value);
      return statementAfter(`${this.names.of(statement.variable)} = `, value);
    }
    const name =
      typeof statement.name === "string" ? statement.name : this.names.of(statement.name);
    const value = statement.value;
    const layout =
      value.kind === "reach" ? writeReach(value, this, name).layout : this.layoutOf(value);
    return callLayout(`${this.names.pulumi()}.export`, [python.literal(name), layout]);
  }

  readonly statement = (statement: Statement): Chunk[] => {
    this.helpers = [];
    const layout = this.statementLayout(statement);
    return [...this.helpers.map((helper) => ({ layout: helper, margin: 2 })), { layout }];
  };
}

function importLine([module, alias]: readonly [string, string]): string {
  const dotted = python.dotted(...module.split("."));
  return `import ${dotted}${dotted === alias ? "" : ` as ${alias}`}`;
}

const SYNTAX: StatementSyntax = {
  style: BLACK,
  lexicon: python,
  importSdk: importPythonSdk,
  importLines: ({ usesPulumi, imports }) => [
    imports.filter(([module]) => module === "json").map(importLine),
    [
      ...(usesPulumi ? ["import pulumi"] : []),
      ...imports.filter(([module]) => module !== "json").map(importLine),
    ],
  ],
  start: (writing) => new PythonProgram(writing).statement,
};

export const pythonWriter: Writer = {
  lexicon: python,
  print: (program, usesClasses) => printProgram(program, SYNTAX, usesClasses),
  takesNestedOutputs: false,
  importOption(resource, name, id) {
    const sdk = importPythonSdk(resource.package, new Names(python));
    const modules = moduleSegments(moduleName(resource, "python"));
    return [
      `${python.dotted(sdk, ...modules, resource.name)}(`,
      `    ${python.literal(name)},`,
      "    # Its inputs, as they are now.",
      `    opts=pulumi.ResourceOptions(import_=${python.literal(id)}),`,
      ")",
    ];
  },
};
