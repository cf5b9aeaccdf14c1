import { posix } from "node:path";
import { pythonName } from "../../languages/python/pythonName";
import { qualify } from "../../model/ids";
import type { Member } from "../../model/member";
import type { Named, TypeRef, TypeTable } from "../../model/types";
import { byId, byName } from "../../model/words/text";
import { cleanMemberDocs } from "../prose/cleanMemberDocs";
import { handWrittenWarning, markReplacing, ROLES } from "../sdk/sdkMembers";
import { type FileScope, moduleOfFolder, openFile } from "./fileScope";
import { applyValueFacts, readField } from "./readFields";
import { interfacesByName } from "./readNamedTypes";
import { type MemberScope, readArgs, readSignature } from "./readSignature";
import { readDoc, type SdkContext } from "./sdkContext";
import { parseScript } from "./syntax/parseScript";
import { scanScript } from "./syntax/scanScript";
import type {
  ClassRuntime,
  ClassSyntax,
  FunctionSyntax,
  RawDoc,
  Runtime,
  TypeSyntax,
} from "./syntax/sdkSyntax";

export const OUTPUT_FORM = "Output";

type ModuleNames = Omit<Named, "id" | "name">;

interface MemberFileScope extends MemberScope {
  moduleNames: ModuleNames;
  runtime: Runtime | undefined;
  types: TypeTable;
}

export function mayDeclareMembers(path: string): boolean {
  const isSupport = /^(?:types\/|config\/vars\.|utilities\.)|(?:^|\/)index\.d\.ts$/.test(path);
  return path.endsWith(".d.ts") && !isSupport;
}

export function scriptOf(declarationPath: string): string {
  return declarationPath.replace(/\.d\.ts$/, ".js");
}

/** Early generators kept a module's case in TypeScript, and split its words in Python. */
export function moduleNamesOf(folder: string): ModuleNames {
  const module = moduleOfFolder(folder);
  if (folder === folder.toLowerCase()) return { module };
  const segments = folder.split("/");
  return {
    module,
    moduleIn: { typescript: segments.join("."), python: segments.map(pythonName).join(".") },
  };
}

function namedIn({ moduleNames }: MemberFileScope, name: string): Named {
  return { id: qualify(moduleNames.module, name), ...moduleNames, name };
}

function docsOf(
  raw: RawDoc,
  token: string,
): Pick<Member, "description" | "examples" | "importDocs" | "deprecated"> {
  const { text, deprecated } = readDoc(raw);
  return { ...cleanMemberDocs(text, token), deprecated };
}

function readMethods(
  owner: Named,
  declared: ClassSyntax,
  runtime: ClassRuntime,
  scope: MemberScope,
): Member[] {
  const warn = (name: string): void =>
    scope.context.warn(scope.path, `${owner.name}.${name} is not understood, and is not shown.`);
  declared.oddities.forEach(warn);
  return declared.methods
    .flatMap((method): Member[] => {
      const { name } = method;
      const token = runtime.methodTokens.get(name);
      if (token === undefined) {
        warn(name);
        return [];
      }
      const signature = readSignature(method, scope, { marksPlain: true });
      const named = { ...owner, id: `${owner.id}.${name}`, name };
      return [{ kind: "method", ...named, token, ...signature, ...docsOf(method.doc, token) }];
    })
    .sort(byId);
}

/** Gives nothing for a hand-written class, which lacks a token or the usual `args` parameter. */
function readResource(declared: ClassSyntax, scope: MemberFileScope): Member | undefined {
  const runtime = scope.runtime?.classes.get(declared.name);
  if (runtime?.token === undefined) return undefined;
  const inputs = readArgs(declared.parameters ?? [], scope, true);
  if (!inputs) return undefined;
  applyValueFacts(inputs, runtime.values);
  const outputs = declared.properties.map((property) => readField(property, scope)).sort(byName);
  for (const output of outputs) {
    if (runtime.secretOutputs.includes(output.name)) output.secret = true;
  }
  const named = namedIn(scope, declared.name);
  const methods = readMethods(named, declared, runtime, scope);
  const role = ROLES.get(declared.base);
  const resource: Member = {
    kind: "resource",
    ...named,
    token: role === "provider" ? `pulumi:providers:${runtime.token}` : runtime.token,
    inputs,
    outputs,
    role,
    aliases: runtime.aliases.length > 0 ? runtime.aliases : undefined,
    methods: methods.length > 0 ? methods : undefined,
    ...docsOf(declared.doc, runtime.token),
  };
  markReplacing(resource, runtime.replaceOnChanges, scope.types);
  return resource;
}

