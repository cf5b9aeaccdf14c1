import { parse } from "@babel/parser";
import type { File, ImportDeclaration, Node, VariableDeclaration } from "@babel/types";
import { quote as quoteName } from "../../model/words/quote";
import { call, text, type Expression, type Item } from "../code/expression";
import { quote } from "../code/literals";
import { layOutPython } from "../python/layOutPython";
import { propertiesOf } from "./translateData";
import { translateValue } from "./translateValue";
import {
  lineOf,
  refuse,
  refuseSyntax,
  Translation,
  Untranslatable,
  type Provider,
} from "./Translation";

export interface PythonProgram {
  code: string;
  /** For each line of the TypeScript that starts a statement or has a key, its line here. */
  lines: Map<number, number>;
  /** Python's name for each variable that the example uses without declaring it. */
  undeclared: Map<string, string>;
}

interface Statement {
  comments: string[];
  target?: string;
  value: Expression;
  sourceLine: number;
}

function parseExample(source: string): File {
  try {
    const file = parse(source, {
      sourceType: "module",
      plugins: ["typescript"],
      errorRecovery: true,
      attachComment: false,
    });
    // Generators call a variable `static` or `private`, which leaves no doubt about the meaning.
    const error = file.errors?.find(({ reasonCode }) => reasonCode !== "UnexpectedReservedWord");
    if (error) throw error;
    return file;
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const { loc } = error as { loc?: { line: number } };
    throw new Untranslatable(`line ${loc?.line ?? 1} is not valid TypeScript`);
  }
}

const OWN_MODULES = ["@pulumi/pulumi", "fs"];

function addImport(node: ImportDeclaration, t: Translation): void {
  const module = node.source.value.replace(/^node:/, "");
  const { name, sdk } = t.provider.info;
  // These two publish each provider under a name that follows from npm's.
  const [, publisher, other] = /^@(pulumi|pulumiverse)\/([a-z][a-z\d-]*)$/.exec(module) ?? [];
  let alias: string | undefined;
  if (module === sdk.typescript.packageName) alias = t.names.import(sdk.python.packageName, name);
  else if (!OWN_MODULES.includes(module)) {
    if (!other) refuse(node, `imports ${quoteName(module)}, whose Python name is not known`);
    alias = t.names.import(`${publisher}_${other.replaceAll("-", "_")}`, other);
  }
  for (const specifier of node.specifiers) {
    const imported = specifier.type === "ImportSpecifier" ? specifier.imported : undefined;
    const path = imported ? [imported.type === "Identifier" ? imported.name : imported.value] : [];
    t.imports.set(specifier.local.name, { module, alias, path });
  }
}

function exported(name: string, value: Expression, t: Translation): Expression {
  return call(`${t.names.pulumi()}.export`, text(quote(name, "python")), value);
}

class StatementWriter {
  readonly statements: Statement[] = [];
  private hasConfig = false;

  constructor(
    private readonly source: string,
    private readonly t: Translation,
  ) {}

  /** Comments are taken first, since the value's keys take those within it. */
  private add(node: Node, make: () => Pick<Statement, "target" | "value">): void {
    const sourceLine = lineOf(node);
    this.statements.push({ sourceLine, comments: this.t.takeComments(sourceLine), ...make() });
  }

  private declare({ declarations }: VariableDeclaration, isExported: boolean): void {
    const { t } = this;
    for (const declaration of declarations) {
      const { id, init } = declaration;
      if (id.type !== "Identifier") refuseSyntax(id);
      if (!init) refuse(id, "declares a variable without a value");
      const words = this.source.slice(declaration.end ?? 0).split(/[^\w$]+/);
      if (isExported && !words.includes(id.name)) {
        this.add(id, () => ({ value: exported(id.name, t.translate(init).code, t) }));
        continue;
      }
      this.add(id, () => {
        const { code, shape, timing } = t.translate(init);
        if (t.undeclared.has(id.name)) refuse(id, `declares ${quoteName(id.name)} after its use`);
        // `Names` keeps this name free for the stack's settings.
        const isConfig = shape.kind === "config" && id.name === "config" && !this.hasConfig;
        this.hasConfig ||= isConfig;
        const kind = init.type === "NewExpression" ? "resource" : "value";
        const target = isConfig ? "config" : t.spell(id.name, kind);
        t.declare(id.name, { code: text(target), shape, timing });
        return { target, value: code };
      });
      if (isExported)
        this.add(id, () => ({ value: exported(id.name, t.variable(id.name).code, t) }));
    }
  }

