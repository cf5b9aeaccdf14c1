import { BASE_LANGUAGE, byLanguage } from "../../model/language";
import { withoutAbsent } from "../../model/plainData";
import type { Field, Scalar, TypeRef } from "../../model/types";
import { resolveNames } from "../prose/resolveNames";
import { isOfType, isPlain, primitiveOf, readTypeRef, type Usage } from "./readTypeRef";
import type { SchemaContext } from "./SchemaContext";
import { quoteJson, type SchemaNode } from "./SchemaNode";

/** The message of a member, field or enum value. */
export function readDeprecation(node: SchemaNode): string | undefined {
  const message = node.get("deprecationMessage").text();
  return message === undefined ? undefined : resolveNames(message, "typescript").trim();
}

function readReplacement(node: SchemaNode): Field["replaces"] {
  if (node.get("willReplaceOnChanges").flag()) return "provider";
  return node.get("replaceOnChanges").flag() ? "sdk" : undefined;
}

function readValue(node: SchemaNode, type: TypeRef, context: SchemaContext): Scalar | undefined {
  const value = node.scalar();
  const base = primitiveOf(type, context);
  if (value === undefined || base === undefined || isOfType(value, base)) return value;
  node.warn(`${quoteJson(node.value)} is not a value of the type ${base}, so it is left out.`);
  return undefined;
}

function readNames(list: SchemaNode, properties: SchemaNode): Set<string> {
  const names = new Set(list.texts());
  for (const name of names) {
    if (properties.get(name).value === undefined)
      list.warn(`${quoteJson(name)} is not a property.`);
  }
  return names;
}

interface FieldSource {
  properties: SchemaNode;
  required: SchemaNode;
  /** A list that, where it exists, replaces `required` in TypeScript alone. */
  requiredInTypeScript?: SchemaNode;
}

/** `requiredIn` for a field on which the other languages differ from TypeScript. */
function outsideTypeScript(isRequired: boolean): Field["requiredIn"] {
  return byLanguage((language) => (language === BASE_LANGUAGE ? undefined : isRequired));
}

export function readFields(source: FieldSource, place: Usage, context: SchemaContext): Field[] {
  const { properties, requiredInTypeScript } = source;
  const elsewhere = readNames(source.required, properties);
  const inTypeScript = requiredInTypeScript?.exists
    ? new Set(requiredInTypeScript.texts())
    : elsewhere;
  return properties.entries().map((node) => {
    const name = node.key;
    const isInput = place !== "output";
    const environment = isInput ? node.get("defaultInfo").get("environment").texts() : [];
    const { description, facts } = context.clean(node.get("description").text() ?? "");
    const type = readTypeRef(node, place, context);
    return withoutAbsent<Field>({
      name,
      type,
      required: inTypeScript.has(name) || undefined,
      requiredIn:
        elsewhere.has(name) === inTypeScript.has(name)
          ? undefined
          : outsideTypeScript(elsewhere.has(name)),
      plain: isPlain(node, type, place) || undefined,
      secret: node.get("secret").flag() || undefined,
      deprecated: readDeprecation(node),
      replaces: readReplacement(node),
      constant: readValue(node.get("const"), type, context),
      default: isInput ? readValue(node.get("default"), type, context) : undefined,
      environment: environment.length > 0 ? environment : undefined,
      description,
      facts,
    });
  });
}

/** The fields of an object type, a function's inputs or outputs, or a resource's outputs. */
export function objectSource(node: SchemaNode): FieldSource {
  return { properties: node.get("properties"), required: node.get("required") };
}
