import type { Member } from "./member";
import type { SdkNaming } from "./package";
import type { Language } from "./prose";
import { pythonIdentifier, pythonName } from "./pythonName";
import type { Field, Named, ObjectType, Side } from "./types";

export function qualify(module: string, name: string): string {
  return module === "" ? name : `${module}.${name}`;
}

export function upperFirst(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1);
}

export function pythonModule(named: Pick<Named, "module" | "pythonModule">): string {
  if (named.pythonModule !== undefined) return named.pythonModule;
  return named.module === "" ? "" : named.module.split(".").map(pythonIdentifier).join(".");
}

/** The class, function or method, without its module. */
export function memberName(member: Pick<Member, "kind" | "name">, language: Language): string {
  return language === "python" && member.kind !== "resource"
    ? pythonName(member.name)
    : member.name;
}

export function fieldName(field: Pick<Field, "name">, language: Language): string {
  return language === "python" ? pythonName(field.name) : field.name;
}

/** The class or interface of a member's own inputs. Python functions take keywords, and have none. */
export function argsClassName(member: Member, language: Language): string | undefined {
  if (language === "typescript") {
    return member.positional ? undefined : `${upperFirst(member.name)}Args`;
  }
  if (member.kind !== "resource") return undefined;
  return member.name + (member.initArgs ? "InitArgs" : "Args");
}

export interface Naming {
  language: Language;
  side: Side;
  sdk: SdkNaming;
  /** Whether the type is reached from a function, whose types are named by other rules. */
  inFunction?: boolean;
}

/** The class or interface of a nested type, without its module. */
export function objectTypeName(type: Pick<ObjectType, "name">, naming: Naming): string {
  const { language, side, sdk, inFunction } = naming;
  if (language === "typescript") {
    const suffixed = side === "input" && !inFunction && !sdk.legacyTypeScript;
    return suffixed ? `${type.name}Args` : type.name;
  }
  if (side === "output") return inFunction && sdk.legacyPython ? `${type.name}Result` : type.name;
  return inFunction && !sdk.legacyPython ? type.name : `${type.name}Args`;
}
