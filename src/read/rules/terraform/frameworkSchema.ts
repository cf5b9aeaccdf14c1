import {
  fieldOf,
  isA,
  isPlain,
  itemsOf,
  type Foreign,
  type Struct,
  type Value,
} from "../go/values";
import {
  addReplacement,
  Allowance,
  attributeAt,
  byName,
  isDeprecated,
  markUnknown,
  RELATIONS,
  RULE_NAMES,
  setBound,
  setFlag,
  setOrigin,
  settled,
  setValues,
  VALUE_RULES,
  type Attribute,
  type AttributeRules,
} from "./declared";

// The meaning of terraform-plugin-framework's attributes, blocks, validators and plan modifiers.

function isFrameworkCall(value: Value): value is Foreign & { args: Value[] } {
  return (
    isA(value, "foreign") &&
    value.args !== undefined &&
    value.from.includes("/terraform-plugin-framework")
  );
}

/** The names along `path.MatchRelative().AtParent().AtName("size")`, from an attribute's own. */
function pathOf(expression: Value | undefined, own: string[]): string[] | undefined {
  if (expression === undefined || !isFrameworkCall(expression)) return undefined;
  const [name] = expression.args;
  const before = pathOf(expression.receiver, own);
  switch (expression.name) {
    case "MatchRoot":
      return typeof name === "string" ? [name] : undefined;
    case "MatchRelative":
      return own;
    case "AtName":
      return before && typeof name === "string" ? [...before, name] : undefined;
    case "AtParent":
      return before?.slice(0, -1);
    default:
      return before && /^At(Any)?(List|Set|Map)/.test(expression.name)
        ? [...before, ITEM]
        : undefined;
  }
}

/** A step into a list, a set or a map, which a relative path counts and our paths leave out. */
const ITEM = "";

function pathsOf(expressions: Value[], own: string[]): string[] | undefined {
  const paths = expressions.map((expression) => pathOf(expression, own));
  if (!paths.every((path) => path !== undefined)) return undefined;
  return paths.map((path) => path.filter((name) => name !== ITEM).join("."));
}

type Relation = (typeof RELATIONS)[number];

const RELATION_VALIDATORS = new Map<string, Relation>([
  ["ConflictsWith", "conflictsWith"],
  ["Conflicting", "conflictsWith"],
  ["ExactlyOneOf", "exactlyOneOf"],
  ["AtLeastOneOf", "atLeastOneOf"],
  ["AlsoRequires", "requiredWith"],
  ["RequiredTogether", "requiredWith"],
]);

/** A group counts the attribute itself, and the other relations do not. */
function relate(rules: AttributeRules, relation: Relation, own: string, paths?: string[]): void {
  const isGroup = relation.endsWith("OneOf");
  // Two groups of one kind cannot be told as one list.
  if (!paths || (isGroup && rules[relation])) return markUnknown(rules, [relation]);
  const others = paths.filter((path) => path !== own);
  rules[relation] = [
    ...new Set([...(rules[relation] ?? []), ...(isGroup ? [own] : []), ...others]),
  ];
}

function readValidator(rules: AttributeRules, validator: Value, own: string[]): void {
  if (!isFrameworkCall(validator)) return markUnknown(rules, VALUE_RULES);
  const { name, args } = validator;
  const relation = RELATION_VALIDATORS.get(name);
  const bounds = /^(Size)?(Between|AtLeast|AtMost)$/.exec(name);
  if (relation) relate(rules, relation, own.filter(Boolean).join("."), pathsOf(args, own));
  else if (/^(All|Value\w+Are)$/.test(name)) args.forEach((arg) => readValidator(rules, arg, own));
  else if (/^Any/.test(name)) markUnknown(rules, VALUE_RULES);
  else if (/^OneOf/.test(name)) setValues(rules, { kind: "slice", items: args }, name !== "OneOf");
  else if (bounds) {
    const [min, max] = bounds[1] ? (["minItems", "maxItems"] as const) : (["min", "max"] as const);
    setBound(rules, bounds[2] === "AtMost" ? max : min, args[0]);
    if (bounds[2] === "Between") setBound(rules, max, args[1]);
  }
}

