import { objectTypeName, qualify, type Naming } from "./names";
import type { TypeRef, TypeTable } from "./types";

function distinct(texts: string[]): string[] {
  return [...new Set(texts)];
}

/** The language-neutral form of machine output: `array<object>`. An enum is its base type. */
export function neutralTypeText(type: TypeRef, types: TypeTable): string {
  switch (type.kind) {
    case "array":
    case "map":
      return `${type.kind}<${neutralTypeText(type.items, types)}>`;
    case "union":
      return distinct(type.options.map((option) => neutralTypeText(option, types))).join("|");
    case "named": {
      const named = types.get(type.id);
      if (!named) return "unresolved";
      return named.kind === "enum" ? named.base : "object";
    }
    default:
      return type.kind;
  }
}

export interface TypeTextContext extends Naming {
  types: TypeTable;
  /** Whether the source tells integers from other numbers. */
  knowsIntegers: boolean;
}

/** A type as a reader of one language expects it, without `Input` and `Output` wrappers. */
export function typeText(type: TypeRef, context: TypeTextContext): string {
  const python = context.language === "python";
  switch (type.kind) {
    case "string":
      return python ? "str" : "string";
    case "boolean":
      return python ? "bool" : "boolean";
    case "integer":
      return python ? "int" : "number";
    case "number":
      if (!python) return "number";
      return context.knowsIntegers ? "float" : "int | float";
    case "any":
      return python ? "Any" : "any";
    case "asset":
      return "Asset | Archive";
    case "archive":
      return "Archive";
    case "array": {
      const items = typeText(type.items, context);
      if (python) return `Sequence[${items}]`;
      return items.includes(" | ") ? `(${items})[]` : `${items}[]`;
    }
    case "map": {
      const items = typeText(type.items, context);
      return python ? `Mapping[str, ${items}]` : `Record<string, ${items}>`;
    }
    case "union":
      return distinct(type.options.map((option) => typeText(option, context))).join(" | ");
    case "named": {
      const named = context.types.get(type.id);
      if (!named) return type.id;
      return named.kind === "enum" ? named.name : objectTypeName(named, context);
    }
    case "resource":
      return type.id;
    case "external":
      return `${type.package}.${qualify(type.module, type.name)}`;
    case "unresolved":
      return type.text;
  }
}
