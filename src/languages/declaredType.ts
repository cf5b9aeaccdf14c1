import { isKnown } from "../model/rules/rules";
import type { ExternalRef, Field, NamedType, Side, TypeRef } from "../model/types";
import type { Lexicon } from "../program/print/Lexicon";
import { objectTypeName } from "./names";
import { typeText, type TypeTextContext } from "./typeText";

export interface TypeSpelling extends TypeTextContext {
  /** Which of an input type's two names to use, where it has a class and a plain form. */
  objectForm?: "class" | "plain" | "either";
}

/** How one language's SDK writes types. Names arrive as dotted paths, or as their segments. */
export interface TypeNotation {
  lexicon: Lexicon;
  /** Takes two or more options. */
  union: (options: string[]) => string;
  array: (items: string) => string;
  map: (items: string) => string;
  input: (type: string) => string;
  assetModule: string;
  /** A name that may be declared later than its use. */
  reference: (name: string) => string;
  named: (type: NamedType, name: string, spelling: TypeSpelling) => string;
  external: (type: ExternalRef, side: Side) => string[];
  hasLiteralTypes: boolean;
}

function union(options: string[], syntax: TypeNotation): string {
  const distinct = [...new Set(options)];
  return distinct.length > 1 ? syntax.union(distinct) : distinct.join();
}

function bareType(type: TypeRef, spelling: TypeSpelling, syntax: TypeNotation): string {
  switch (type.kind) {
    case "asset":
    case "archive": {
      const names = type.kind === "asset" ? ["Asset", "Archive"] : ["Archive"];
      return union(
        names.map((name) => `${syntax.assetModule}.${name}`),
        syntax,
      );
    }
    case "array":
    case "map":
      return syntax[type.kind](wrappedType(type.items, type.plainItems, spelling, syntax));
    case "union":
      return union(
        type.options.map((option) => bareType(option, spelling, syntax)),
        syntax,
      );
    case "named": {
      const named = spelling.types.get(type.id);
      if (!named) return bareType({ kind: "any" }, spelling, syntax);
      const name = named.kind === "enum" ? named.name : objectTypeName(named, spelling);
      return syntax.named(named, name, spelling);
    }
    case "resource":
      return syntax.reference(syntax.lexicon.dotted(...type.id.split(".")));
    case "external":
      return syntax.reference(syntax.lexicon.dotted(...syntax.external(type, spelling.side)));
    case "unresolved":
      return bareType({ kind: "any" }, spelling, syntax);
    default:
      return typeText(type, spelling);
  }
}

function wrappedType(
  type: TypeRef,
  plain: true | undefined,
  spelling: TypeSpelling,
  syntax: TypeNotation,
): string {
  return asInput(bareType(type, spelling, syntax), plain ?? type.kind === "any", spelling, syntax);
}

function asInput(
  text: string,
  plain: boolean,
  spelling: TypeSpelling,
  syntax: TypeNotation,
): string {
  if (plain || spelling.side === "output" || spelling.inFunction) return text;
  return syntax.input(text);
}

export type TypedValue = Pick<Field, "type" | "plain" | "constant" | "rules">;

/** A field's type as its SDK spells it, with every `pulumi.Input`, but not its optionality. */
export function declaredType(
  field: TypedValue,
  spelling: TypeSpelling,
  syntax: TypeNotation,
): string {
  if (typeof field.constant === "string" && syntax.hasLiteralTypes) {
    return asInput(syntax.lexicon.literal(field.constant), field.plain ?? false, spelling, syntax);
  }
  const knowsIntegers = spelling.knowsIntegers || isKnown(field.rules, "integer");
  return wrappedType(field.type, field.plain, { ...spelling, knowsIntegers }, syntax);
}
