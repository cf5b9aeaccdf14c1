import type { Member } from "../../model/member";
import type { Field, Named } from "../../model/types";
import { withoutAbsent } from "../../model/withoutAbsent";
import { objectSource, readFields } from "./readFields";
import { readFunction, readMemberNotes, SELF } from "./readFunction";
import type { SchemaContext } from "./SchemaContext";
import { quote, type SchemaNode } from "./SchemaNode";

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
        entry.warn(`The function ${quote(method.key)} ${cause}, so this method is left out.`);
        return [];
      }
      seen.add(method.key);
      if (!method.key.startsWith(`${token}/`)) {
        entry.warn(`A method's token should be ${quote(`${token}/${entry.key}`)}.`);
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

function guaranteed(field: Field): Field {
  return field.required ? field : { ...field, required: true, requiredInPython: false };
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
