import type {
  ClassDeclaration,
  Node,
  Statement,
  TSDeclareFunction,
  TSDeclareMethod,
  TSEntityName,
  TSModuleDeclaration,
  TSType,
  TSTypeElement,
} from "@babel/types";
import { upperFirst } from "../../../model/words/text";
import { declarationOf, keyName, scalarOf, type ParsedFile } from "./parseFile";
import {
  KEYWORDS,
  noDeclarations,
  WRAPPERS,
  type ClassSyntax,
  type Declarations,
  type FunctionSyntax,
  type InterfaceSyntax,
  type PropertySyntax,
  type RawDoc,
  type TypeSyntax,
} from "./sdkSyntax";

const KEYWORD_NODES = new Map(KEYWORDS.map((word) => [`TS${upperFirst(word)}Keyword`, word]));
const MAX_QUOTED_LENGTH = 120;

function nameParts(name: TSEntityName): string[] {
  if (name.type === "TSQualifiedName") return [...nameParts(name.left), name.right.name];
  return [name.name];
}

function knownType(node: TSType, file: ParsedFile): TypeSyntax | undefined {
  switch (node.type) {
    case "TSLiteralType": {
      const value = scalarOf(node.literal);
      return value === undefined ? undefined : { kind: "literal", value };
    }
    case "TSParenthesizedType":
      return typeOf(node.typeAnnotation, file);
    case "TSArrayType":
      return { kind: "array", items: typeOf(node.elementType, file) };
    case "TSTypeLiteral": {
      const [only, ...others] = node.members;
      if (only?.type !== "TSIndexSignature" || !only.typeAnnotation || others.length > 0)
        return undefined;
      return { kind: "map", items: typeOf(only.typeAnnotation.typeAnnotation, file) };
    }
    case "TSUnionType":
    case "TSIntersectionType":
      return {
        kind: node.type === "TSUnionType" ? "union" : "intersection",
        options: node.types.map((option) => typeOf(option, file)),
      };
    case "TSTypeReference": {
      const parts = nameParts(node.typeName);
      const [argument] = node.typeParameters?.params ?? [];
      if (!argument) return { kind: "reference", parts };
      const by = parts.join(".");
      return WRAPPERS.has(by) ? { kind: "wrapped", by, inner: typeOf(argument, file) } : undefined;
    }
    default: {
      const word = KEYWORD_NODES.get(node.type);
      return word && { kind: "keyword", word };
    }
  }
}

function typeOf(node: TSType, file: ParsedFile): TypeSyntax {
  return (
    knownType(node, file) ?? {
      kind: "other",
      text: file.textOf(node).replace(/\s+/g, " ").slice(0, MAX_QUOTED_LENGTH),
      properties: node.type === "TSTypeLiteral" ? propertiesOf(node.members, file) : undefined,
    }
  );
}

/** An empty list where the name or the type is missing. */
function propertyOf(
  name: string | undefined,
  node: { optional?: boolean | null; typeAnnotation?: Node | null },
  doc: RawDoc,
  file: ParsedFile,
): PropertySyntax[] {
  if (name === undefined || node.typeAnnotation?.type !== "TSTypeAnnotation") return [];
  const type = typeOf(node.typeAnnotation.typeAnnotation, file);
  return [{ name, optional: node.optional ?? false, type, doc }];
}

function propertiesOf(members: readonly TSTypeElement[], file: ParsedFile): PropertySyntax[] {
  return members.flatMap((member) =>
    member.type === "TSPropertySignature"
      ? propertyOf(keyName(member.key), member, file.docBefore(member), file)
      : [],
  );
}

function parametersOf(parameters: readonly Node[], file: ParsedFile): PropertySyntax[] {
  return parameters.flatMap((parameter) =>
    parameter.type === "Identifier" ? propertyOf(parameter.name, parameter, "", file) : [],
  );
}

function functionOf(
  name: string,
  node: TSDeclareFunction | TSDeclareMethod,
  doc: RawDoc,
  file: ParsedFile,
): FunctionSyntax {
  const result =
    node.returnType?.type === "TSTypeAnnotation"
      ? typeOf(node.returnType.typeAnnotation, file)
      : undefined;
  return { name, doc, parameters: parametersOf(node.params, file), result };
}

