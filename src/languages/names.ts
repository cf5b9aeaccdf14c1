import { qualify, splitId, splitToken } from "../model/ids";
import { ALL_LANGUAGES, type Language } from "../model/language";
import type { Member } from "../model/member";
import type { Field, Named, ObjectType } from "../model/types";
import { NAMING, type TypePosition } from "./naming";

export function moduleName(named: Pick<Named, "module" | "moduleIn">, language: Language): string {
  return named.moduleIn?.[language] ?? NAMING[language].module(named.module);
}

type Nameable = Pick<Member, "kind" | "name"> & Partial<Pick<Member, "token">>;

/** The class, function or method, without its module. */
export function memberName({ kind, name, token = "" }: Nameable, language: Language): string {
  if (kind === "resource") return name;
  // TypeScript's `iampolicy` has lost the word break that Python finds in the token's `IAMPolicy`.
  const written = splitToken(token).name;
  const isSameName = written.toLowerCase() === name.toLowerCase();
  return NAMING[language].functionName(name, isSameName ? written : name);
}

/** Every name by which a program may call a function: in each language, in each of its two forms. */
export function callNames(member: Nameable): string[] {
  return ALL_LANGUAGES.flatMap((language) => {
    const name = memberName(member, language);
    return [name, name + NAMING[language].outputSuffix];
  });
}

export function fieldName(field: Pick<Field, "name">, language: Language): string {
  return NAMING[language].spell(field.name);
}

/** The empty path is a function's result, where that is no object. */
export function spellPath(path: string, language: Language): string {
  if (path === "") return "result";
  return path.replace(/([^.]+?)(\[\d+\])?(?=\.|$)/g, (_, name: string, index: string = "") => {
    return NAMING[language].spell(name) + index;
  });
}

/** The class or interface of a member's own inputs, if it has one. */
export function argsClassName(member: Member, language: Language): string | undefined {
  return NAMING[language].argsClass(member);
}

/** The class or interface of a nested type, without its module. */
export function objectTypeName(
  type: Pick<ObjectType, "name">,
  position: TypePosition & { language: Language },
): string {
  return NAMING[position.language].objectClass(type.name, position);
}

/** A member's id as a language spells it. A function's name starts in lower case. */
export function spellId(id: string, language: Language, token?: string): string {
  const { module, name } = splitId(id);
  return /^[a-z]/.test(name)
    ? qualify(module, memberName({ kind: "function", name, token }, language))
    : id;
}
