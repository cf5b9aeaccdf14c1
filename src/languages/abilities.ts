import type { Language } from "../model/language";

/**
 * What Fieldguide can do in a language, besides naming a provider's members and fields in it. Each
 * ability has a table, which must have a row for every language that declares the ability:
 *
 *   write   writers.ts, forms.ts   snippets and translated examples
 *   declare declarers.ts           the SDK's classes and interfaces
 *   read    readers.ts             a user's code
 *   pin     ecosystems.ts          a project's files, and the versions that they ask for
 *   edit    editors.ts             the fixes of `check`
 */
export type Ability = "write" | "declare" | "read" | "pin" | "edit";

const ABILITIES = {
  typescript: ["write", "declare", "read", "pin", "edit"],
  python: ["write", "declare", "read", "pin", "edit"],
  yaml: ["write", "read", "pin", "edit"],
} as const satisfies Record<Language, readonly Ability[]>;

export type LanguageThatCan<Wanted extends Ability> = {
  [Name in keyof typeof ABILITIES]: Wanted extends (typeof ABILITIES)[Name][number] ? Name : never;
}[keyof typeof ABILITIES];

export function can<Wanted extends Ability>(
  language: Language,
  ability: Wanted,
): language is LanguageThatCan<Wanted> {
  const abilities: readonly Ability[] = ABILITIES[language];
  return abilities.includes(ability);
}
