import { posix } from "node:path";
import type { Class, Function as FunctionNode, TSType } from "oxc-parser";
import { nearestNode, rootNodes } from "../../model/fieldTree";
import type { Member } from "../../model/member";
import { qualify } from "../../model/names";
import { SIDES, type Named, type Primitive, type TypeTable } from "../../model/types";
import { collectInterfaces } from "./collectInterfaces";
import { createScope, moduleOfFolder } from "./createScope";
import { declarationOf, scalarOf } from "./parseFile";
import { memberDocs, readResource } from "./readResource";
import { readRuntime, type Runtime } from "./readRuntime";
import { readSignature, type MemberScope } from "./readSignature";
import type { SdkContext } from "./sdkContext";

const OUTPUT_FORM = "Output";

interface MemberFile extends MemberScope {
  runtime: Runtime;
  types: TypeTable;
  functionNames: ReadonlySet<string>;
}

function namedIn({ file }: MemberFile, name: string): Named {
  const module = moduleOfFolder(posix.dirname(file.path));
  return { id: qualify(module, name), module, name };
}

function markReplacing(member: Member, paths: readonly string[], types: TypeTable): void {
  for (const written of paths) {
    const path = written.replace(/\[\*\]|\.\*/g, "");
    for (const side of SIDES) {
      const node = nearestNode(rootNodes(member, side), path, types);
      if (node?.path === path) node.field.replaces = "sdk";
    }
  }
}

function readClass(name: string, node: Class, scope: MemberFile): Member | undefined {
  const runtime = scope.runtime.classes.get(name);
  const resource = runtime && readResource(namedIn(scope, name), node, runtime, scope);
  if (resource) markReplacing(resource, runtime.replaceOnChanges, scope.types);
  return resource;
}

/** The name of the direct form, where this is a function's Output form. */
function directNameOf(name: string, node: FunctionNode, scope: MemberFile): string | undefined {
  const result =
    node.returnType && scope.file.text.slice(node.returnType.start, node.returnType.end);
  const isOutputForm = name.endsWith(OUTPUT_FORM) && result?.includes("pulumi.Output<");
  return isOutputForm ? name.slice(0, -OUTPUT_FORM.length) : undefined;
}

function readFunction(name: string, node: FunctionNode, scope: MemberFile): Member | undefined {
  const call = scope.runtime.functions.get(name);
  // Hand-written helpers may invoke the provider too, but with arguments of their own making.
  const isGenerated = /\bopts\?: pulumi\.Invoke/.test(scope.file.text.slice(node.start, node.end));
  if (!call || !isGenerated) return undefined;
  const directName = directNameOf(name, node, scope);
  const directOnly = scope.functionNames.has(name + OUTPUT_FORM) ? undefined : "direct";
  return {
    kind: "function",
    ...namedIn(scope, directName ?? name),
    token: call.token,
    ...readSignature(node, scope, { argumentNames: call.argumentNames }),
    onlyForm: directName === undefined ? directOnly : "output",
  };
}

/** What `type ARN = string` or `type Region = "a" | "b"` comes down to. */
function primitiveOf(type: TSType): Primitive | undefined {
  const options = type.type === "TSUnionType" ? type.types : [type];
  const isString = (option: TSType): boolean =>
    option.type === "TSStringKeyword" ||
    (option.type === "TSLiteralType" && typeof scalarOf(option.literal) === "string");
  return options.every(isString) ? "string" : undefined;
}

/** Reads a declaration file with its JavaScript twin, and reports what is neither kind of member. */
export function readMemberFile(path: string, types: TypeTable, context: SdkContext): Member[] {
  const file = context.parse(path);
  if (!file) return [];
  const declarations = file.body.map((statement) => ({
    statement,
    node: declarationOf(statement),
  }));
  const scope: MemberFile = {
    ...createScope(file, context),
    interfaces: collectInterfaces(file.body),
    runtime: readRuntime(context.parse(path.replace(/\.d\.ts$/, ".js"))),
    types,
    functionNames: new Set(
      declarations.flatMap(
        ({ node }) => (node.type === "TSDeclareFunction" && node.id?.name) || [],
      ),
    ),
  };

  const members: Member[] = [];
  const handWritten = new Set<string>();
  const extended: string[] = [];
  function add(name: string, member: Member | undefined, statement: { start: number }): void {
    if (member) members.push({ ...member, ...memberDocs(scope.file.docBefore(statement)) });
    else handWritten.add(name);
  }
  for (const { statement, node } of declarations) {
    if (node.type === "TSTypeAliasDeclaration") {
      const primitive = primitiveOf(node.typeAnnotation);
      if (primitive) context.primitiveAliases.set(namedIn(scope, node.id.name).id, primitive);
    } else if (node.type === "TSModuleDeclaration" && node.id.type === "Literal") {
      extended.push(...collectInterfaces(node.body?.body ?? []).keys());
    } else if (node.type === "ClassDeclaration" && node.id) {
      add(node.id.name, readClass(node.id.name, node, scope), statement);
    } else if (node.type === "TSDeclareFunction" && node.id) {
      const { name } = node.id;
      const repeatsDirectForm = scope.functionNames.has(directNameOf(name, node, scope) ?? "");
      if (!repeatsDirectForm) add(name, readFunction(name, node, scope), statement);
    }
  }
  const passedOver = new Set([
    ...handWritten,
    ...extended.map((name) => `extra methods of ${name}`),
  ]);
  if (passedOver.size > 0) {
    context.warnings.push({
      where: path,
      message: `Hand-written code is not shown: ${[...passedOver].join(", ")}.`,
      unread: [...handWritten].map((name) => namedIn(scope, name).id),
    });
  }
  return members;
}
