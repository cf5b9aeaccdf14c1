import type { MemberUsage } from "../model/exampleUsage";
import type { Language } from "../model/language";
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

/**
 * Pulumi's Python library respells a dict's keys by the types of a resource's `…Args` class. It has
 * none for a call, and a provider's nested settings become JSON before it looks.
 */
export function takesDicts({ kind, role }: Pick<Member, "kind" | "role">): boolean {
  return kind === "resource" && role !== "provider";
}

export interface SnippetSubject {
  member: Member;
  types: TypeTable;
}

export interface SnippetRequest extends SnippetSubject {
  info: PackageInfo;
  form: SnippetForm;
  /** Paths, or `PATH=VALUE`s, are set with what is required; those that cannot be set are read. */
  fields: "required" | "all" | readonly string[];
  /** Adds the fields that most examples set. */
  typical?: boolean;
  /** How the package's examples use the member. */
  usage?: MemberUsage;
  /** Outputs to read, even where an input has the same path. */
  read?: readonly string[];
  /** Finds a resource of the package that an input refers to or a method belongs to, to learn how to get one. */
  findResource?: (id: string) => SnippetSubject | undefined;
}

export type FieldSelection = Pick<SnippetRequest, "fields" | "typical">;

/** Reads the words of `--fields`: `required`, `all`, or paths, with or without `typical`. */
export function selectFields(words: readonly string[]): FieldSelection {
  const [first = "required"] = words;
  if (words.length <= 1 && (first === "required" || first === "all")) return { fields: first };
  return { fields: words.filter((word) => word !== "typical"), typical: words.includes("typical") };
}
