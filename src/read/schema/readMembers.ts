import type { Member } from "../../model/member";
import { withoutAbsent } from "../../model/plainData";
import type { Field, Named } from "../../model/types";
import { cleanMemberDocs } from "../prose/cleanMemberDocs";
import { guaranteed } from "../sdk/sdkMembers";
import { objectSource, readDeprecation, readFields } from "./readFields";
import { readTypeRef } from "./readTypeRef";
import type { SchemaContext } from "./SchemaContext";
import { quoteJson, type SchemaNode } from "./SchemaNode";

interface ResourceSource {
  node: SchemaNode;
  token: string;
  named: Named;
  /** The schema's `functions`, where its methods are declared. */
  functions: SchemaNode;
}

function readMethods(source: ResourceSource, context: SchemaContext): Member[] {
  const { node, token, named, functions } = source;
  const seen = new Set<string>();
  return node
    .get("methods")
    .entries()
    .flatMap((entry) => {
      const method = functions.get(entry.text() ?? "");
      if (!method.exists || seen.has(method.key)) {
        const cause = method.exists ? "is already a method" : "is not declared";
        entry.warn(`The function ${quoteJson(method.key)} ${cause}, so this method is left out.`);
        return [];
      }
      seen.add(method.key);
      if (!method.key.startsWith(`${token}/`)) {
        entry.warn(`A method's token should be ${quoteJson(`${token}/${entry.key}`)}.`);
      }
      if (!method.get("inputs").get("properties").get(SELF).exists) {
        method.warn(`A method should have the input ${SELF}.`);
      }
      if (node.get("properties").get(entry.key).exists) {
        entry.warn("A property has the same name as this method.");
      }
      const methodName = { ...named, id: `${named.id}.${entry.key}`, name: entry.key };
      return [readFunction(method, "method", methodName, context)];
    });
}

function readAliases(node: SchemaNode): string[] {
  const tokens = node
    .get("aliases")
    .items()
    .flatMap((alias) => (typeof alias.value === "string" ? alias : alias.get("type")).text() ?? []);
  return [...new Set(tokens)];
}

export function readResource(source: ResourceSource, context: SchemaContext): Member {
  const { node, token, named } = source;
  const outputs = readFields(objectSource(node), "output", context);
  // An SDK takes `replaceOnChanges` from the outputs, and applies it to the inputs.
  const replacing = new Set(outputs.filter((f) => f.replaces === "sdk").map(({ name }) => name));
  const inputs = readFields(
    { properties: node.get("inputProperties"), required: node.get("requiredInputs") },
    "input",
    context,
  ).map((field): Field => (replacing.has(field.name) ? { replaces: "sdk", ...field } : field));
  const aliases = readAliases(node);
  const methods = readMethods(source, context);
  return withoutAbsent<Member>({
    kind: "resource",
    ...named,
    token,
    inputs,
    outputs: context.guaranteesOutputs ? outputs.map(guaranteed) : outputs,
    ...readMemberNotes(node),
    role: node.get("isComponent").flag() ? "component" : undefined,
    aliases: aliases.length > 0 ? aliases : undefined,
    methods: methods.length > 0 ? methods : undefined,
  });
}

const SELF = "__self__";

/** The notes that resources, functions and methods all state in the same way. */
function readMemberNotes(
  node: SchemaNode,
): Pick<Member, "description" | "examples" | "importDocs" | "deprecated" | "overlay"> {
  const languages = node.get("overlaySupportedLanguages").texts();
  const overlay = languages.length > 0 ? { languages } : {};
  return {
    ...cleanMemberDocs(node.get("description").text() ?? "", node.key),
    deprecated: readDeprecation(node),
    overlay: node.get("isOverlay").flag() ? overlay : undefined,
  };
}

function readResult(node: SchemaNode, context: SchemaContext): Pick<Member, "outputs" | "returns"> {
  const result = node.get("outputs");
  if (!result.exists && node.get("returnType").exists) {
    node.get("returnType").warn('Pulumi ignores this key; a result belongs under "outputs".');
  }
  if (result.get("properties").exists) {
    return { outputs: readFields(objectSource(result), "output", context) };
  }
  const hasType = ["$ref", "oneOf", "type"].some((key) => result.get(key).exists);
  return { outputs: [], returns: hasType ? readTypeRef(result, "output", context) : undefined };
}

function readPositional(node: SchemaNode): string[] | undefined {
  const list = node.get("multiArgumentInputs");
  const order = list.texts();
  if (order.length === 0) return undefined;
  const inputs = node.get("inputs").get("properties").entries();
  const sorted = order.toSorted();
  if (inputs.length !== order.length || inputs.some(({ key }, at) => key !== sorted[at])) {
    list.refuse("this must list each of the function's inputs once");
  }
  return order;
}

/** `node` is an entry of `functions`, which holds the methods too. */
export function readFunction(
  node: SchemaNode,
  kind: "function" | "method",
  named: Named,
  context: SchemaContext,
): Member {
  // A method's arguments accept Outputs, as a resource's do.
  const place = kind === "method" ? "input" : "argument";
  const inputs = readFields(objectSource(node.get("inputs")), place, context);
  const result = readResult(node, context);
  const hasResult = result.outputs.length > 0 || result.returns !== undefined;
  const withBothForms = hasResult ? undefined : "direct";
  const onlyForm = node.get("plain").flag() === false ? "output" : withBothForms;
  return withoutAbsent<Member>({
    kind,
    ...named,
    token: node.key,
    inputs: kind === "method" ? inputs.filter(({ name }) => name !== SELF) : inputs,
    ...result,
    ...readMemberNotes(node),
    positional: readPositional(node),
    onlyForm: kind === "function" ? onlyForm : undefined,
  });
}
