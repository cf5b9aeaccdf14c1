import { leavesOf } from "../../model/typeGraph";
import type { Field, Side, TypeRef } from "../../model/types";
import { byName } from "../../model/words/text";
import type { PieceScope } from "./PartReading";
import { type Annotation, literalOf, readAnnotation } from "./readAnnotation";
import { bracketed, declaredName, type Statement, stringsIn } from "./statements";

/** The message of `warnings.warn("…", DeprecationWarning)`, if the code is that. */
function warningOf({ code }: Statement): string | undefined {
  return code.startsWith("warnings.warn(") ? stringsIn(code)[0]?.trim() : undefined;
}

/** Generators have marked a deprecation with a decorator, and with a warning in the body. */
export function deprecationOf({
  decorators,
  body,
}: Pick<Statement, "decorators" | "body">): string | undefined {
  const decorator = decorators.find((each) => each.startsWith("@_utilities.deprecated("));
  return decorator
    ? stringsIn(decorator)[0]?.trim()
    : body.map(warningOf).find((message) => message !== undefined);
}

export function toField(
  name: string,
  { type, isWrapped, constant }: Annotation,
  isRequired: boolean,
  marksPlain: boolean,
): Field {
  const field: Field = { name, type };
  if (isRequired) field.required = true;
  if (marksPlain && !isWrapped && type.kind !== "any") field.plain = true;
  if (constant !== undefined) field.constant = constant;
  return field;
}

export function describeField(
  field: Field,
  docstring: string | undefined,
  { reading }: PieceScope,
): Field {
  const { description, facts } = reading.version.describe(docstring);
  if (description) field.description = description;
  if (facts) field.facts = facts;
  return field;
}

/** What follows a function's `->`. */
export const resultOf = ({ code }: Statement): string =>
  /->\s*([^]*):$/.exec(bracketed(code).rest)?.[1] ?? "None";

/** The fields of a class by their Python names. Each has a getter, which gives the schema's name. */
export function readGetters(
  declared: Statement,
  scope: PieceScope,
  marksPlain = false,
): Map<string, Field> {
  const fields = new Map<string, Field>();
  for (const method of declared.body) {
    const getter = method.decorators.find((each) => each.startsWith("@pulumi.getter"));
    const python = getter && declaredName(method, "def");
    if (!python) continue;
    const annotation = readAnnotation(resultOf(method), scope, marksPlain);
    const field = toField(
      stringsIn(getter)[0] ?? python,
      annotation,
      annotation.optionals === 0,
      marksPlain,
    );
    const deprecated = deprecationOf(method);
    if (deprecated !== undefined) field.deprecated = deprecated;
    fields.set(python, describeField(field, method.doc, scope));
  }
  return fields;
}

/** Reads `5`, `_utilities.get_env('A', 'B')` or `(_utilities.get_env_int('A') or 5)`. */
export function applyDefault(field: Field, written: string): void {
  const code = /^\(([^]*)\)$/.exec(written)?.[1]?.trim() ?? written;
  const variables = code.startsWith("_utilities.get_env") ? bracketed(code) : undefined;
  if (variables) field.environment = variables.items.flatMap(stringsIn);
  const value = literalOf(variables ? variables.rest.replace(/^\s*or\s+/, "") : code);
  if (value !== undefined) field.default = value;
}

const CONDITION = /^if (\w+) is (not )?None(?: and not opts\.urn)?:$/;
/** The generators' three ways to store a field. */
const STORE =
  /^(?:__props__\.__dict__\["(\w+)"\] = ([^]*)|(?:pulumi\.set\(\s*__self__,|_setter\()\s*"(\w+)",\s*([^]*?),?\s*\))$/;
const CONSTRUCTORS = new Set<string | undefined>(["__init__", "_configure", "_internal_init"]);

/** Adds what a class's constructor does to its fields: defaults, constants, secrets and warnings. */
export function applyConstructor(
  declared: Statement,
  fields: ReadonlyMap<string, Field>,
  side: Side,
): void {
  function visit({ code, body, decorators }: Statement): void {
    const [, tested, isGiven] = CONDITION.exec(code) ?? [];
    // A keyword that the constructor has taken gains an underscore.
    const field = tested && (fields.get(tested) ?? fields.get(tested.replace(/_$/, "")));
    if (field && isGiven) {
      const deprecated = deprecationOf({ decorators, body });
      if (deprecated !== undefined) field.deprecated ??= deprecated;
    } else if (field && side === "input" && body[0]?.code.startsWith(`${tested} = `)) {
      applyDefault(field, body[0].code.slice(`${tested} = `.length));
    }
    const stored = body.length === 0 ? STORE.exec(code) : null;
    const [target, value = ""] = [
      fields.get(stored?.[1] ?? stored?.[3] ?? ""),
      stored?.[2] ?? stored?.[4],
    ];
    const constant = literalOf(value);
    if (target && constant !== undefined) target.constant = constant;
    if (target && value.includes("pulumi.Output.secret(")) target.secret = true;
    // The generator's conditions nest twice at most.
    if (code === "if opts.id is None:") body.forEach(visit);
    else if (field) for (const inner of body) visit({ ...inner, body: [] });
  }
  for (const method of declared.body)
    if (CONSTRUCTORS.has(declaredName(method, "def"))) method.body.forEach(visit);
}

export const sorted = (fields: ReadonlyMap<string, Field>): Field[] =>
  [...fields.values()].sort(byName);

export function readClassFields(
  declared: Statement,
  scope: PieceScope,
  side: Side,
  marksPlain = false,
): Field[] {
  const fields = readGetters(declared, scope, marksPlain);
  applyConstructor(declared, fields, side);
  return sorted(fields);
}

/** What the generator writes on one side only holds for the field of that name on the other. */
export function shareFacts(from: readonly Field[] = [], to: readonly Field[] = []): void {
  for (const { name, type, deprecated, constant } of from) {
    const isUnion = leavesOf(type).length > 1;
    const twin =
      (isUnion || (deprecated ?? constant) !== undefined) &&
      to.find((field) => field.name === name);
    if (!twin) continue;
    if (deprecated !== undefined) twin.deprecated ??= deprecated;
    if (constant !== undefined) twin.constant ??= constant;
    if (isUnion) twin.type = withUnions(twin.type, type);
  }
}

/** Python declares a union among outputs as `Any`. */
function withUnions(output: TypeRef, input: TypeRef): TypeRef {
  if (output.kind === "any" && input.kind === "union") return input;
  return "items" in output && "items" in input
    ? { ...output, items: withUnions(output.items, input.items) }
    : output;
}
