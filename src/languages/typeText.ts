import { qualify } from "../model/ids";
import type { Language } from "../model/language";
import type { TypeRef, TypeTable } from "../model/types";
import { objectTypeName } from "./names";
import { NAMING, type TypePosition } from "./naming";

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

export interface TypeTextContext extends TypePosition {
  language: Language;
  types: TypeTable;
  /** Whether the source tells integers from other numbers. */
  knowsIntegers: boolean;
}

/** A type as a reader of one language expects it, without `Input` and `Output` wrappers. */
export function typeText(type: TypeRef, context: TypeTextContext): string {
  const { typeWords, arrayOf, mapOf } = NAMING[context.language];
  switch (type.kind) {
    case "string":
    case "boolean":
    case "integer":
    case "any":
      return typeWords[type.kind];
    case "number":
      return context.knowsIntegers ? typeWords.number : typeWords.anyNumber;
    case "asset":
      return "Asset | Archive";
    case "archive":
      return "Archive";
    case "array":
      return arrayOf(typeText(type.items, context));
    case "map":
      return mapOf(typeText(type.items, context));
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
