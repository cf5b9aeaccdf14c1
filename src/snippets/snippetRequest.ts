import type { SnippetForm } from "../languages/forms";
import type { MemberUsage } from "../model/exampleUsage";
import type { Member } from "../model/member";
import type { PackageInfo } from "../model/package";
import type { TypeTable } from "../model/types";

export interface SnippetSubject {
  member: Member;
  types: TypeTable;
  /** How the package's examples use the member. */
  usage?: MemberUsage;
}

export interface SnippetRequest extends SnippetSubject {
  info: PackageInfo;
  form: SnippetForm;
  /** Paths, or `PATH=VALUE`s, are set with what is required; those that cannot be set are read. */
  fields: "required" | "all" | readonly string[];
  /** Adds the fields that a working resource needs. */
  typical?: boolean;
  /** Inputs that get a real output, from a resource or call that the program makes too. */
  create?: readonly string[];
  /** Outputs to read, even where an input has the same path. */
  read?: readonly string[];
  /** Finds a member of the package that an input refers to or a method belongs to. */
  findMember?: (id: string) => SnippetSubject | undefined;
}

export type FieldSelection = Pick<SnippetRequest, "fields" | "typical">;

/** Reads the words of `--fields`: `required`, `all`, or paths, with or without `typical`. */
export function selectFields(words: readonly string[]): FieldSelection {
  const [first = "required"] = words;
  if (words.length <= 1 && (first === "required" || first === "all")) return { fields: first };
  return { fields: words.filter((word) => word !== "typical"), typical: words.includes("typical") };
}
