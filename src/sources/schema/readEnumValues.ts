import { upperFirst } from "../../model/names";
import { pythonName } from "../../model/pythonName";
import type { EnumValue, Primitive, Scalar } from "../../model/types";
import { withoutAbsent } from "../../model/withoutAbsent";
import { readDeprecation } from "./readFields";
import type { Declaration, SchemaContext } from "./SchemaContext";
import { quote } from "./SchemaNode";
import { typeScriptIdentifier } from "./TokenNames";

const SPELLED_OUT = new Map([
  ["*", "Asterisk"],
  ["0", "Zero"],
  ["1", "One"],
]);

/** The generators put the type's name before a member that would start with an underscore. */
function memberName(identifier: string, typeName: string): string {
  const collapsed = identifier.replace(/_+/g, "_");
  return collapsed === "" || collapsed.startsWith("_") ? typeName + collapsed : collapsed;
}

function isOfType(value: unknown, base: Primitive): value is Scalar {
  if (base === "integer") return Number.isInteger(value);
  return base === "number" ? Number.isFinite(value) : typeof value === base;
}

export function readEnumValues(
  { node, name: type }: Declaration,
  base: Primitive,
  context: SchemaContext,
): EnumValue[] {
  return node
    .get("enum")
    .items()
    .map((item) => {
      const { value } = item.get("value");
      if (!isOfType(value, base)) {
        return item.refuse(`${quote(value ?? null)} is not a value of the type ${base}`);
      }
      const written = item.get("name").text() ?? String(value);
      const spelled = SPELLED_OUT.get(written) ?? written;
      return withoutAbsent({
        value,
        name: memberName(typeScriptIdentifier(upperFirst(spelled)), type.name),
        pythonName: memberName(
          pythonName(upperFirst(spelled)),
          pythonName(type.name),
        ).toUpperCase(),
        description: context.clean(item.get("description").text() ?? "").description,
        deprecated: readDeprecation(item),
      });
    });
}