  /** `export = async () => {…}`, whose result holds the stack's outputs. */
  private writeMain(main: Node): void {
    if (main.type !== "ArrowFunctionExpression" || main.body.type !== "BlockStatement")
      refuseSyntax(main);
    for (const node of main.body.body) {
      if (node.type !== "ReturnStatement") {
        this.write(node);
        continue;
      }
      for (const { name, value } of propertiesOf(node.argument ?? undefined))
        this.add(value, () => ({ value: exported(name, this.t.translate(value).code, this.t) }));
      return;
    }
  }

  write(node: Node): void {
    switch (node.type) {
      case "EmptyStatement":
        return;
      case "ImportDeclaration":
        return addImport(node, this.t);
      case "VariableDeclaration":
        return this.declare(node, false);
      case "ExportNamedDeclaration":
        if (node.declaration?.type !== "VariableDeclaration") refuseSyntax(node);
        return this.declare(node.declaration, true);
      case "TSExportAssignment":
        return this.writeMain(node.expression);
      case "ExpressionStatement":
        return this.add(node, () => ({ value: this.t.translate(node.expression).code }));
      default:
        refuseSyntax(node);
    }
  }
}

/** In the order in which they are printed. */
function keyedItems(expression: Expression): Item[] {
  switch (expression.kind) {
    case "joined":
      return expression.parts.flatMap(keyedItems);
    case "operation":
      return expression.operands.flatMap(keyedItems);
    case "led":
      return keyedItems(expression.value);
    default:
      return ("items" in expression ? expression.items : []).flatMap((item) => [
        ...(item.key === undefined ? [] : [item]),
        ...keyedItems(item.value),
      ]);
  }
}

function print(statements: Statement[], t: Translation): Omit<PythonProgram, "undeclared"> {
  const imports = t.names.importLines();
  const isStandard = (line: string): boolean => /^import json\b/.test(line);
  const output = [imports.filter(isStandard), imports.filter((line) => !isStandard(line))].flatMap(
    (group) => (group.length > 0 ? [...group, ""] : []),
  );
  const lines = new Map<number, number>();
  const mark = (sourceLine: number | undefined): void => {
    if (sourceLine !== undefined) lines.set(sourceLine, output.length + 1);
  };
  let wasLong = false;
  for (const { comments, target, value, sourceLine } of statements) {
    const laidOut = layOutPython(value, target && `${target} = `);
    const isLong = laidOut.length + comments.length > 1;
    if ((isLong || wasLong) && output.at(-1)) output.push("");
    wasLong = isLong;
    output.push(...comments);
    mark(sourceLine);
    // Each key starts a line. Of those from one line, as in `a: {b: 1}`, the last has the value.
    const items = keyedItems(value);
    for (const line of laidOut) {
      const [key, start] = [items[0]?.key, line.trimStart()];
      if (start.startsWith(`${key}=`) || start.startsWith(`${key}: `))
        mark(items.shift()?.sourceLine);
      output.push(...line.split("\n"));
    }
  }
  output.push(...t.takeComments(Infinity));
  return { code: `${output.join("\n").trimEnd()}\n`, lines };
}

/** Throws `Untranslatable` unless the result does what the TypeScript does. */
export function translateProgram(
  source: string,
  provider: Provider,
  classes: boolean,
): PythonProgram {
  try {
    const { program, comments } = parseExample(source);
    const t = new Translation(provider, classes, comments ?? [], translateValue);
    const writer = new StatementWriter(source, t);
    for (const node of program.body) writer.write(node);
    if (writer.statements.length === 0) throw new Untranslatable("it has no statement");
    return { ...print(writer.statements, t), undeclared: t.undeclared };
  } catch (error) {
    // Firefox has a class of its own for a full stack.
    const isTooDeep = error instanceof RangeError || (error as Error).name === "InternalError";
    throw isTooDeep ? new Untranslatable("it nests too deeply") : error;
  }
}
