import type { Difference } from "../../model/changes/change";
import type { Statement } from "../../model/changes/statements";
import { leavesOf, unionOf } from "../../model/typeGraph";
import type {
  Field,
  NamedType,
  ObjectType,
  Primitive,
  TypeRef,
  TypeTable,
} from "../../model/types";
import type { Context } from "../pair/evidence";
import type { Pairing } from "../pair/pairUp";
import { describeType, numberKindOf } from "./describeType";
import { finding } from "./finding";

/** How to read the types of a value and of the place that it goes to. */
interface Flow {
  from: TypeTable;
  to: TypeTable;
  integers: boolean;
  sameObject: (from: NamedType, to: NamedType) => boolean;
  sameResource: (from: string, to: string) => boolean;
}

function primitiveFits(value: Primitive, place: TypeRef["kind"], flow: Flow): boolean {
  if (value === "integer" && place === "number") return true;
  return value === place || (value === "number" && place === "integer" && !flow.integers);
}

const isUnknown = (type: TypeRef, types: TypeTable): boolean =>
  type.kind === "unresolved" || (type.kind === "named" && !types.has(type.id));

/** Whether every value of one type is a value of another. Fields and enum values are judged apart. */
function fits(value: TypeRef, place: TypeRef, flow: Flow): boolean {
  if (place.kind === "any" || isUnknown(value, flow.from) || isUnknown(place, flow.to)) return true;
  if (value.kind === "union") return value.options.every((option) => fits(option, place, flow));
  if (place.kind === "union") return place.options.some((option) => fits(value, option, flow));
  switch (value.kind) {
    case "array":
    case "map":
      return place.kind === value.kind && fits(value.items, place.items, flow);
    case "named": {
      const from = flow.from.get(value.id);
      const to = place.kind === "named" ? flow.to.get(place.id) : undefined;
      if (from?.kind !== "enum") return !!from && !!to && flow.sameObject(from, to);
      return primitiveFits(from.base, to?.kind === "enum" ? to.base : place.kind, flow);
    }
    case "resource":
      return place.kind === "resource" && flow.sameResource(value.id, place.id);
    case "external":
      return (
        place.kind === "external" &&
        place.package === value.package &&
        place.module === value.module &&
        place.name === value.name
      );
    case "archive":
      return place.kind === "archive" || place.kind === "asset";
    case "any":
    case "asset":
    case "unresolved":
      return place.kind === value.kind;
    default:
      return primitiveFits(value.kind, place.kind, flow);
  }
}

const isForeignObject = (type: TypeRef): boolean =>
  leavesOf(type).every((leaf) => leaf.kind === "external" && leaf.target === "type");

/** Drops a resource from a union with a string. aws has such unions in TypeScript alone. */
function withoutResourceOptions(type: TypeRef): TypeRef {
  if ("items" in type) return { ...type, items: withoutResourceOptions(type.items) };
  if (type.kind !== "union" || !type.options.some(({ kind }) => kind === "string")) return type;
  return unionOf(type.options.filter(({ kind }) => kind !== "resource"));
}

/** An input may widen. An output may not change at all: code that reads it is typed by it. */
export function compareTypes(
  fields: [before: Field, after: Field],
  options: Pairing<ObjectType, unknown>,
  context: Context,
): Difference | undefined {
  const [before, after] = fields.map(({ type }) =>
    context.onlyTypeScript ? withoutResourceOptions(type) : type,
  ) as [TypeRef, TypeRef];
  const { oldTypes, newTypes, knows, renamedResources } = context;
  const successors = new Map<NamedType, NamedType>(options.pairs.map((p) => [p.before, p.after]));
  const successorOf = (id: string): string => renamedResources.get(id) ?? id;
  const widens = fits(before, after, {
    from: oldTypes,
    to: newTypes,
    integers: knows.integers,
    sameObject: (old, next) => successors.get(old) === next,
    sameResource: (old, next) => successorOf(old) === next,
  });
  const narrows = fits(after, before, {
    from: newTypes,
    to: oldTypes,
    integers: knows.integers,
    sameObject: (next, old) => successors.get(old) === next,
    sameResource: (next, old) => successorOf(old) === next,
  });
  if (widens && narrows) return undefined;

  const was = describeType(before, oldTypes, context);
  const is = describeType(after, newTypes, context);
  const isSafe = widens && context.side === "input";
  const isForeign =
    !isSafe && before.kind === after.kind && isForeignObject(before) && isForeignObject(after);
  const namesOf = (types: ObjectType[]): string[] => types.map(({ name }) => name);
  const says: Statement =
    was === is
      ? {
          what: "unionChanged",
          lost: namesOf(options.removed),
          gained: namesOf(options.added),
          isForeign,
        }
      : {
          what: "typeChanged",
          from: was,
          to: is,
          numberIs: numberKindOf(fields, context),
          widens,
          isForeign,
        };
  return finding(isSafe ? "safe" : isForeign ? "risky" : "breaking", says, was, is);
}
