import type { Member } from "../../model/member";
import type { Field } from "../../model/types";
import { byName } from "../../model/words/text";
import type { FileScope } from "./fileScope";
import { readField, readFields, readType } from "./readFields";
import type {
  FunctionSyntax,
  InterfaceSyntax,
  PropertySyntax,
  TypeSyntax,
} from "./syntax/sdkSyntax";

/** A member's file, with the interfaces of its arguments and results. */
export interface MemberScope extends FileScope {
  interfaces: ReadonlyMap<string, InterfaceSyntax>;
}

function localInterface(
  type: TypeSyntax | undefined,
  scope: MemberScope,
): InterfaceSyntax | undefined {
  return type?.kind === "reference" ? scope.interfaces.get(type.parts.join(".")) : undefined;
}

/** The fields of the `args` parameter's interface; undefined where there is no such parameter. */
export function readArgs(
  parameters: readonly PropertySyntax[],
  scope: MemberScope,
  marksPlain: boolean,
): Field[] | undefined {
  const declared = localInterface(parameters.find(({ name }) => name === "args")?.type, scope);
  return declared && readFields(declared, scope, marksPlain);
}

function readResult(
  written: TypeSyntax | undefined,
  scope: MemberScope,
): Pick<Member, "outputs" | "returns"> {
  // The oldest SDKs return `Promise<Result> & Result`.
  const wrapper = written?.kind === "intersection" ? written.options[0] : written;
  const result = wrapper?.kind === "wrapped" ? wrapper.inner : wrapper;
  if (!result || (result.kind === "keyword" && result.word === "void")) return { outputs: [] };
  const declared = localInterface(result, scope);
  if (declared) return { outputs: readFields(declared, scope) };
  return { outputs: [], returns: readType(result, scope).type };
}

interface SignatureOptions {
  /** The schema's names for positional parameters, which may have been escaped. */
  argumentNames?: readonly string[];
  /** A method's arguments take Outputs unless they are plain. */
  marksPlain?: boolean;
}

export function readSignature(
  callable: FunctionSyntax,
  scope: MemberScope,
  { argumentNames = [], marksPlain = false }: SignatureOptions,
): Pick<Member, "inputs" | "outputs" | "returns" | "positional"> {
  const result = readResult(callable.result, scope);
  const parameters = callable.parameters.filter(({ name }) => name !== "opts");
  const args = readArgs(parameters, scope, marksPlain);
  if (args || parameters.length === 0) return { inputs: args ?? [], ...result };
  const inputs = parameters.map((parameter) => {
    const name = argumentNames.includes(parameter.name)
      ? parameter.name
      : parameter.name.replace(/^_|_$/, "");
    return readField({ ...parameter, name }, scope);
  });
  return { inputs: inputs.toSorted(byName), ...result, positional: inputs.map(({ name }) => name) };
}
