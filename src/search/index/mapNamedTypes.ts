import type { TypeRef } from "../../model/types";

/** Copies a type, replacing its named types from left to right. */
export function mapNamedTypes(type: TypeRef, replace: (id: string) => TypeRef): TypeRef {
  switch (type.kind) {
    case "named":
      return replace(type.id);
    case "array":
    case "map":
      return { kind: type.kind, items: mapNamedTypes(type.items, replace) };
    case "union":
      return { kind: "union", options: type.options.map((each) => mapNamedTypes(each, replace)) };
    default:
      return type;
  }
}
