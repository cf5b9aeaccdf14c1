import type { FieldNode } from "../../model/fieldTree";
import type { Language } from "../../model/language";
import type { Member } from "../../model/member";
import type { PackageInfo } from "../../model/package";
import type { Named, TypeTable } from "../../model/types";
import type { Entry, ResourceRef } from "../values/value";
import type { Expression } from "./expression";
import type { Names } from "./Names";

/** What a language needs from the program that it is writing a part of. */
export interface Writing {
  info: PackageInfo;
  types: TypeTable;
  names: Names;
  /** The name under which the package's SDK is imported. */
  alias: string;
  /** Whether Python's nested objects are `…Args` classes. */
  classes: boolean;
  /** Declares a resource that an input refers to, and gives its variable. */
  refer: (ref: ResourceRef) => string;
  /** Adds a comment at the top of the program. */
  note: (text: string) => void;
}

export type Placed = Pick<Named, "module" | "name" | "moduleIn">;

/** The parts of a program that differ between languages. Statements are lists of lines. */
export interface Dialect {
  language: Language;
  /** The module that holds another package's SDK, going by Pulumi's convention. */
  moduleOf(packageName: string): string;
  qualified(alias: string, named: Placed): string;
  /** The constructor's or function's call, with the chosen arguments. */
  invocation(member: Member, name: string, entries: Entry[], writing: Writing): Expression;
  construct(className: string, name: string): Expression;
  statement(expression: Expression, variable?: string): string[];
  config: Expression;
  /** Exports one output of the member that `variable` holds. */
  readOutput(member: Member, variable: string, node: FieldNode, writing: Writing): string[];
}
