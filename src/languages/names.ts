import { moduleSegments, splitToken } from "../model/ids";
import type { Member } from "../model/member";
import type { Field, Named, ObjectType } from "../model/types";
import { LANGUAGES, type Language, type Naming } from "./naming";
import { pythonIdentifier } from "./python/pythonName";

export function pythonModule(named: Pick<Named, "module" | "pythonModule">): string {
  return named.pythonModule ?? moduleSegments(named.module).map(pythonIdentifier).join(".");
}

export function typeScriptModule(named: Pick<Named, "module" | "namespace">): string {
  return named.namespace ?? named.module;
}

type Nameable = Pick<Member, "kind" | "name"> & Partial<Pick<Member, "token">>;

/** The class, function or method, without its module. */
export function memberName({ kind, name, token = "" }: Nameable, language: Language): string {
  if (kind === "resource") return name;
  // TypeScript's `iampolicy` has lost the word break that Python finds in the token's `IAMPolicy`.
  const written = splitToken(token).name;
  const isSameName = written.toLowerCase() === name.toLowerCase();
  return LANGUAGES[language].functionName(name, isSameName ? written : name);
}

export function fieldName(field: Pick<Field, "name">, language: Language): string {
  return LANGUAGES[language].spell(field.name);
}

/** The empty path is a function's result, where that is no object. */
export function spellPath(path: string, language: Language): string {
  return path === "" ? "result" : path.split(".").map(LANGUAGES[language].spell).join(".");
}

/** The class or interface of a member's own inputs, if it has one. */
export function argsClassName(member: Member, language: Language): string | undefined {
  return LANGUAGES[language].argsClass(member);
}

/** The class or interface of a nested type, without its module. */
export function objectTypeName(type: Pick<ObjectType, "name">, naming: Naming): string {
  return LANGUAGES[naming.language].objectClass(type.name, naming);
}
