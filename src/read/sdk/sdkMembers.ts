import { nearestNode, rootNodes } from "../../model/fieldTree";
import type { Member } from "../../model/member";
import type { Warning } from "../../model/package";
import { type Field, SIDES, type TypeTable } from "../../model/types";
import { upperFirst } from "../../model/words/text";

// What the generators do alike in every language.

/** By the class of Pulumi's that a resource extends. */
export const ROLES = new Map<string | undefined, Member["role"]>([
  ["ComponentResource", "component"],
  ["ProviderResource", "provider"],
]);

/** `RouterStatus` becomes `routerStatus`, `IAMPolicy` `iampolicy`, and `get-thing` `getThing`. */
export function functionName(inToken: string): string {
  const [first = "", ...rest] = inToken.split("-");
  const joined = first + rest.map(upperFirst).join("");
  return joined.replace(/^\p{Lu}+/u, (capitals) => capitals.toLowerCase());
}

/** An output in the `kubernetes20` mode, in which TypeScript declares each as always there. */
export function guaranteed(field: Field): Field {
  return field.required ? field : { ...field, required: true, requiredIn: { python: false } };
}

/** `paths` are those of the `replaceOnChanges` option, such as `triggers[*]`. */
export function markReplacing(member: Member, paths: readonly string[], types: TypeTable): void {
  for (const written of paths) {
    const path = written.replace(/\[\*\]|\.\*/g, "");
    for (const side of SIDES) {
      const node = nearestNode(rootNodes(member, side), path, types);
      if (node?.path === path) node.field.replaces = "sdk";
    }
  }
}

export const SYNTAX_WARNING = "Has a syntax error, so parts may be missing: ";

export const handWrittenWarning = (names: Iterable<string>): string =>
  `Hand-written code is not shown: ${[...names].join(", ")}.`;

/** Why an SDK has no members. `release` is its name and version. */
export function whyEmpty(release: string, warnings: readonly Warning[]): string {
  const broken = warnings.find(({ message }) => message.startsWith(SYNTAX_WARNING));
  return broken
    ? `Its file ${broken.where} has a syntax error: ${broken.message.slice(SYNTAX_WARNING.length)}`
    : `${release} is no Pulumi provider SDK: it declares no generated resource or function. If it has a schema, give that instead.`;
}

/** The warnings of one reading, each given once. */
export class Warnings {
  readonly warnings: Warning[] = [];
  private readonly given = new Set<string>();

  warn(where: string, message: string): void {
    if (!this.given.has(where + message)) this.warnings.push({ where, message });
    this.given.add(where + message);
  }
}
