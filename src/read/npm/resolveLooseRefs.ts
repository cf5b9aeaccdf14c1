import type { Member } from "../../model/member";
import { unionOf } from "../../model/typeGraph";
import type { Field, NamedType, TypeRef, TypeTable } from "../../model/types";
import type { SdkContext } from "./sdkContext";

/**
 * At its place of use, every name that a module exports looks like a resource. Once all files are
 * read, this tells the enums and hand-written aliases apart, and reports dangling references.
 */
export function resolveLooseRefs(
  members: readonly Member[],
  types: TypeTable,
  context: SdkContext,
): void {
  const resources = new Set(members.filter(({ kind }) => kind === "resource").map(({ id }) => id));

  const stringAliases = new Map<string, boolean>();

  /** An alias of strings and their enums, as aws's `ARN` is, takes any string. */
  function isString(type: TypeRef | undefined): boolean {
    if (type?.kind !== "resource" && type?.kind !== "named") return type?.kind === "string";
    const named = types.get(type.id);
    if (named?.kind === "enum") return named.base === "string";
    if (!stringAliases.has(type.id)) {
      // Set first, so that an alias that leads back to itself ends.
      stringAliases.set(type.id, false);
      stringAliases.set(type.id, context.aliases.get(type.id)?.every(isString) ?? false);
    }
    return stringAliases.get(type.id) ?? false;
  }

  function resolved(type: TypeRef, owner: Member | NamedType): TypeRef {
    switch (type.kind) {
      case "array":
      case "map":
        type.items = resolved(type.items, owner);
        return type;
      case "union":
        return unionOf(type.options.map((option) => resolved(option, owner)));
      case "named":
        return types.has(type.id) ? type : unresolved(type.id, owner);
      case "resource": {
        if (resources.has(type.id)) return type;
        if (types.get(type.id)?.kind === "enum") return { kind: "named", id: type.id };
        return isString(type) ? { kind: "string" } : unresolved(type.id, owner);
      }
      default:
        return type;
    }
  }

  function resolveField(field: Field, owner: Member | NamedType): void {
    field.type = resolved(field.type, owner);
  }

  function unresolved(text: string, owner: Member | NamedType): TypeRef {
    context.warn(owner.id, `The type ${text} is hand-written or missing, so it is not shown.`);
    return { kind: "unresolved", text };
  }

  for (const member of members.flatMap((each) => [each, ...(each.methods ?? [])])) {
    for (const field of [...member.inputs, ...member.outputs, ...(member.config ?? [])]) {
      resolveField(field, member);
    }
    member.returns &&= resolved(member.returns, member);
  }
  for (const type of types.values()) {
    if (type.kind === "enum") continue;
    for (const field of [...(type.input ?? []), ...(type.output ?? [])]) {
      resolveField(field, type);
    }
  }
}
