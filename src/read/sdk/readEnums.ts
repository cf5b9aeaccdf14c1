import { posix } from "node:path";
import type { TSSignature } from "oxc-parser";
import { qualify } from "../../model/names";
import type { EnumType, EnumValue, Primitive } from "../../model/types";
import { moduleOfFolder } from "./createScope";
import { declarationOf, keyName, scalarOf, type ParsedFile } from "./parseFile";
import type { SdkContext } from "./sdkContext";

const FOLDER = "types/enums";

function readValue(member: TSSignature, file: ParsedFile, context: SdkContext): EnumValue[] {
  if (member.type === "TSPropertySignature") {
    const type = member.typeAnnotation?.typeAnnotation;
    const value = type?.type === "TSLiteralType" ? scalarOf(type.literal) : undefined;
    const name = keyName(member.key);
    if (name !== undefined && value !== undefined) {
      const { text, deprecated } = file.docBefore(member);
      return [{ value, name, description: context.describe(text).description, deprecated }];
    }
  }
  const text = file.text.slice(member.start, member.end);
  context.warn(file.path, `The enum member \`${text}\` is not understood.`);
  return [];
}

/** An enum is a constant object, followed by a documented type alias of the same name. */
function readEnumFile(file: ParsedFile, context: SdkContext): EnumType[] {
  const module = moduleOfFolder(posix.relative(FOLDER, posix.dirname(file.path)) || ".");
  const enums = new Map<string, EnumType>();
  for (const statement of file.body) {
    const node = declarationOf(statement);
    if (node.type === "TSTypeAliasDeclaration") {
      const type = enums.get(node.id.name);
      if (type) type.description = context.describe(file.docBefore(statement).text).description;
      else context.warn(file.path, `The type ${node.id.name} is no enum, and is not shown.`);
    }
    if (node.type !== "VariableDeclaration") continue;
    for (const { id } of node.declarations) {
      const object = id.typeAnnotation?.typeAnnotation;
      if (id.type !== "Identifier" || object?.type !== "TSTypeLiteral") continue;
      const values = object.members.flatMap((member) => readValue(member, file, context));
      const base = typeof (values[0]?.value ?? "") as Primitive;
      const { name } = id;
      enums.set(name, { kind: "enum", id: qualify(module, name), module, name, base, values });
    }
  }
  return [...enums.values()];
}

export function readEnums(context: SdkContext): EnumType[] {
  return [...context.files.keys()]
    .filter((path) => path.startsWith(`${FOLDER}/`) && path.endsWith(".d.ts"))
    .sort()
    .flatMap((path) => {
      const file = context.parse(path);
      return file ? readEnumFile(file, context) : [];
    });
}
