import type * as Babel from "@babel/types";
import {
  ABSENT,
  either,
  type Instruction,
  intrinsic,
  literal,
  type LoweredFile,
  named,
  property,
  type Property,
  sequence,
  unknown,
  when,
} from "../../../program/evaluate/instructions";
import type { Span } from "../../../program/span";
import { ExpressionLowering } from "./ExpressionLowering";
import { lowerType } from "./lowerType";

type Node = Babel.Node;

/**
 * The statements that are bound before the rest of their block runs. Types come first, so that a
 * value of the same name wins.
 */
const HOISTED = [
  ["TSInterfaceDeclaration", "TSTypeAliasDeclaration"],
  ["ImportDeclaration", "FunctionDeclaration"],
];

const declarationIn = (node: Node): Node => ("declaration" in node && node.declaration) || node;

function rankOf(node: Node): number {
  const rank = HOISTED.findIndex((types) => types.includes(declarationIn(node).type));
  return rank < 0 ? HOISTED.length : rank;
}

const isPath = (node: Node): boolean =>
  node.type === "MemberExpression"
    ? !node.computed && isPath(node.object)
    : node.type === "Identifier" || node.type === "ThisExpression";

const nameOf = (node: Babel.Identifier | Babel.StringLiteral): string =>
  node.type === "Identifier" ? node.name : node.value;

const declare = (name: string, value: Instruction): Instruction => ({
  kind: "bind",
  name,
  value,
  reach: "block",
});

function exported(name: string, value: Instruction, at: Span): Instruction {
  return { kind: "set", object: named("exports", at), key: literal(name, at), value, at };
}

/** The program's own names that a lowered declaration binds. */
function boundNames(node: Instruction): string[] {
  if (node.kind === "sequence") return node.steps.flatMap(boundNames);
  return node.kind === "bind" && !node.name.startsWith("%") ? [node.name] : [];
}

/** Lowers Babel's statements. An ES module becomes one of CommonJS. */
export class StatementLowering extends ExpressionLowering {
  private readonly imports: string[] = [];
  /** Declarations whose block has an earlier one of the same name. */
  private readonly redeclared = new Set<Node>();

  program(node: Babel.Program): LoweredFile {
    return { body: sequence(this.statements(node.body)), imports: this.imports };
  }

  private statements(nodes: Node[]): Instruction[] {
    const declared = new Set<string>();
    return nodes
      .toSorted((a, b) => rankOf(a) - rankOf(b))
      .map((node) => {
        const own = declarationIn(node);
        if ("id" in own && own.id?.type === "Identifier") {
          if (declared.has(own.id.name)) this.redeclared.add(own);
          declared.add(own.id.name);
        }
        return this.statement(node);
      });
  }

  private imported(source: Babel.StringLiteral): Instruction {
    this.imports.push(source.value);
    return { kind: "import", specifier: source.value, at: this.at(source) };
  }

  private importDeclaration(node: Babel.ImportDeclaration): Instruction {
    return this.holding(this.imported(node.source), this.at(node), (module) =>
      node.specifiers.map((one) => {
        const at = this.at(one);
        if (one.type === "ImportNamespaceSpecifier") return declare(one.local.name, module);
        const name = one.type === "ImportSpecifier" ? nameOf(one.imported) : "default";
        return declare(
          one.local.name,
          name === "default"
            ? intrinsic("default", at, module)
            : intrinsic("imported", at, property(module, name, at)),
        );
      }),
    );
  }

  private namedExport(node: Babel.ExportNamedDeclaration): Instruction {
    const at = this.at(node);
    if (node.declaration) {
      const declaration = this.statement(node.declaration);
      return sequence([
        declaration,
        ...boundNames(declaration).map((name) => exported(name, named(name, at), at)),
      ]);
    }
    return this.holding(node.source ? this.imported(node.source) : ABSENT, at, (module) =>
      node.specifiers.map((one) => {
        if (one.type !== "ExportSpecifier") return exported(one.exported.name, module, at);
        const own = this.at(one);
        const value = node.source
          ? property(module, one.local.name, own)
          : named(one.local.name, own);
        return exported(nameOf(one.exported), intrinsic("imported", own, value), at);
      }),
    );
  }

  private entity(node: Babel.TSEntityName): Instruction {
    return node.type === "Identifier"
      ? named(node.name, this.at(node))
      : property(this.entity(node.left), node.right.name, this.at(node.right));
  }

  private forEach(node: Babel.ForOfStatement | Babel.ForInStatement): Instruction {
    const [at, item] = [this.at(node), this.temporary()];
    const declared =
      node.left.type === "VariableDeclaration" ? node.left.declarations[0]?.id : undefined;
    const first = this.assign(declared ?? node.left, named(item, at), declared ? "block" : "outer");
    const list = this.expression(node.right);
    const over = node.type === "ForInStatement" ? intrinsic("keys", at, list) : list;
    return {
      kind: "loop",
      item,
      over,
      body: sequence([first, this.statement(node.body)], true),
      at,
    };
  }

