import type { Class, ClassElement, MethodDefinition } from "oxc-parser";
import type { Member } from "../../model/member";
import { byId, byName } from "../../model/text";
import type { Field, Named } from "../../model/types";
import { cleanMemberDocs } from "../prose/cleanMemberDocs";
import { keyName, type DocComment } from "./parseFile";
import { readField } from "./readFields";
import type { ClassRuntime } from "./readRuntime";
import { readArgs, readSignature, type MemberScope } from "./readSignature";
import { applyValueFacts } from "./readValueFacts";

const ROLES = new Map<string | undefined, Member["role"]>([
  ["ComponentResource", "component"],
  ["ProviderResource", "provider"],
]);

function isConstructor(
  element: ClassElement,
): element is MethodDefinition & { kind: "constructor" } {
  return element.type === "MethodDefinition" && element.kind === "constructor";
}

export function memberDocs({
  text,
  deprecated,
}: DocComment): Pick<Member, "description" | "examples" | "importDocs" | "deprecated"> {
  return { ...cleanMemberDocs(text), deprecated };
}

/** Gives nothing for a hand-written class, which lacks a token or the usual `args` parameter. */
export function readResource(
  named: Named,
  node: Class,
  runtime: ClassRuntime,
  scope: MemberScope,
): Member | undefined {
  const constructor = node.body.body.find(isConstructor);
  if (runtime.token === undefined || !constructor) return undefined;
  const inputs = readArgs(constructor.value, scope, true);
  if (!inputs) return undefined;
  const outputs: Field[] = [];
  const methods: Member[] = [];
  for (const element of node.body.body) {
    if (element.type === "StaticBlock" || element.static || isConstructor(element)) continue;
    const name = "key" in element ? keyName(element.key) : undefined;
    const token = runtime.methodTokens.get(name ?? "");
    if (element.type === "PropertyDefinition" && name && element.typeAnnotation) {
      const type = element.typeAnnotation.typeAnnotation;
      outputs.push(
        readField({ name, type, optional: element.optional, documented: element }, scope),
      );
    } else if (element.type === "MethodDefinition" && name && token) {
      methods.push({
        kind: "method",
        id: `${named.id}.${name}`,
        module: named.module,
        name,
        token,
        ...readSignature(element.value, scope, { marksPlain: true }),
        ...memberDocs(scope.file.docBefore(element)),
      });
    } else {
      const what = `${named.name}.${name ?? "(unnamed)"}`;
      scope.context.warn(scope.file.path, `${what} is not understood, and is not shown.`);
    }
  }

  applyValueFacts(inputs, runtime.values);
  for (const output of outputs) {
    if (runtime.secretOutputs.includes(output.name)) output.secret = true;
  }
  const base = node.superClass?.type === "MemberExpression" ? node.superClass.property : undefined;
  const role = ROLES.get(base && keyName(base));
  return {
    kind: "resource",
    ...named,
    token: role === "provider" ? `pulumi:providers:${runtime.token}` : runtime.token,
    inputs,
    outputs: outputs.sort(byName),
    role,
    aliases: runtime.aliases.length > 0 ? runtime.aliases : undefined,
    methods: methods.length > 0 ? methods.sort(byId) : undefined,
  };
}