/** The name of the direct form, where this is a function's Output form. */
function directNameOf({ name, result }: FunctionSyntax): string | undefined {
  const givesOutput = result?.kind === "wrapped" && result.by === "pulumi.Output";
  return givesOutput && name.endsWith(OUTPUT_FORM) ? name.slice(0, -OUTPUT_FORM.length) : undefined;
}

function declaresFunction({ declarations }: FileScope, name: string | undefined): boolean {
  return declarations.functions.some((declared) => declared.name === name);
}

function readFunction(declared: FunctionSyntax, scope: MemberFileScope): Member | undefined {
  const call = scope.runtime?.functions.get(declared.name);
  // Hand-written helpers may invoke the provider too, but with arguments of their own making.
  const isGenerated = declared.parameters.some(
    ({ name, type }) =>
      name === "opts" &&
      type.kind === "reference" &&
      type.parts.join(".").startsWith("pulumi.Invoke"),
  );
  if (!call || !isGenerated) return undefined;
  const directName = directNameOf(declared);
  const directOnly = declaresFunction(scope, declared.name + OUTPUT_FORM) ? undefined : "direct";
  return {
    kind: "function",
    ...namedIn(scope, directName ?? declared.name),
    token: call.token,
    ...readSignature(declared, scope, { argumentNames: call.argumentNames }),
    onlyForm: directName === undefined ? directOnly : "output",
    ...docsOf(declared.doc, call.token),
  };
}

/** The options of an alias such as `string | Policy`. Any but a string or a name is undefined. */
function optionsOf(type: TypeSyntax, scope: FileScope): (TypeRef | undefined)[] {
  if (type.kind === "union") return type.options.flatMap((option) => optionsOf(option, scope));
  if (type.kind === "reference") return [scope.resolve(type.parts)];
  const isString =
    type.kind === "literal"
      ? typeof type.value === "string"
      : type.kind === "keyword" && type.word === "string";
  return [isString ? { kind: "string" } : undefined];
}

/** Reads a declaration file with its JavaScript twin, and reports what is neither kind of member. */
export function readMemberFile(path: string, types: TypeTable, context: SdkContext): Member[] {
  const file = openFile(path, context);
  if (!file) return [];
  const scope: MemberFileScope = {
    ...file,
    moduleNames: moduleNamesOf(posix.dirname(path)),
    interfaces: interfacesByName(file),
    runtime: context.read(scriptOf(path), parseScript, scanScript),
    types,
  };
  const { aliases, classes, constants, functions, interfaces, extended } = file.declarations;
  for (const { name, type } of aliases) {
    context.aliases.set(namedIn(scope, name).id, optionsOf(type, scope));
  }
  const read = [
    ...classes.map((declared) => ({ name: declared.name, member: readResource(declared, scope) })),
    ...functions
      .filter((declared) => !declaresFunction(scope, directNameOf(declared)))
      .map((declared) => ({ name: declared.name, member: readFunction(declared, scope) })),
  ];

  const handWritten = [
    ...read.flatMap(({ name, member }) => (member ? [] : name)),
    ...constants.map(({ name }) => name),
  ];
  // A program may name a hand-written type. A generated one is named after its member.
  const owners = [...classes, ...functions].map(({ name }) => name.toLowerCase());
  const typeNames = [
    ...aliases.map(({ name }) => name),
    ...interfaces.flatMap(({ parts }) => (parts.length === 1 ? parts : [])),
  ].filter((name) => !owners.includes(name.replace(/(Args|State|Result)$/, "").toLowerCase()));
  for (const name of [...handWritten, ...typeNames])
    context.handWritten.add(namedIn(scope, name).id);
  const passedOver = new Set([
    ...handWritten,
    ...extended.map((name) => `extra methods of ${name}`),
  ]);
  if (passedOver.size > 0) context.warn(path, handWrittenWarning(passedOver));
  return read.flatMap(({ member }) => member ?? []);
}
