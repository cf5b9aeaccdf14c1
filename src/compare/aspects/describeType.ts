import type { Evidence } from "../../model/changes/comparison";
import { qualify } from "../../model/ids";
import type { TypeRef, TypeTable } from "../../model/types";

/**
 * A type in the words of machine output, and as far as both sources know it. Unlike there, an enum
 * and a type of another package are told apart, since a change may lie in just that.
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