/** What reading one member's schema needs throughout. */
interface Reading {
  allowance: Allowance;
  /** Whether a plan modifier of the provider's own can replace. Nothing if its code is not there. */
  canReplace: (modifier: Struct) => boolean | undefined;
}

function readPlanModifiers(rules: AttributeRules, modifiers: Value, reading: Reading): void {
  for (const modifier of itemsOf(modifiers) ?? [modifiers]) {
    const name = isFrameworkCall(modifier) ? modifier.name : "";
    const canReplace = isA(modifier, "struct") ? reading.canReplace(modifier) : undefined;
    if (/^RequiresReplace(IfConfigured)?$/.test(name)) addReplacement(rules, "always");
    else if (name === "RequiresReplaceIf" || canReplace) addReplacement(rules, "sometimes");
    else if (!name.startsWith("Use") && canReplace === undefined) markUnknown(rules, ["replaces"]);
  }
}

function readRules(
  attribute: Struct,
  own: string[],
  inherited: AttributeRules,
  reading: Reading,
): AttributeRules {
  const rules: AttributeRules = {};
  const field = (name: string): Value => fieldOf(attribute, name);
  setOrigin(rules, field("Computed"), field("Optional"));
  setFlag(rules, "secret", field("Sensitive"));
  const items = field("ElementType");
  const type = isA(items, "foreign") ? `.${items.name}` : attribute.type;
  setFlag(rules, "integer", /\.Int(32|64)(Attribute|Type)$/.test(type));

  // Unlike the older SDK's ForceNew, a plan modifier sees any change beneath its attribute.
  if (inherited.replaces) rules.replaces = true;
  else if (inherited.replacesWhen) rules.replacesWhen = "sometimes";
  if (inherited.unknown?.includes("replaces")) markUnknown(rules, ["replaces"]);
  readPlanModifiers(rules, field("PlanModifiers"), reading);
  if (isDeprecated(attribute, "DeprecationMessage")) rules.deprecated = true;

  const fallback = field("Default");
  if (fallback !== null) {
    const [value] = isFrameworkCall(fallback) ? fallback.args : [];
    if (isPlain(value) && value !== null) rules.default = value;
    else markUnknown(rules, ["default"]);
    // A default needs Computed, which then does not mean that the provider chooses.
    if (rules.default !== undefined) delete rules.providerSets;
  }
  const validators = field("Validators");
  for (const one of itemsOf(validators) ?? [validators]) readValidator(rules, one, own);
  return settled(rules);
}

function readObject(
  object: Value,
  path: string[],
  inherited: AttributeRules,
  reading: Reading,
): Attribute[] {
  const entries = [fieldOf(object, "Attributes"), fieldOf(object, "Blocks")].flatMap((table) =>
    isA(table, "table") ? [...table.entries] : [],
  );
  return entries
    .map(([key, declared]): Attribute => {
      const name = String(key);
      const isRead = isA(declared, "struct") && declared.type.includes("-plugin-framework/");
      if (!isRead || !reading.allowance.admits(path.length)) {
        return { name, rules: { unknown: [...RULE_NAMES] } };
      }
      const rules = readRules(declared, [...path, name], inherited, reading);
      if (!declared.type.includes("Nested")) return { name, rules };
      const item = fieldOf(declared, "NestedObject");
      const beneath = { ...rules };
      if (item !== null) readPlanModifiers(beneath, fieldOf(item, "PlanModifiers"), reading);
      const inner = item === null ? [...path, name] : [...path, name, ITEM];
      return { name, rules, attributes: readObject(item ?? declared, inner, beneath, reading) };
    })
    .sort(byName);
}

/** `validators` are those of the member as a whole, from its `ConfigValidators`. */
export function readFrameworkSchema(
  schema: Value,
  validators: Value[],
  canReplace: Reading["canReplace"],
): Attribute[] {
  const attributes = readObject(schema, [], {}, { allowance: new Allowance(), canReplace });
  for (const validator of validators.filter(isFrameworkCall)) {
    const [relation, paths] = [
      RELATION_VALIDATORS.get(validator.name),
      pathsOf(validator.args, []),
    ];
    for (const path of paths ?? []) {
      const attribute = attributeAt(attributes, path);
      if (attribute && relation) relate(attribute.rules, relation, path, paths);
    }
  }
  return attributes;
}
