import { hash } from "node:crypto";
import { neutralTypeText } from "../../../languages/typeText";
import type { Field, TypeTable } from "../../../model/types";

export const FINGERPRINT_LENGTH = 3;

/** Stands in a table for an attribute that became no field. */
export const NO_FINGERPRINT = "-".repeat(FINGERPRINT_LENGTH);

/**
 * Eighteen bits that change with a field's type or the words of its description. A schema and an
 * SDK give the same, although only one of them tells integers.
 */
export function fingerprintOf({ type, description }: Field, types: TypeTable): string {
  const words = (description?.text ?? "").toLowerCase().replace(/[^a-z0-9]+/g, "");
  const text = `${neutralTypeText(type, types).replace("integer", "number")} ${words}`;
  return hash("sha1", text, "base64").slice(0, FINGERPRINT_LENGTH);
}
