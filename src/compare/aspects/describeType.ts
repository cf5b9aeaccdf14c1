import type { Evidence } from "../../model/changes/comparison";
import type { NumberKind } from "../../model/changes/statements";
import { qualify } from "../../model/ids";
import { isKnown } from "../../model/rules/rules";
import { leavesOf } from "../../model/typeGraph";
import type { Field, TypeRef, TypeTable } from "../../model/types";

/**
 * A type in the words of machine output, as far as both sources know it. Unlike machine output, it
 * marks enums and other packages' types, since a change may lie in just that.
 */
export function describeType(
  type: TypeRef,
  types: TypeTable,
  evidence: Pick<Evidence, "knows">,
): string {
  switch (type.kind) {
    case "integer":
      return evidence.knows.integers ? "integer" : "number";
    case "array":
    case "map":
      return `${type.kind}<${describeType(type.items, types, evidence)}>`;
    case "union": {
      const options = type.options.map((option) => describeType(option, types, evidence));
      return [...new Set(options)].join("|");
    }
    case "named": {
      const named = types.get(type.id);
      if (!named) return "unresolved";
      return named.kind === "object"
        ? "object"
        : `enum<${describeType({ kind: named.base }, types, evidence)}>`;
    }
    case "resource":
      return type.id;
    case "external":
      return `${type.package}.${qualify(type.module, type.name)}`;
    default:
      return type.kind;
  }
}

/** What `number` means in the types of a field's versions, where they have one and a source tells. */
export function numberKindOf(
  versions: readonly Field[],
  { knows }: Pick<Evidence, "knows">,
): NumberKind | undefined {
  const field = versions.find(({ type }) => leavesOf(type).some(({ kind }) => kind === "number"));
  if (!field || knows.integers) return field && "number";
  if (!isKnown(field.rules, "integer")) return undefined;
  return field.rules?.integer ? "integer" : "number";
}
