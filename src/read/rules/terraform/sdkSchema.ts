import { fieldOf, isA, isPlain, itemsOf, UNKNOWN, type Struct, type Value } from "../go/values";
import {
  Allowance,
  byName,
  isDeprecated,
  markUnknown,
  RULE_NAMES,
  scalarsOf,
  setBound,
  setFlag,
  setOrigin,
  settled,
  setValues,
  VALUE_RULES,
  type Attribute,
  type AttributeRules,
} from "./declared";

// The meaning of terraform-plugin-sdk's `schema.Resource` and `schema.Schema`.

export function isSdkStruct(value: Value, name: string): value is Struct {
  return isA(value, "struct") && value.type.endsWith(`/helper/schema.${name}`);
}

function readValidator(rules: AttributeRules, validator: Value): void {
  if (validator === null) return;
  if (!isA(validator, "foreign") || !validator.from.endsWith("/helper/validation")) {
    return markUnknown(rules, VALUE_RULES);
  }
  const { name, args = [] } = validator;
  const [first, second] = args;
  if (/^(All|AllDiag|ToDiagFunc)$/.test(name)) args.forEach((arg) => readValidator(rules, arg));
  else if (/^Any/.test(name)) markUnknown(rules, VALUE_RULES);
  else if (/^(String|Int)InSlice$/.test(name)) setValues(rules, first, Boolean(second));
  else if (/^(Int|Float)(Between|AtLeast|AtMost)$/.test(name)) {
    setBound(rules, name.endsWith("AtMost") ? "max" : "min", first);
    if (name.endsWith("Between")) setBound(rules, "max", second);
  }
}

export function typeNameOf(schema: Value): string | undefined {
  const type = fieldOf(schema, "Type");
  return isA(type, "foreign") ? type.name : undefined;
}

function readValue(rules: AttributeRules, schema: Value): void {
  const type = typeNameOf(schema);
  setFlag(rules, "integer", type === undefined ? UNKNOWN : type === "TypeInt");
  // A map's validator sees the whole map, so it lists no values.
  if (type === "TypeMap") return;
  readValidator(rules, fieldOf(schema, "ValidateFunc"));
  readValidator(rules, fieldOf(schema, "ValidateDiagFunc"));
}

const RELATION_FIELDS = [
  ["conflictsWith", "ConflictsWith"],
  ["exactlyOneOf", "ExactlyOneOf"],
  ["atLeastOneOf", "AtLeastOneOf"],
  ["requiredWith", "RequiredWith"],
] as const;

function readRules(schema: Struct): AttributeRules {
  const rules: AttributeRules = {};
  const field = (name: string): Value => fieldOf(schema, name);
  setOrigin(rules, field("Computed"), field("Optional"));
  // The SDK gives a list's ForceNew to items that are scalars, and never to a block's fields.
  setFlag(rules, "replaces", field("ForceNew"));
  setFlag(rules, "secret", field("Sensitive"));
  if (isDeprecated(schema, "Deprecated")) rules.deprecated = true;

  const fallback = field("Default");
  if (!isPlain(fallback) || field("DefaultFunc") !== null) markUnknown(rules, ["default"]);
  else if (fallback !== null) rules.default = fallback;

  readValue(rules, schema);
  const items = field("Elem");
  if (isSdkStruct(items, "Schema")) readValue(rules, items);
  else if (isA(items, "unknown")) markUnknown(rules, ["integer", ...VALUE_RULES]);
  // Zero means no limit.
  if (field("MinItems")) setBound(rules, "minItems", field("MinItems"));
  if (field("MaxItems")) setBound(rules, "maxItems", field("MaxItems"));

  for (const [relation, name] of RELATION_FIELDS) {
    const paths = scalarsOf(itemsOf(field(name)))?.map((p) => String(p).replace(/\.0\b/g, ""));
    if (!paths) markUnknown(rules, [relation]);
    else if (paths.length > 0) rules[relation] = [...new Set(paths)];
  }
  return settled(rules);
}

/** Gives the result of a `SchemaFunc`. */
type Call = (closure: Value) => Value;

/** An attribute beside the `schema.Schema` that declares it. */
export interface Declared {
  attribute: Attribute;
  schema: Value;
  /** Those of a block. */
  inner: Declared[];
}

function readBlock(resource: Value, call: Call, allowance: Allowance, depth: number): Declared[] {
  const table = fieldOf(resource, "Schema") ?? call(fieldOf(resource, "SchemaFunc"));
  const block: Declared[] = [];
  for (const [name, schema] of isA(table, "table") ? table.entries : []) {
    if (typeof name !== "string") continue;
    if (!isSdkStruct(schema, "Schema") || !allowance.admits(depth)) {
      block.push({ attribute: { name, rules: { unknown: [...RULE_NAMES] } }, schema, inner: [] });
      continue;
    }
    const attribute: Attribute = { name, rules: readRules(schema) };
    const items = fieldOf(schema, "Elem");
    const isBlock = isSdkStruct(items, "Resource");
    const inner = isBlock ? readBlock(items, call, allowance, depth + 1) : [];
    if (isBlock) attribute.attributes = inner.map((one) => one.attribute);
    block.push({ attribute, schema, inner });
  }
  return block.sort((a, b) => byName(a.attribute, b.attribute));
}

export function readSdkSchema(resource: Value, call: Call): Declared[] {
  return readBlock(resource, call, new Allowance(), 0);
}
