import type { Language } from "../model/languages";
import type { Member } from "../model/member";
import type { PackageInfo } from "../model/package";
import type { TypeTable } from "../model/types";

export const SNIPPET_FORMS = ["typescript", "python", "python-classes"] as const;
export type SnippetForm = (typeof SNIPPET_FORMS)[number];

export const FORMS: Record<SnippetForm, { language: Language; usesTypedDicts?: true }> = {
  typescript: { language: "typescript" },
  python: { language: "python", usesTypedDicts: true },
  "python-classes": { language: "python" },
};

export function languageOf(form: SnippetForm): Language {
  return FORMS[form].language;
}

export interface SnippetSubject {
  member: Member;
  types: TypeTable;
}

export interface SnippetRequest extends SnippetSubject {
  info: PackageInfo;
  form: SnippetForm;
  /** Paths are set along with what is required; those that cannot be set are read. */
  fields: "required" | "all" | readonly string[];
  /** Outputs to read, even where an input has the same path. */
  read?: readonly string[];
  /** Finds a resource of the package that an input refers to, to learn how to get one. */
  findResource?: (id: string) => SnippetSubject | undefined;
}
