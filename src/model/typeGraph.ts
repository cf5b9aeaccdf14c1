import type { Member } from "./member";
import { byId } from "./text";
import type { EnumType, NamedType, ObjectType, TypeRef, TypeTable } from "./types";

/** What a type holds once lists, maps and unions are looked through. */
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
  const reached = new Set(roots.flatMap((root) => namedTypesIn(root, types)));
  // A Set's iterator also visits what is added meanwhile, so this needs no recursion.
  for (const type of reached) {
    if (type.kind === "enum") continue;
    for (const field of [...(type.input ?? []), ...(type.output ?? [])]) {
      for (const next of namedTypesIn(field.type, types)) reached.add(next);
    }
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
