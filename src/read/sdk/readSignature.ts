import type { Function as FunctionNode, ParamPattern, TSType } from "oxc-parser";
import type { Member } from "../../model/member";
import { byName } from "../../model/text";
import type { Field } from "../../model/types";
import type { DeclaredInterface } from "./collectInterfaces";
import type { Scope } from "./createScope";
import { readField, readFields } from "./readFields";
import { nameParts, readType } from "./readType";

/** A member's file, with the interfaces of its arguments and results. */
export interface MemberScope extends Scope {
  interfaces: ReadonlyMap<string, DeclaredInterface>;
}

function localInterface(
  type: TSType | undefined,
  scope: MemberScope,
): DeclaredInterface | undefined {
  if (type?.type !== "TSTypeReference") return undefined;
  return scope.interfaces.get(nameParts(type.typeName).join("."));
}

function parameterOf(
  parameter: ParamPattern,
): { name: string; type: TSType; optional?: boolean }[] {
  if (parameter.type !== "Identifier" || !parameter.typeAnnotation) return [];
  const { name, optional, typeAnnotation } = parameter;
  return name === "opts" ? [] : [{ name, optional, type: typeAnnotation.typeAnnotation }];
}

/** The fields of the `args` parameter's interface; undefined where there is no such parameter. */
export function readArgs(
  callable: FunctionNode,
  scope: MemberScope,
  marksPlain: boolean,
): Field[] | undefined {
  const args = callable.params.flatMap(parameterOf).find(({ name }) => name === "args");
  const declared = localInterface(args?.type, scope);
  return declared && readFields(declared.node, scope, marksPlain);
}

function readResult(
  callable: FunctionNode,
  scope: MemberScope,
): Pick<Member, "outputs" | "returns"> {
  const wrapper = callable.returnType?.typeAnnotation;
  const result = wrapper?.type === "TSTypeReference" ? wrapper.typeArguments?.params[0] : wrapper;
  if (!result || result.type === "TSVoidKeyword") return { outputs: [] };
  const declared = localInterface(result, scope);
  if (declared) return { outputs: readFields(declared.node, scope) };
  return { outputs: [], returns: readType(result, scope).type };
}

interface SignatureOptions {
  /** The schema's names for positional parameters, which may have been escaped. */
  argumentNames?: readonly string[];
  /** A method's arguments take Outputs unless they are plain. */
  marksPlain?: boolean;
}

export function readSignature(
  callable: FunctionNode,
  scope: MemberScope,
  { argumentNames = [], marksPlain = false }: SignatureOptions,
): Pick<Member, "inputs" | "outputs" | "returns" | "positional"> {
  const result = readResult(callable, scope);
  const args = readArgs(callable, scope, marksPlain);
  const parameters = callable.params.flatMap(parameterOf);
  if (args || parameters.length === 0) return { inputs: args ?? [], ...result };
  const inputs = parameters.map((parameter) => {
    const name = argumentNames.includes(parameter.name)
      ? parameter.name
      : parameter.name.replace(/^_|_$/, "");
    return readField({ ...parameter, name, documented: parameter.type }, scope);
  });
  return { inputs: inputs.toSorted(byName), ...result, positional: inputs.map(({ name }) => name) };
}
