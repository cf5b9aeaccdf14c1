import { moduleSegments } from "./ids";
import { LANGUAGES, type Language, type Naming } from "./languages";
import type { Member } from "./member";
import { pythonIdentifier } from "./pythonName";
import type { Field, Named, ObjectType } from "./types";

export function pythonModule(named: Pick<Named, "module" | "pythonModule">): string {
  return named.pythonModule ?? moduleSegments(named.module).map(pythonIdentifier).join(".");
}

/** The class, function or method, without its module. */
export function memberName(member: Pick<Member, "kind" | "name">, language: Language): string {
  return member.kind === "resource" ? member.name : LANGUAGES[language].spell(member.name);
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