function classOf(name: string, node: ClassDeclaration, doc: RawDoc, file: ParsedFile): ClassSyntax {
  const base =
    node.superClass?.type === "MemberExpression" ? keyName(node.superClass.property) : undefined;
  const found: ClassSyntax = {
    name,
    doc,
    base,
    parameters: undefined,
    properties: [],
    methods: [],
    oddities: [],
  };
  for (const element of node.body.body) {
    if (element.type === "StaticBlock" || element.static) continue;
    const key = "key" in element ? keyName(element.key) : undefined;
    if (element.type === "TSDeclareMethod" && element.kind === "constructor") {
      found.parameters ??= parametersOf(element.params, file);
    } else if (element.type === "TSDeclareMethod" && key) {
      found.methods.push(functionOf(key, element, file.docBefore(element), file));
    } else if (element.type === "ClassProperty" && key && element.typeAnnotation) {
      found.properties.push(...propertyOf(key, element, file.docBefore(element), file));
    } else {
      found.oddities.push(key ?? "(unnamed)");
    }
  }
  return found;
}

function bodyOf({ body }: Partial<TSModuleDeclaration>): Statement[] {
  return body?.type === "TSModuleBlock" ? body.body : [];
}

function interfacesIn(
  body: readonly Statement[],
  namespaces: string[],
  file: ParsedFile,
): InterfaceSyntax[] {
  return body.flatMap((statement) => {
    const node = declarationOf(statement);
    if (node.type === "TSModuleDeclaration" && node.id.type === "Identifier") {
      return interfacesIn(bodyOf(node), [...namespaces, node.id.name], file);
    }
    // Recovering from a syntax error, Babel may give an interface no name.
    if (node.type !== "TSInterfaceDeclaration" || !node.id) return [];
    const properties = propertiesOf(node.body.body, file);
    const oddities = [
      ...(node.extends?.length ? ["a base interface"] : []),
      ...(properties.length < node.body.body.length ? ["a member that is no typed property"] : []),
    ];
    return {
      parts: [...namespaces, node.id.name],
      doc: file.docBefore(statement),
      properties,
      oddities,
    };
  });
}

function constantsOf(node: Node, doc: RawDoc, file: ParsedFile): PropertySyntax[] {
  if (node.type !== "VariableDeclaration") return [];
  return node.declarations.flatMap(({ id }) =>
    id.type === "Identifier" ? propertyOf(id.name, id, doc, file) : [],
  );
}

function constantsIn(body: readonly Statement[], file: ParsedFile): PropertySyntax[] {
  return body.flatMap((statement) => constantsOf(declarationOf(statement), "", file));
}

function addStatement(node: Node, doc: RawDoc, file: ParsedFile, found: Declarations): void {
  if (node.type === "ImportDeclaration") {
    for (const specifier of node.specifiers) {
      const imported =
        specifier.type === "ImportSpecifier" ? keyName(specifier.imported) : undefined;
      found.imports.push({ local: specifier.local.name, from: node.source.value, imported });
    }
  } else if (node.type === "ClassDeclaration" && node.id) {
    found.classes.push(classOf(node.id.name, node, doc, file));
  } else if (node.type === "TSDeclareFunction" && node.id) {
    found.functions.push(functionOf(node.id.name, node, doc, file));
  } else if (node.type === "TSTypeAliasDeclaration") {
    found.aliases.push({
      name: node.id.name,
      optional: false,
      type: typeOf(node.typeAnnotation, file),
      doc,
    });
  } else if (node.type === "VariableDeclaration") {
    found.constants.push(...constantsOf(node, doc, file));
  } else if (node.type === "TSModuleDeclaration" && node.id.type === "StringLiteral") {
    const added = interfacesIn(bodyOf(node), [], file);
    found.extended.push(...added.map(({ parts }) => parts.join(".")));
    if (node.id.value.startsWith(".")) found.constants.push(...constantsIn(bodyOf(node), file));
  } else if (node.type === "TSModuleDeclaration" && node.id.type === "Identifier") {
    // A namespace of constants is a value, as an object of them would be.
    if (constantsIn(bodyOf(node), file).length === 0) return;
    const type = { kind: "other", text: "namespace" } as const;
    found.constants.push({ name: node.id.name, optional: false, type, doc });
  }
}

/** The same result as `scanDeclarations`, for a file in any layout. */
export function parseDeclarations(file: ParsedFile): Declarations {
  const found = { ...noDeclarations(), interfaces: interfacesIn(file.body, [], file) };
  for (const statement of file.body) {
    addStatement(declarationOf(statement), file.docBefore(statement), file, found);
  }
  return found;
}
