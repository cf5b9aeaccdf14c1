import { splitToken } from "../../model/ids";
import type { Member } from "../../model/member";
import { mapTypeIds, reachableTypes } from "../../model/typeGraph";
import type { Field, Named, TypeTable } from "../../model/types";
import { byId, byName } from "../../model/words/text";
import { cleanMemberDocs } from "../prose/cleanMemberDocs";
import {
  functionName,
  guaranteed,
  handWrittenWarning,
  markReplacing,
  ROLES,
  SYNTAX_WARNING,
} from "../sdk/sdkMembers";
import { namedIn, type PieceScope } from "./PartReading";
import { readAnnotation } from "./readAnnotation";
import {
  applyConstructor,
  applyDefault,
  deprecationOf,
  describeField,
  readClassFields,
  readGetters,
  resultOf,
  shareFacts,
  sorted,
  toField,
} from "./readClassFields";
import { bracketed, declaredName, docText, type Statement, stringsIn } from "./statements";

const OUTPUT_FORM = "_output";

const findIn = (
  statements: readonly Statement[],
  keyword: "class" | "def",
  name: string | undefined,
): Statement | undefined =>
  name === undefined ? undefined : statements.find((each) => declaredName(each, keyword) === name);

/** The code of the first statement of a body that has some words, from those words on. */
function codeFrom({ body }: Statement, words: string): string {
  const code = body.find((each) => each.code.includes(words))?.code;
  return code?.slice(code.indexOf(words)) ?? "";
}

/** What the generator writes where the schema has no description. */
const FILLER =
  /^(?:Create a \w+ resource with the given unique name, props, and options|Use this data source to access information about an existing resource)\.$/;

/** A docstring's own text, and that of each `:param`. */
function splitDocs(docstring: string | undefined): {
  text: string;
  parameters: Map<string, string>;
} {
  const [text = "", ...rest] = `\n${docText(docstring)}`.split(/\n:param [^:\n]* (\w+):(?: |$)/m);
  const parameters = new Map<string, string>();
  for (let at = 0; at < rest.length; at += 2)
    parameters.set(rest[at] ?? "", rest[at + 1]?.replace(/\n {7}/g, "\n") ?? "");
  return { text: text.trim().replace(FILLER, ""), parameters };
}

interface Parameter {
  annotation: string;
  hasDefault: boolean;
}

function parametersOf({ code }: Statement): Map<string, Parameter> {
  const parameters = new Map<string, Parameter>();
  for (const item of bracketed(code).items) {
    const [, name, annotation = "", fallback] = /^(\w+): ([^]*?)( = None)?$/.exec(item) ?? [];
    if (name !== undefined)
      parameters.set(name, { annotation, hasDefault: fallback !== undefined });
  }
  return parameters;
}

interface Call {
  declared: Statement;
  /** Such as `pulumi.runtime.invoke('token', __args__, typ=Result)`. */
  code: string;
  /** The classes among which its result's is. */
  siblings: readonly Statement[];
  isRequired: (name: string, parameter: Parameter) => boolean;
  marksPlain: boolean;
}

