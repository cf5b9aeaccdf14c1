import { objectTypeName, pythonModule, type Naming } from "../../model/names";
import type { ExternalRef, Field, NamedType, TypeRef, TypeTable } from "../../model/types";
import { typeText } from "../../model/typeText";
import { identifier, literal, moduleSegments } from "./literals";

export interface TypeSpelling extends Naming {
  types: TypeTable;
  knowsIntegers: boolean;
  /** Which of an input type's two Python names to use. */
  pythonForm?: "class" | "dict" | "either";
}

function dotted(segments: string[], { language }: TypeSpelling): string {
  return segments.map((segment) => identifier(segment, language)).join(".");
}

function union(options: string[], { language }: TypeSpelling): string {
  const distinct = [...new Set(options)];
  const wrapped = language === "python" && distinct.length > 1;
  return wrapped ? `Union[${distinct.join(", ")}]` : distinct.join(" | ");
}

function namedType(type: NamedType, spelling: TypeSpelling): string {
  const name = type.kind === "enum" ? type.name : objectTypeName(type, spelling);
  if (spelling.language === "typescript") {
    const root = type.kind === "enum" ? "enums" : `${spelling.side}s`;
    return dotted([root, ...moduleSegments(type.namespace ?? type.module), name], spelling);
  }
  const bare = identifier(name, "python");
  if (type.kind === "enum") return `'${bare}'`;
  if (spelling.side === "output") return `'outputs.${bare}'`;
  if (spelling.pythonForm === "either") return `Union['${bare}', '${bare}Dict']`;
  return spelling.pythonForm === "dict" ? `'${bare}Dict'` : `'${bare}'`;
}

function externalType(type: ExternalRef, spelling: TypeSpelling): string {
  if (spelling.language === "python") {
    const segments = [`pulumi_${type.package}`, ...moduleSegments(pythonModule(type)), type.name];
    return `'${dotted(segments, spelling)}'`;
  }
  const within = type.target === "type" ? ["types", spelling.side] : [];
  return dotted([type.package, ...within, ...moduleSegments(type.module), type.name], spelling);
}

function bareType(type: TypeRef, spelling: TypeSpelling): string {
  const python = spelling.language === "python";
  switch (type.kind) {
    case "asset":
    case "archive": {
      const names = type.kind === "asset" ? ["Asset", "Archive"] : ["Archive"];
      const prefix = python ? "pulumi." : "pulumi.asset.";
      return union(
        names.map((name) => prefix + name),
        spelling,
      );
    }
    case "array": {
      const items = wrappedType(type.items, type.plainItems, spelling);
      if (python) return `Sequence[${items}]`;
      const loose = items.includes(" | ") && !items.startsWith("pulumi.Input<");
      return loose ? `(${items})[]` : `${items}[]`;
    }
    case "map": {
      const items = wrappedType(type.items, type.plainItems, spelling);
      return python ? `Mapping[str, ${items}]` : `{ [key: string]: ${items} }`;
    }
    case "union":
      return union(
        type.options.map((option) => bareType(option, spelling)),
        spelling,
      );
    case "named": {
      const named = spelling.types.get(type.id);
      return named ? namedType(named, spelling) : bareType({ kind: "any" }, spelling);
    }
    case "resource": {
      const name = dotted(type.id.split("."), spelling);
      return python ? `'${name}'` : name;
    }
    case "external":
      return externalType(type, spelling);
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
  return spelling.language === "python" ? `pulumi.Input[${text}]` : `pulumi.Input<${text}>`;
}

/** A field's type as its SDK spells it, with every `pulumi.Input`, but not its optionality. */
export function declaredType(
  field: Pick<Field, "type" | "plain" | "constant">,
  spelling: TypeSpelling,
): string {
  if (typeof field.constant === "string" && spelling.language === "typescript") {
    return asInput(literal(field.constant, "typescript"), field.plain ?? false, spelling);
  }
  return wrappedType(field.type, field.plain, spelling);
}
