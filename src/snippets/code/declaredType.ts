import { moduleName, objectTypeName } from "../../languages/names";
import { NAMING } from "../../languages/naming";
import { typeText, type TypeTextContext } from "../../languages/typeText";
import { moduleSegments } from "../../model/ids";
import type { Language } from "../../model/language";
import type { ExternalRef, Field, NamedType, Side, TypeRef } from "../../model/types";
import { dotted, identifier, literal } from "./literals";

export interface TypeSpelling extends TypeTextContext {
  /** Which of an input type's two Python names to use. */
  pythonForm?: "class" | "dict" | "either";
}

/** How one language's SDK writes types. Names arrive as dotted paths, or as their segments. */
interface TypeSyntax {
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

const TYPE_SYNTAX: Record<Language, TypeSyntax> = {
  typescript: {
    union: (options) => options.join(" | "),
    array: (items) =>
      items.includes(" | ") && !items.startsWith("pulumi.Input<") ? `(${items})[]` : `${items}[]`,
    map: (items) => `{ [key: string]: ${items} }`,
    input: (type) => `pulumi.Input<${type}>`,
    assetModule: "pulumi.asset",
    reference: (name) => name,
    named(type, name, { side, language }) {
      const root = type.kind === "enum" ? "enums" : `${side}s`;
      return dotted([root, ...moduleSegments(moduleName(type, "typescript")), name], language);
    },
    external: (type, side) => [
      type.package,
      ...(type.target === "type" ? ["types", side] : []),
      ...moduleSegments(type.module),
      type.name,
    ],
    hasLiteralTypes: true,
  },
  python: {
    union: (options) => `Union[${options.join(", ")}]`,
    array: NAMING.python.arrayOf,
    map: NAMING.python.mapOf,
    input: (type) => `pulumi.Input[${type}]`,
    assetModule: "pulumi",
    reference: (name) => `'${name}'`,
    named(type, name, { side, pythonForm, language }) {
      const bare = identifier(name, language);
      if (type.kind === "enum") return `'${bare}'`;
      if (side === "output") return `'outputs.${bare}'`;
      if (pythonForm === "either") return `Union['${bare}', '${bare}Dict']`;
      return pythonForm === "dict" ? `'${bare}Dict'` : `'${bare}'`;
    },
    external: (type) => [
      `pulumi_${type.package}`,
      ...moduleSegments(moduleName(type, "python")),
      type.name,
    ],
    hasLiteralTypes: false,
  },
};

function union(options: string[], syntax: TypeSyntax): string {
  const distinct = [...new Set(options)];
  return distinct.length > 1 ? syntax.union(distinct) : distinct.join();
}

function bareType(type: TypeRef, spelling: TypeSpelling): string {
  const { language } = spelling;
  const syntax = TYPE_SYNTAX[language];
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
      return syntax[type.kind](wrappedType(type.items, type.plainItems, spelling));
    case "union":
      return union(
        type.options.map((option) => bareType(option, spelling)),
        syntax,
      );
    case "named": {
      const named = spelling.types.get(type.id);
      if (!named) return bareType({ kind: "any" }, spelling);
      const name = named.kind === "enum" ? named.name : objectTypeName(named, spelling);
      return syntax.named(named, name, spelling);
    }
    case "resource":
      return syntax.reference(dotted(type.id.split("."), language));
    case "external":
      return syntax.reference(dotted(syntax.external(type, spelling.side), language));
    case "unresolved":
      return bareType({ kind: "any" }, spelling);
    default:
      return typeText(type, spelling);
  }
}

function wrappedType(type: TypeRef, plain: true | undefined, spelling: TypeSpelling): string {
  return asInput(bareType(type, spelling), plain ?? type.kind === "any", spelling);
}

function asInput(text: string, plain: boolean, spelling: TypeSpelling): string {
  if (plain || spelling.side === "output" || spelling.inFunction) return text;
  return TYPE_SYNTAX[spelling.language].input(text);
}

/** A field's type as its SDK spells it, with every `pulumi.Input`, but not its optionality. */
export function declaredType(
  field: Pick<Field, "type" | "plain" | "constant">,
  spelling: TypeSpelling,
): string {
  const { language } = spelling;
  if (typeof field.constant === "string" && TYPE_SYNTAX[language].hasLiteralTypes) {
    return asInput(literal(field.constant, language), field.plain ?? false, spelling);
  }
  return wrappedType(field.type, field.plain, spelling);
}
