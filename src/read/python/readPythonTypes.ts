import { getOrMake } from "../../model/plainData";
import type {
  EnumType,
  EnumValue,
  NamedType,
  ObjectType,
  Primitive,
  TypeTable,
} from "../../model/types";
import { cleanText } from "../prose/cleanDescription";
import { ENUMS, folderOf, holdingOf, INPUTS, OUTPUTS } from "./layout";
import { namedIn, type PieceScope } from "./PartReading";
import { literalOf, readAnnotation } from "./readAnnotation";
import { readClassFields, shareFacts } from "./readClassFields";
import { bracketed, declaredName, docText, type Statement } from "./statements";

interface TypeClass {
  scope: PieceScope;
  declared: Statement;
  className: string;
}

/** The output classes that resources reach. Any other belongs to a function. */
function reachedByResources(
  members: readonly PieceScope[],
  outputs: readonly TypeClass[],
): Set<string> {
  const byName = new Map(outputs.map(({ className, declared }) => [className, declared]));
  const reached = new Set<string>();
  const reach = ({ body }: Statement): void => {
    for (const { code } of body)
      for (const [, name = ""] of code.matchAll(/outputs\.(\w+)/g)) reached.add(name);
  };
  for (const { statements } of members)
    statements.filter(({ code }) => /^class \w+\(pulumi\./.test(code)).forEach(reach);
  for (const name of reached) {
    const declared = byName.get(name);
    if (declared) reach(declared);
  }
  return reached;
}

function readEnum(
  { scope, declared }: TypeClass,
  named: Omit<EnumType, "kind" | "base" | "values">,
): EnumType {
  const { kind } = readAnnotation(bracketed(declared.code).items[0] ?? "", scope, false).type;
  const values = declared.body.flatMap(({ code, doc }): EnumValue[] => {
    const [, python, written = ""] = /^(\w+) = ([^]*)$/.exec(code) ?? [];
    const value = literalOf(written.replace(/^\(\s*|\s*\)$/g, ""));
    if (python !== undefined && value !== undefined)
      return [{ value, nameIn: { python }, description: cleanText(docText(doc)) }];
    scope.reading.warn(scope.path, `A member of the enum ${named.name} is not understood.`);
    return [];
  });
  const base = ["integer", "number", "boolean"].includes(kind) ? (kind as Primitive) : "string";
  return { kind: "enum", ...named, description: cleanText(docText(declared.doc)), base, values };
}

/** Joins each type's input and output classes into one type, and adds the enums. */
export function readPythonTypes(scopes: readonly PieceScope[]): TypeTable {
  const classesOf = (holding: string): TypeClass[] =>
    scopes
      .filter(({ path }) => holdingOf(path) === holding)
      .flatMap((scope) =>
        scope.statements.flatMap((declared) => {
          const className = declaredName(declared, "class");
          return className === undefined ? [] : { scope, declared, className };
        }),
      );
  const [inputs, outputs, enums] = [classesOf(INPUTS), classesOf(OUTPUTS), classesOf(ENUMS)];
  const inputNames = new Set(inputs.map(({ scope, className }) => `${scope.path} ${className}`));
  /** Without the legacy names, a function's input type is declared twice: plain, and as `…Args`. */
  const hasArgsTwin = ({ scope, className }: TypeClass): boolean =>
    !scope.reading.version.frame.isLegacy && inputNames.has(`${scope.path} ${className}Args`);
  const mayBeResults = outputs.some(({ className }) => className.endsWith("Result"));
  const ofResources = reachedByResources(
    mayBeResults ? scopes.filter(({ path }) => holdingOf(path) === "members") : [],
    outputs,
  );
  const types = new Map<string, NamedType>();

  function declare(
    { scope, className }: TypeClass,
    name: string,
    isOutput: boolean,
  ): Omit<ObjectType, "kind"> {
    const { frame } = scope.reading.version;
    const named = namedIn(scope.path, name, frame);
    scope.reading.declare(scope.path, className, isOutput, { kind: "named", id: named.id });
    // TypeScript's namespaces of types keep the schema's capitals.
    const typescript =
      frame.namespaces.get(folderOf(scope.path))?.replaceAll("/", ".") ?? named.module;
    return typescript === named.module
      ? named
      : { ...named, moduleIn: { typescript, ...named.moduleIn } };
  }

  const objectOf = (each: TypeClass, name: string, isOutput: boolean): ObjectType => {
    const named = declare(each, name, isOutput);
    const type = getOrMake(types, named.id, (): NamedType => ({
      kind: "object",
      ...named,
    })) as ObjectType;
    type.description ??= cleanText(docText(each.declared.doc));
    return type;
  };
  const inputTypes = inputs.map((each) => {
    const name = hasArgsTwin(each) ? each.className : each.className.replace(/Args$/, "");
    return { ...each, type: objectOf(each, name, false) };
  });
  const outputTypes = outputs.map((each) => {
    const hasSuffix = each.scope.reading.version.frame.isLegacy && !ofResources.has(each.className);
    return {
      ...each,
      type: objectOf(
        each,
        hasSuffix ? each.className.replace(/(?<=.)Result$/, "") : each.className,
        true,
      ),
    };
  });
  for (const each of enums) {
    const named = declare(each, each.className, false);
    if (!types.has(named.id)) types.set(named.id, readEnum(each, named));
    else
      each.scope.reading.warn(named.id, "An enum has the name of another type, and is not shown.");
  }

  for (const each of inputTypes.filter((one) => !hasArgsTwin(one))) {
    const { declared, scope, className, type } = each;
    const takesOutputs = scope.reading.version.frame.isLegacy
      ? declared.body.some(({ code }) => code.includes("pulumi.Input["))
      : className.endsWith("Args");
    type.input = readClassFields(declared, scope, "input", takesOutputs);
  }
  for (const { declared, scope, type } of outputTypes) {
    type.output = readClassFields(declared, scope, "output");
    shareFacts(type.input, type.output);
    shareFacts(type.output, type.input);
  }
  return types;
}
