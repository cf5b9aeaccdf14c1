import type { Member } from "./member";
import { byId } from "./words/text";
import type { EnumType, NamedType, ObjectType, TypeRef, TypeTable } from "./types";

/** The types that a type holds, looking through lists, maps and unions. */
export function leavesOf(type: TypeRef): TypeRef[] {
  if (type.kind === "array" || type.kind === "map") return leavesOf(type.items);
  return type.kind === "union" ? type.options.flatMap(leavesOf) : [type];
}

function namedTypesIn(type: TypeRef, types: TypeTable): NamedType[] {
  const found: NamedType[] = [];
  for (const leaf of leavesOf(type)) {
    const named = leaf.kind === "named" ? types.get(leaf.id) : undefined;
    if (named && !found.includes(named)) found.push(named);
  }
  return found;
}

/** The object types whose fields continue a path. There are several only in a union. */
export function objectsIn(type: TypeRef, types: TypeTable): ObjectType[] {
  return namedTypesIn(type, types).filter((named) => named.kind === "object");
}

export function enumsIn(type: TypeRef, types: TypeTable): EnumType[] {
  return namedTypesIn(type, types).filter((named) => named.kind === "enum");
}

/** Every type that a member mentions itself, its methods and config included. */
export function typeRefsOf(member: Member): TypeRef[] {
  return [
    ...[...member.inputs, ...member.outputs, ...(member.config ?? [])].map((field) => field.type),
    ...(member.returns ? [member.returns] : []),
    ...(member.methods ?? []).flatMap(typeRefsOf),
  ];
}

/** Every named type that the roots lead to on either side, sorted by id. */
export function reachableTypes(roots: readonly TypeRef[], types: TypeTable): NamedType[] {
  const reached = new Set<NamedType>();
  const reach = (type: TypeRef): void => {
    if (type.kind === "array" || type.kind === "map") reach(type.items);
    else if (type.kind === "union") type.options.forEach(reach);
    const named = type.kind === "named" ? types.get(type.id) : undefined;
    if (named) reached.add(named);
  };
  roots.forEach(reach);
  // A Set's iterator also visits what is added meanwhile, so this needs no recursion.
  for (const type of reached) {
    if (type.kind === "enum") continue;
    for (const field of type.input ?? []) reach(field.type);
    for (const field of type.output ?? []) reach(field.type);
  }
  return [...reached].sort(byId);
}

/** Flattens and de-duplicates the options; a single one stands for itself. */
export function unionOf(options: readonly TypeRef[]): TypeRef {
  const flat = options.flatMap((option) => (option.kind === "union" ? option.options : [option]));
  const distinct = [...new Map(flat.map((option) => [JSON.stringify(option), option])).values()];
  const [first] = distinct;
  return first && distinct.length === 1 ? first : { kind: "union", options: distinct };
}

/** Copies a type, replacing the id of each named type from left to right. */
export function mapTypeIds(type: TypeRef, replace: (id: string) => string): TypeRef {
  switch (type.kind) {
    case "named":
      return { kind: "named", id: replace(type.id) };
    case "array":
    case "map":
      return { ...type, items: mapTypeIds(type.items, replace) };
    case "union":
      return { ...type, options: type.options.map((option) => mapTypeIds(option, replace)) };
    default:
      return type;
  }
}

const NO_IDS: readonly string[] = [];

/** The ids of the named types that a type holds, from left to right. */
export function typeIdsIn(type: TypeRef): readonly string[] {
  if (type.kind === "named") return [type.id];
  if (type.kind === "array" || type.kind === "map") return typeIdsIn(type.items);
  return type.kind === "union" ? type.options.flatMap(typeIdsIn) : NO_IDS;
}
