import { lineageOf, type FieldNode } from "../../../../model/fieldTree";
import type { TypeRef } from "../../../../model/types";

function wildcards(type: TypeRef): string {
  if (type.kind === "array") return `[*]${wildcards(type.items)}`;
  if (type.kind === "map") return `.*${wildcards(type.items)}`;
  if (type.kind !== "union") return "";
  return type.options.map(wildcards).find((marks) => marks !== "") ?? "";
}

/** A path as `ignoreChanges` takes it: schema names in every language, with `*` for each item. */
export function propertyPath(node: FieldNode): string {
  return lineageOf(node)
    .map((step) => {
      const { name, type } = step.field;
      const isPlain = /^[A-Za-z_$][\w$]*$/.test(name);
      const key = isPlain ? `${step.parent ? "." : ""}${name}` : `[${JSON.stringify(name)}]`;
      return step === node ? key : key + wildcards(type);
    })
    .join("");
}
