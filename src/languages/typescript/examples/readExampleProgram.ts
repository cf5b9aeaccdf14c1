import type { ForStatement, ImportDeclaration, Node, VariableDeclaration } from "@babel/types";
import { usualPackage } from "../../../model/package";
import { quote } from "../../../model/words/quote";
import { ProgramSyntaxError } from "../../../program/evaluate/instructions";
import {
  Untranslatable,
  type Expression,
  type Program,
  type SdkPackage,
  type Statement,
} from "../../../program/tree";
import { parseTypeScript } from "../parseTypeScript";
import {
  EXAMPLE_FILE,
  ExampleScope,
  refuseAt,
  refuseSyntax,
  spanOf,
  type Provider,
} from "./ExampleScope";
import { propertiesOf } from "./readData";
import { readCountedList } from "./readLoops";
import { readValue } from "./readValue";

const OWN_MODULES = ["@pulumi/pulumi", "fs"];

class StatementReader {
  readonly statements: Statement[] = [];
  readonly imports: SdkPackage[] = [];

  constructor(
    private readonly source: string,
    private readonly scope: ExampleScope,
  ) {}

  /** Comments are taken first, since the value's keys take those within it. */
  private add(node: Node, read: () => Statement): void {
    const span = spanOf(node);
    this.statements.push({ span, comments: this.scope.takeComments(span.line), ...read() });
  }

  private addExport(name: string, node: Node, read: () => Expression): void {
    this.add(node, () => ({ kind: "export", name, value: read() }));
  }

  private packageOf(module: string, node: Node): SdkPackage | undefined {
    const { info } = this.scope.provider;
    if (module === info.sdk.typescript.packageName) return info;
    if (OWN_MODULES.includes(module)) return undefined;
    // These two publishers name each provider's packages after its npm name.
    const [, publisher, name] = /^@(pulumi|pulumiverse)\/([a-z][a-z\d-]*)$/.exec(module) ?? [];
    if (!publisher || !name)
      refuseAt(node, `imports ${quote(module)}, whose name in other languages is not known`);
    return usualPackage(publisher, name);
  }

  private addImport(node: ImportDeclaration): void {
    const module = node.source.value.replace(/^node:/, "");
    const sdk = this.packageOf(module, node);
    if (sdk) this.imports.push(sdk);
    for (const specifier of node.specifiers) {
      const imported = specifier.type === "ImportSpecifier" ? specifier.imported : undefined;
      const path = imported
        ? [imported.type === "Identifier" ? imported.name : imported.value]
        : [];
      this.scope.imports.set(specifier.local.name, { module, package: sdk, path });
    }
  }

  private declare({ declarations }: VariableDeclaration, isExported: boolean): void {
    const { scope } = this;
    for (const { id, init, end } of declarations) {
      if (id.type !== "Identifier") refuseSyntax(id);
      if (!init) refuseAt(id, "declares a variable without a value");
      const { name } = id;
      if (
        isExported &&
        !this.source
          .slice(end ?? 0)
          .split(/[^\w$]+/)
          .includes(name)
      ) {
        this.addExport(name, id, () => scope.read(init));
        continue;
      }
      this.add(id, () => {
        const value = scope.read(init);
        const isConfig = value.shape?.kind === "config" && name === "config";
        const variable = scope.variable(
          name,
          isConfig ? "config" : init.type === "NewExpression" ? "resource" : "value",
        );
        if (scope.undeclared.has(variable)) refuseAt(id, `declares ${quote(name)} after its use`);
        scope.declare(name, value);
        return { kind: "declare", variable, value };
      });
      if (isExported) this.addExport(name, id, () => scope.reference(name));
    }
  }

  /** `export = async () => {…}`, whose result holds the stack's outputs. */
  private readMain(main: Node): void {
    if (main.type !== "ArrowFunctionExpression" || main.body.type !== "BlockStatement")
      refuseSyntax(main);
    for (const node of main.body.body) {
      if (node.type !== "ReturnStatement") {
        this.read(node);
        continue;
      }
      for (const { name, value } of propertiesOf(node.argument ?? undefined))
        this.addExport(name, value, () => this.scope.read(value));
      return;
    }
  }

  /** A loop that fills the empty list before it becomes that list's value. */
  private readLoop(loop: ForStatement): void {
    const last = this.statements.at(-1);
    const isEmpty =
      last?.kind === "declare" && last.value.kind === "list" && last.value.items.length === 0;
    const value = isEmpty ? readCountedList(last.variable.name, loop, this.scope) : undefined;
    if (!isEmpty || !value) refuseSyntax(loop);
    last.value = value;
    this.scope.declare(last.variable.name, value);
  }

  read(node: Node): void {
    switch (node.type) {
      case "EmptyStatement":
        return;
      case "ImportDeclaration":
        return this.addImport(node);
      case "VariableDeclaration":
        return this.declare(node, false);
      case "ExportNamedDeclaration":
        if (node.declaration?.type !== "VariableDeclaration") refuseSyntax(node);
        return this.declare(node.declaration, true);
      case "ForStatement":
        return this.readLoop(node);
      case "TSExportAssignment":
        return this.readMain(node.expression);
      case "ExpressionStatement":
        return this.add(node, () => ({
          kind: "evaluate",
          value: this.scope.read(node.expression),
        }));
      default:
        refuseSyntax(node);
    }
  }
}

function parseExample(source: string): ReturnType<typeof parseTypeScript> {
  const invalidAt = (line: number): Untranslatable =>
    new Untranslatable(`line ${line} is not valid TypeScript`);
  try {
    const file = parseTypeScript(source, EXAMPLE_FILE);
    // Generators call a variable `static` or `private`, which leaves no doubt about the meaning.
    const error = file.errors?.find(({ reasonCode }) => reasonCode !== "UnexpectedReservedWord");
    if (error) throw invalidAt(error.loc.line);
    return file;
  } catch (error) {
    throw error instanceof ProgramSyntaxError ? invalidAt(error.line) : error;
  }
}

/** Reads an example into the program tree, typed by its provider. Throws `Untranslatable` for what has no place there. */
export function readExampleProgram(source: string, provider: Provider): Program {
  const { program, comments } = parseExample(source);
  const scope = new ExampleScope(provider, comments ?? [], readValue);
  const reader = new StatementReader(source, scope);
  for (const node of program.body) reader.read(node);
  const { imports, statements } = reader;
  if (statements.length === 0) throw new Untranslatable("it has no statement");
  const closingComments = scope.takeComments(Infinity);
  return {
    package: provider.info,
    imports,
    statements,
    closingComments,
    undeclared: [...scope.undeclared],
    slips: [...scope.slips],
  };
}