  /** A case runs if its test holds, or if the one before it ran and did not leave. */
  private switch(node: Babel.SwitchStatement): Instruction {
    const at = this.at(node);
    const bodies = node.cases.map((one) => sequence(this.statements(one.consequent)));
    const leaves = ({ consequent }: Babel.SwitchCase): boolean => {
      const last = consequent.at(-1);
      const inner = last?.type === "BlockStatement" ? last.body.at(-1) : last;
      return /^(Break|Continue|Return|Throw)Statement$/.test(inner?.type ?? "");
    };
    // Each arm holds the next, so a long fall-through is lowered once.
    const arms: Instruction[] = [];
    for (const [index, one] of [...node.cases.entries()].reverse()) {
      const [own = ABSENT, next = ABSENT] = [bodies[index], arms[index + 1]];
      arms[index] = leaves(one) ? own : one.consequent.length === 0 ? next : sequence([own, next]);
    }
    return this.holding(this.expression(node.discriminant), at, (value) => {
      // A test of the variable itself tells each case what that variable holds.
      const tested = isPath(node.discriminant) ? this.expression(node.discriminant) : value;
      const chain = node.cases.reduceRight(
        (otherwise, { test }, index) =>
          test
            ? when(
                intrinsic("equals", at, tested, this.expression(test)),
                arms[index] ?? ABSENT,
                otherwise,
              )
            : otherwise,
        arms[node.cases.findIndex(({ test }) => !test)] ?? ABSENT,
      );
      return [{ kind: "breakable", body: sequence([chain], true) }];
    });
  }

  private enumeration({ id, members }: Babel.TSEnumDeclaration): Instruction {
    const properties = members.map((one): Property => {
      const at = this.at(one);
      const value = one.initializer ? this.expression(one.initializer) : unknown(at, "number");
      return { kind: "property", key: literal(nameOf(one.id), at), value, at };
    });
    return declare(id.name, { kind: "object", properties, at: this.at(id) });
  }

  protected statement(node: Node): Instruction {
    const at = this.at(node);
    const optional = (inner: Node | null | undefined): Instruction =>
      inner ? this.statement(inner) : ABSENT;
    switch (node.type) {
      case "ExpressionStatement":
        return this.expression(node.expression);
      case "BlockStatement":
      case "TSModuleBlock":
        return sequence(this.statements(node.body), true);
      case "VariableDeclaration": {
        const reach = node.kind === "var" ? "function" : "block";
        const isGiven = node.declare ? unknown(at) : undefined;
        return sequence(
          node.declarations.map(({ id, init }) =>
            this.assign(id, isGiven ?? this.expression(init), reach),
          ),
        );
      }
      case "FunctionDeclaration":
        return declare(node.id?.name ?? this.temporary(), this.function(node));
      case "ClassDeclaration":
        return declare(node.id?.name ?? this.temporary(), this.class(node));
      case "TSInterfaceDeclaration":
      case "TSTypeAliasDeclaration": {
        const body: Instruction = { kind: "return", value: lowerType(node, this.at) };
        return declare(node.id.name, { kind: "function", parameters: [], body, role: "type", at });
      }
      case "TSEnumDeclaration":
        return this.enumeration(node);
      case "TSModuleDeclaration": {
        const own = declare("exports", { kind: "object", properties: [], at });
        const name = nameOf(node.id);
        const members = sequence([own, optional(node.body), named("exports", at)], true);
        return declare(
          name,
          this.redeclared.has(node) ? intrinsic("merged", at, named(name, at), members) : members,
        );
      }
      case "ReturnStatement":
        return { kind: "return", value: this.expression(node.argument) };
      case "ThrowStatement":
        return sequence([this.expression(node.argument), { kind: "exit", by: "throw" }]);
      case "BreakStatement":
      case "ContinueStatement": {
        const exit: Instruction = {
          kind: "exit",
          by: node.type === "BreakStatement" ? "break" : "continue",
        };
        // Where a label leads is not followed, so what comes after it may run or not.
        return node.label ? either({ kind: "exit", by: "return" }, ABSENT) : exit;
      }
      case "LabeledStatement":
        return this.statement(node.body);
      case "IfStatement":
        return when(
          this.expression(node.test),
          this.statement(node.consequent),
          optional(node.alternate),
        );
      case "SwitchStatement":
        return this.switch(node);
      case "TryStatement": {
        const { block, handler, finalizer } = node;
        const caught = handler?.param ? this.assign(handler.param, unknown(at), "block") : ABSENT;
        const handlers = handler ? [sequence([caught, this.statement(handler.body)], true)] : [];
        return { kind: "try", body: this.statement(block), handlers, last: optional(finalizer) };
      }
      case "ForOfStatement":
      case "ForInStatement":
        return this.forEach(node);
      case "ForStatement":
      case "WhileStatement":
      case "DoWhileStatement": {
        const test =
          node.test && node.type !== "DoWhileStatement" ? this.expression(node.test) : unknown(at);
        const [init, last] =
          node.type === "ForStatement"
            ? [node.init, node.update]
            : [null, node.type === "DoWhileStatement" ? node.test : null];
        // The update runs after a `continue` too.
        const turn: Instruction = {
          kind: "try",
          body: this.statement(node.body),
          handlers: [],
          last: optional(last),
        };
        return sequence(
          [optional(init), { kind: "repeat", body: when(test, turn, ABSENT), at }],
          true,
        );
      }
      case "ImportDeclaration":
        return this.importDeclaration(node);
      case "TSImportEqualsDeclaration": {
        const from = node.moduleReference;
        const value =
          from.type === "TSExternalModuleReference"
            ? this.imported(from.expression)
            : this.entity(from);
        return declare(node.id.name, node.isExport ? exported(node.id.name, value, at) : value);
      }
      case "ExportNamedDeclaration":
        return this.namedExport(node);
      case "ExportDefaultDeclaration":
        return exported("default", this.statement(node.declaration), at);
      case "ExportAllDeclaration":
        return intrinsic("include", at, named("exports", at), this.imported(node.source));
      case "TSExportAssignment":
        return {
          kind: "set",
          object: named("module", at),
          key: literal("exports", at),
          value: this.expression(node.expression),
          at,
        };
      case "EmptyStatement":
      case "TSDeclareFunction":
        return ABSENT;
      default:
        return this.expression(node);
    }
  }
}
