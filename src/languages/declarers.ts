import type { Language } from "../model/language";
import type { Member } from "../model/member";
import type { PackageInfo } from "../model/package";
import type { EnumType, ObjectType } from "../model/types";
import { can, type LanguageThatCan } from "./abilities";
import type { TypeSpelling } from "./declaredType";
import { pythonDeclarations } from "./python/write/pythonDeclarations";
import { typeScriptDeclarations } from "./typescript/write/typeScriptDeclarations";

/** Writes one language's declarations: one field to a line, and no descriptions. */
export interface Declarer {
  inputs(member: Member, spelling: TypeSpelling): string;
  outputs(member: Member, spelling: TypeSpelling): string;
  object(type: ObjectType, spelling: TypeSpelling): string;
  enumeration(type: EnumType, spelling: TypeSpelling): string;
  /** Notes on where the declarations differ from what a reader may expect. */
  notes: (info: PackageInfo) => string[];
}

export const DECLARERS: Record<LanguageThatCan<"declare">, Declarer> = {
  typescript: typeScriptDeclarations,
  python: pythonDeclarations,
};

/** A language with no classes of its own is shown the base language's. */
export function declaringLanguage(language: Language): LanguageThatCan<"declare"> {
  return can(language, "declare") ? language : "typescript";
}
