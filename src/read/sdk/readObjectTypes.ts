import type { ObjectType } from "../../model/types";
import { collectInterfaces, type DeclaredInterface } from "./collectInterfaces";
import { createScope, idOfParts, type Scope } from "./createScope";
import { readFields } from "./readFields";
import { readNestedDefaults } from "./readNestedDefaults";
import { applyValueFacts } from "./readValueFacts";
import type { SdkContext } from "./sdkContext";

interface ObjectTypes {
  types: ObjectType[];
  /** Whether nested inputs go without the `Args` suffix; undefined where nothing shows it. */
  legacy: boolean | undefined;
}

type TypesById = Map<string, ObjectType>;

function typeFor(parts: string[], at: DeclaredInterface, scope: Scope, all: TypesById): ObjectType {
  const id = idOfParts(parts);
  const known = all.get(id);
  if (known) return known;
  const namespace = parts.slice(0, -1).join(".");
  const module = namespace.toLowerCase();
  const { description } = scope.context.describe(scope.file.docBefore(at.statement).text);
  const type: ObjectType = { kind: "object", id, module, name: parts.at(-1) ?? "", description };
  if (namespace !== module) type.namespace = namespace;
  all.set(id, type);
  return type;
}

function readInputs(context: SdkContext, all: TypesById): boolean | undefined {
  const file = context.parse("types/input.d.ts");
  if (!file) return undefined;
  const scope = createScope(file, context);
  const interfaces = collectInterfaces(file.body);
  const takesOutputs = ({ node }: DeclaredInterface): boolean =>
    file.text.slice(node.start, node.end).includes(": pulumi.Input<");
  const wrapping = [...interfaces.values()].filter(takesOutputs);
  const legacy = wrapping.some(({ node }) => !node.id.name.endsWith("Args"));

  /** A function's input type is declared twice: `Foo` is plain and `FooArgs` takes Outputs. */
  const hasSuffix = (name: string): boolean => {
    if (!name.endsWith("Args") || interfaces.has(`${name}Args`)) return false;
    const twin = interfaces.get(name.slice(0, -"Args".length));
    return !legacy || (twin !== undefined && !takesOutputs(twin));
  };
  const typeParts = (name: string): string[] =>
    (hasSuffix(name) ? name.slice(0, -"Args".length) : name).split(".");
  for (const name of interfaces.keys()) context.inputIds.set(name, idOfParts(typeParts(name)));

  const defaults = readNestedDefaults(context.parse("types/input.js"));
  for (const [name, declared] of interfaces) {
    if (interfaces.has(`${name}Args`) && hasSuffix(`${name}Args`)) continue;
    const fields = readFields(declared.node, scope, hasSuffix(name) || takesOutputs(declared));
    applyValueFacts(fields, defaults.get(name.toLowerCase()) ?? new Map());
    typeFor(typeParts(name), declared, scope, all).input = fields;
  }
  return wrapping.length > 0 ? legacy : undefined;
}

function readOutputs(context: SdkContext, all: TypesById): void {
  const file = context.parse("types/output.d.ts");
  if (!file) return;
  const scope = createScope(file, context);
  for (const declared of collectInterfaces(file.body).values()) {
    typeFor(declared.parts, declared, scope, all).output = readFields(declared.node, scope);
  }
}

/** Joins `types/input` and `types/output` into one type for each name, and fills `inputIds`. */
export function readObjectTypes(context: SdkContext): ObjectTypes {
  const all: TypesById = new Map();
  const legacy = readInputs(context, all);
  readOutputs(context, all);
  return { types: [...all.values()], legacy };
}
