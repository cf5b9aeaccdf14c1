import { idOfToken, moduleSegments, splitId } from "../../model/ids";
import { upperFirst } from "../../model/words/text";
import { unionOf } from "../../model/typeGraph";
import type {
  Discriminator,
  ExternalRef,
  Primitive,
  Scalar,
  Side,
  TypeRef,
} from "../../model/types";
import type { SchemaContext } from "./SchemaContext";
import { quoteJson, type SchemaNode } from "./SchemaNode";
import { typeScriptIdentifier } from "./TokenNames";

/** `argument` is a function's own input, to which `plain` does not apply. */
export type Usage = Side | "argument";

export function isPrimitive(type: string | undefined): type is Primitive {
  return type === "string" || type === "integer" || type === "number" || type === "boolean";
}

/** The type itself, or an enum's base. */
export function primitiveOf(type: TypeRef, context: SchemaContext): Primitive | undefined {
  const kind = type.kind === "named" ? context.enumBases.get(type.id) : type.kind;
  return isPrimitive(kind) ? kind : undefined;
}

export function isOfType(value: unknown, base: Primitive): value is Scalar {
  if (base === "integer") return Number.isInteger(value);
  return base === "number" ? Number.isFinite(value) : typeof value === base;
}

/** `any` takes Outputs whatever its flag says. Old schemas have a list here, which is obsolete. */
export function isPlain(node: SchemaNode, type: TypeRef, place: Usage): boolean {
  return place === "input" && type.kind !== "any" && node.get("plain").value === true;
}

function unresolved(node: SchemaNode, text: string, message: string): TypeRef {
  node.warn(message);
  return { kind: "unresolved", text };
}

function readRef(node: SchemaNode, ref: string, context: SchemaContext): TypeRef {
  const target = readReference(ref, context);
  if (target) return target;
  const fallback = node.get("type").text();
  const dangling = `The reference ${quoteJson(ref)} leads nowhere`;
  if (!isPrimitive(fallback)) return unresolved(node, ref, `${dangling}.`);
  node.warn(`${dangling}, so its type is ${fallback}.`);
  return { kind: fallback };
}

function readDiscriminator(node: SchemaNode, context: SchemaContext): Discriminator | undefined {
  const property = node.get("propertyName").text();
  if (property === undefined) return undefined;
  const mapping = node
    .get("mapping")
    .entries()
    .flatMap((entry) => {
      const target = readReference(entry.text() ?? "", context);
      if (!target) entry.warn(`The reference ${quoteJson(entry.value)} leads nowhere.`);
      return target?.kind === "named" ? [{ value: entry.key, typeId: target.id }] : [];
    });
  return { property, mapping };
}

function readUnion(node: SchemaNode, place: Usage, context: SchemaContext): TypeRef {
  if (place === "output" && context.collapsesOutputUnions) {
    const fallback = node.get("type").text();
    return { kind: isPrimitive(fallback) ? fallback : "any" };
  }
  const options = node.get("oneOf").items();
  const union = unionOf(options.map((option) => readTypeRef(option, place, context)));
  const discriminator = readDiscriminator(node.get("discriminator"), context);
  return union.kind === "union" && discriminator ? { ...union, discriminator } : union;
}

export function readTypeRef(node: SchemaNode, place: Usage, context: SchemaContext): TypeRef {
  const ref = node.get("$ref").text();
  if (ref !== undefined) return readRef(node, ref, context);
  if (node.get("oneOf").items().length > 0) return readUnion(node, place, context);

  const type = node.get("type").text();
  if (isPrimitive(type)) return { kind: type };
  if (type === undefined) return unresolved(node, "unknown", "No type is given.");
  if (type !== "array" && type !== "object") {
    return unresolved(node, type, `${quoteJson(type)} is not a type.`);
  }
  const kind = type === "array" ? "array" : "map";
  const items = node.get(kind === "array" ? "items" : "additionalProperties");
  if (kind === "map" && !items.exists) return { kind, items: { kind: "string" } };
  const itemType = readTypeRef(items, place, context);
  return { kind, items: itemType, ...(isPlain(items, itemType, place) && { plainItems: true }) };
}

const BUILT_IN = new Map<string, TypeRef>([
  ["pulumi.json#/Any", { kind: "any" }],
  ["pulumi.json#/Json", { kind: "any" }],
  ["pulumi.json#/Asset", { kind: "asset" }],
  ["pulumi.json#/Archive", { kind: "archive" }],
]);
const FRAGMENT = /^\/?(?:provider$|(types|resources)\/(.+))/s;
const PROVIDER_PREFIX = "pulumi:providers:";

function percentDecoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

function localRef(kind: string, token: string, context: SchemaContext): TypeRef | undefined {
  const id = (kind === "types" ? context.types : context.resources).get(token)?.name.id;
  return id === undefined ? undefined : { kind: kind === "types" ? "named" : "resource", id };
}

/** The other package's `moduleFormat` and overrides are unknown, so its module is the usual one. */
function externalRef(pkg: string, kind: string, token: string): ExternalRef | undefined {
  const target = kind === "types" ? "type" : "resource";
  if (token.startsWith(PROVIDER_PREFIX)) {
    return { kind: "external", package: pkg, target, module: "", name: "Provider" };
  }
  const { module, name } = splitId(idOfToken(token));
  if (!name) return undefined;
  return {
    kind: "external",
    package: pkg,
    target,
    module: moduleSegments(module).map(typeScriptIdentifier).join("."),
    name: typeScriptIdentifier(upperFirst(name)),
  };
}

/** The type that a `$ref` leads to, or undefined where it dangles. */
function readReference(ref: string, context: SchemaContext): TypeRef | undefined {
  const builtIn = BUILT_IN.get(ref);
  if (builtIn) return builtIn;
  const hash = ref.indexOf("#");
  const fragment = hash < 0 ? null : FRAGMENT.exec(ref.slice(hash + 1));
  if (!fragment) return undefined;
  // Another document's address ends in NAME/VERSION/schema.json.
  const pkg = hash === 0 ? context.packageName : ref.slice(0, hash).split("/").at(-3);
  if (!pkg) return undefined;
  const [, kind = "resources", encoded = PROVIDER_PREFIX + pkg] = fragment;
  const token = percentDecoded(encoded);
  const local = pkg === context.packageName ? localRef(kind, token, context) : undefined;
  return local ?? (hash === 0 ? undefined : externalRef(pkg, kind, token));
}