/** From the schema's names to Python's, in the order of the parameters: `__args__['kmsKey'] = kms_key`. */
function argumentsOf(declared: Statement): Map<string, string> {
  const order = [...parametersOf(declared).keys()];
  const pairs = declared.body.flatMap(({ code }): [string, string][] => {
    const [, name, python = ""] = /^__args__\[["'](.+)["']\] = \(?\s*(\w+)\s*\)?$/.exec(code) ?? [];
    return name === undefined ? [] : [[name, python]];
  });
  return new Map(pairs.sort(([, a], [, b]) => order.indexOf(a) - order.indexOf(b)));
}

/**
 * Whether it bridges one of Terraform's provider functions, and no data source. TypeScript takes
 * the arguments of those by position, of which Python shows nothing.
 */
function isTerraformFunction(name: string, { statements, reading }: PieceScope): boolean {
  const isDataSource =
    name.startsWith("get_") ||
    statements.some(({ doc }) => doc?.includes("A collection of values returned by"));
  return reading.version.frame.isLegacy && !isDataSource;
}

/** A function or method. */
function readCall(
  { declared, code, siblings, isRequired, marksPlain }: Call,
  scope: PieceScope,
): Omit<Member, keyof Named | "kind"> {
  const [token = ""] = stringsIn(code);
  const [parameters, docs] = [parametersOf(declared), splitDocs(declared.doc)];
  const inputs = [...argumentsOf(declared)].flatMap(([name, python]): Field[] => {
    const parameter = parameters.get(python);
    if (!parameter) return [];
    const annotation = readAnnotation(parameter.annotation, scope, marksPlain);
    const field = toField(name, annotation, isRequired(python, parameter), marksPlain);
    return [describeField(field, docs.parameters.get(python)?.replaceAll("\\", "\\\\"), scope)];
  });
  const result = findIn(siblings, "class", /\btyp=(?:\w+\.)?(\w+)/.exec(code)?.[1]);
  const outputs = result ? readClassFields(result, scope, "output") : [];
  const written = resultOf(declared);
  const hasOther = !result && !/^(?:\w+\[)?None\]?$/.test(written);
  // Python does not mark a deprecated argument, but its result repeats it.
  shareFacts(outputs, inputs);
  return {
    token,
    inputs: inputs.sort(byName),
    outputs,
    returns: hasOther ? readAnnotation(written, scope, false).type : undefined,
    ...cleanMemberDocs(docs.text, token),
    deprecated:
      deprecationOf(declared) ??
      stringsIn(codeFrom(declared, "pulumi.log.warn("))[0]
        ?.replace(/^\w+ is deprecated: /, "")
        .trim(),
  };
}

function readFunction(declared: Statement, name: string, scope: PieceScope): Member | undefined {
  const code = codeFrom(declared, "pulumi.runtime.invoke");
  // Hand-written helpers may invoke the provider too, but with arguments of their own making.
  if (code === "" || !declared.body.some((each) => each.code === "__args__ = dict()"))
    return undefined;
  const isOutputForm = resultOf(declared).startsWith("pulumi.Output[");
  const outputForm = isOutputForm ? declared : findIn(scope.statements, "def", name + OUTPUT_FORM);
  const lifted = outputForm && parametersOf(outputForm);
  // Every argument may be left out in Python. The Output form wraps an optional one in `Optional` twice.
  const isRequired = (python: string): boolean => {
    const annotation = lifted?.get(python)?.annotation;
    return annotation !== undefined && readAnnotation(annotation, scope, false).optionals < 2;
  };
  const call = readCall(
    { declared, code, siblings: scope.statements, isRequired, marksPlain: false },
    scope,
  );
  const named = namedIn(
    scope.path,
    functionName(splitToken(call.token).name),
    scope.reading.version.frame,
  );
  return {
    kind: "function",
    ...named,
    ...call,
    positional:
      call.inputs.length > 0 && isTerraformFunction(name, scope)
        ? [...argumentsOf(declared).keys()]
        : undefined,
    onlyForm: isOutputForm ? "output" : outputForm ? undefined : "direct",
  };
}

function readMethods(resource: Statement, owner: Named, scope: PieceScope): Member[] {
  return resource.body
    .flatMap((declared): Member[] => {
      const code = /^(?:pulumi\.runtime|_utilities)\.call.*/s.exec(
        codeFrom(declared, "pulumi.runtime.call") || codeFrom(declared, "_utilities.call_plain"),
      )?.[0];
      if (code === undefined || declaredName(declared, "def") === undefined) return [];
      const isRequired: Call["isRequired"] = (_, { hasDefault }) => !hasDefault;
      const call = readCall(
        { declared, code, siblings: resource.body, isRequired, marksPlain: true },
        scope,
      );
      const name = call.token.slice(call.token.lastIndexOf("/") + 1);
      return [{ kind: "method", ...owner, id: `${owner.id}.${name}`, name, ...call }];
    })
    .sort(byId);
}

/** The name of a class that extends one of Pulumi's resources. */
export const resourceName = ({ code }: Statement): string | undefined =>
  /^class (\w+)\(\s*pulumi\.\w+Resource\s*\):$/.exec(code)?.[1];

/** Gives nothing for a hand-written class, which lacks a token or the usual class of arguments. */
function readResource(
  declared: Statement,
  name: string,
  types: TypeTable,
  scope: PieceScope,
): Member | undefined {
  const constructor = findIn(declared.body, "def", "_internal_init");
  const [token] = constructor ? stringsIn(codeFrom(constructor, "__self__).__init__(")) : [];
  const initArgs = findIn(scope.statements, "class", `${name}InitArgs`);
  const args = initArgs ?? findIn(scope.statements, "class", `${name}Args`);
  if (!constructor || !args || token === undefined) return undefined;
  const [inputs, outputs] = [readGetters(args, scope, true), readGetters(declared, scope)];
  applyConstructor(args, inputs, "input");
  applyConstructor(declared, inputs, "input");
  // Early generators warn of a deprecated output only in the class of `get`'s arguments.
  const state = findIn(scope.statements, "class", `_${name}State`);
  if (state) applyConstructor(state, outputs, "output");
  const option = (key: string): string[] => stringsIn(codeFrom(constructor, `${key}=[`));
  const [secrets, aliases] = [option("additional_secret_outputs"), option("aliases")];
  for (const output of outputs.values()) if (secrets.includes(output.name)) output.secret = true;
  const { frame } = scope.reading.version;
  const named = namedIn(scope.path, name, frame);
  const methods = readMethods(declared, named, scope);
  const role = ROLES.get(/pulumi\.(\w+)/.exec(declared.code)?.[1]);
  const resource: Member = {
    kind: "resource",
    ...named,
    token: role === "provider" ? `pulumi:providers:${token}` : token,
    inputs: sorted(inputs),
    outputs: frame.guaranteesOutputs ? sorted(outputs).map(guaranteed) : sorted(outputs),
    role,
    aliases:
      aliases.length > 0 ? [...new Set(aliases.filter((alias) => alias.includes(":")))] : undefined,
    methods: methods.length > 0 ? methods : undefined,
    ...cleanMemberDocs(splitDocs(findIn(declared.body, "def", "__init__")?.doc).text, token),
    deprecated: deprecationOf(declared),
    isArgsNameTaken: initArgs && true,
  };
  shareFacts(resource.inputs, resource.outputs);
  markReplacing(resource, option("replace_on_changes"), types);
  return resource;
}

/** Reads a file of members, and reports what is public in it but is neither kind of member. */
export function readMemberFile(scope: PieceScope, types: TypeTable): Member[] {
  const { statements, reading, path } = scope;
  const all = statements.find(({ code }) => code.startsWith("__all__ = "));
  const exported = all && stringsIn(all.code);
  const members: Member[] = [];
  const handWritten: string[] = [];
  for (const declared of statements) {
    const [className, name = className] = [
      declaredName(declared, "class"),
      declaredName(declared, "def"),
    ];
    if (name === undefined || name.startsWith("_") || exported?.includes(name) === false) continue;
    const servesAnother = className
      ? declared.decorators.some((each) => /^@pulumi\.(?:in|out)put_type/.test(each)) ||
        name.startsWith("Awaitable")
      : name.endsWith(OUTPUT_FORM) && findIn(statements, "def", name.slice(0, -OUTPUT_FORM.length));
    if (servesAnother) continue;
    const member = className
      ? readResource(declared, name, types, scope)
      : readFunction(declared, name, scope);
    if (member) members.push(member);
    else handWritten.push(name);
  }
  const missing = exported?.find(
    (name) => !statements.some(({ code }) => code.includes(name) && code !== all?.code),
  );
  if (missing) reading.warn(path, `${SYNTAX_WARNING}it exports ${missing}, and never declares it.`);
  const hasCode = statements.some(({ code }) =>
    /^(?:import|from|class|def) |^\w.*[=:(]/.test(code),
  );
  if (!hasCode && !reading.warnings.some(({ where }) => where === path))
    reading.warn(path, "Holds no Python code, so whatever it declared is missing.");
  for (const name of handWritten)
    reading.handWritten.add(namedIn(path, name, reading.version.frame).id);
  if (handWritten.length > 0) reading.warn(path, handWrittenWarning(handWritten));
  return members;
}

const CONFIG_VALUE =
  /^(?:return|\w+ =) \(?\s*__config__\.get(?:_(bool|int|float))?\(\s*["'](.+?)["'],?\s*\)(?:\s+or\s+([^]*))?/;

/** The variables are properties of a class, and in gcp 5's first releases were assigned one by one. */
export function readConfig(scope: PieceScope, provider: Member, types: TypeTable): Field[] {
  const variables =
    findIn(scope.statements, "class", "_ExportableConfig")?.body ?? scope.statements;
  const ownType = (id: string): string =>
    [id.replace(/^Provider/, "config.")].find((own) => types.has(own)) ?? id;
  const fields = variables.flatMap(({ code, doc, body }): Field[] => {
    const getter = body.at(-1)?.code ?? code;
    const [, written = "str", name, fallback] = CONFIG_VALUE.exec(getter) ?? [];
    if (name === undefined) return [];
    // Python reads a list or an object as text, so its type is that of the provider's input.
    const input = provider.inputs.find((each) => each.name === name);
    const type =
      written === "str" && input
        ? mapTypeIds(input.type, ownType)
        : readAnnotation(written, scope, false).type;
    const field = describeField({ name, type }, doc, scope);
    if (fallback)
      applyDefault(field, /^return \(/.test(getter) ? fallback.replace(/\s*\)$/, "") : fallback);
    return [field];
  });
  // The SDK declares these types for reading config, but a user meets them when setting it.
  for (const type of reachableTypes(
    fields.map((field) => field.type),
    types,
  )) {
    if (type.kind === "object") type.input ??= type.output;
  }
  return fields.sort(byName);
}
