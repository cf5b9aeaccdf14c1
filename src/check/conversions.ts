import type { Scalar, TypeRef, TypeTable } from "../model/types";

/** The scalar that a Terraform bridge makes of another to suit a type, or nothing where it refuses. */
export function converted(value: Scalar, type: TypeRef, types: TypeTable): Scalar | undefined {
  const named = type.kind === "named" ? types.get(type.id) : undefined;
  const kind = named?.kind === "enum" ? named.base : type.kind;
  const text = String(value);
  if (kind === "string") return text;
  if (kind === "boolean")
    return /^(true|false)$/i.test(text)
      ? /^t/i.test(text)
      : /^[01]$/.test(text)
        ? text === "1"
        : undefined;
  const isNumeric =
    kind === "number" ? /^-?\d+(\.\d+)?$/.test(text) : kind === "integer" && /^-?\d+$/.test(text);
  return isNumeric ? Number(text) : undefined;
}

/** Whether the bridge converts every value of one type to another. */
export function alwaysConverts(was: TypeRef, is: TypeRef): boolean {
  if ("items" in was && "items" in is)
    return was.kind === is.kind && alwaysConverts(was.items, is.items);
  // A Terraform map holds only scalars, though older SDKs typed its values `any`.
  return is.kind === "string" && ["number", "integer", "boolean", "any"].includes(was.kind);
}
