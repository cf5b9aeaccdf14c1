import { SDK_LANGUAGES, type Language } from "../model/language";
import type { Member } from "../model/member";
import type { Sdks } from "../model/package";
import { can, type LanguageThatCan } from "./abilities";

/** A language, or one of its ways to write nested inputs. It is what `--lang` takes. */
export type SnippetForm = LanguageThatCan<"write"> | "python-classes";

interface Form {
  language: LanguageThatCan<"write">;
  label: string;
  /** In a URL, a language's bare name leaves its form open, so each form has a spelling of its own. */
  inUrl: string;
  usesClasses?: true;
}

export const FORMS: Record<SnippetForm, Form> = {
  typescript: { language: "typescript", label: "TypeScript", inUrl: "typescript" },
  python: { language: "python", label: "Python dicts", inUrl: "python-dicts" },
  "python-classes": {
    language: "python",
    label: "Python classes",
    inUrl: "python-classes",
    usesClasses: true,
  },
  yaml: { language: "yaml", label: "YAML", inUrl: "yaml" },
};

export const SNIPPET_FORMS = Object.keys(FORMS) as [SnippetForm, ...SnippetForm[]];

export function languageOf(form: SnippetForm): LanguageThatCan<"write"> {
  return FORMS[form].language;
}

/** The plain form of a language. One that cannot be written gets the base language's. */
export function formOf(language: Language): SnippetForm {
  return can(language, "write") ? language : SNIPPET_FORMS[0];
}

/** Whether a form writes plain objects for which a version's SDK declares no types. */
export function lacksTypes(form: SnippetForm, sdks: Sdks): boolean {
  const { language, usesClasses } = FORMS[form];
  return (
    !usesClasses && SDK_LANGUAGES.some((one) => one === language && !sdks[one].typesPlainObjects)
  );
}

/**
 * Whether a member's nested inputs may be dicts. Pulumi's Python library respells a dict's keys by
 * the types of a resource's `…Args` class. A function has no such class, and a provider's nested
 * settings become JSON before they could be respelt.
 */
export function takesDicts({ kind, role }: Pick<Member, "kind" | "role">): boolean {
  return kind === "resource" && role !== "provider";
}
