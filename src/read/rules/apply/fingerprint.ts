import { hash } from "node:crypto";
import { neutralTypeText } from "../../../languages/typeText";
import type { Field, TypeTable } from "../../../model/types";

export const FINGERPRINT_LENGTH = 3;

/** Stands in a table for an attribute that became no field. */
export const NO_FINGERPRINT = "-".repeat(FINGERPRINT_LENGTH);

/** A link's address, or a sentence such as "See `rule` Block for details". */
const POINTER =
  /\]\([^)]{0,300}\)|\b(?:see|detailed|documented|defined|described)\b(?:[^.]|\.(?=\S)){0,100}?\b(?:below|above|details)\b/g;

/** Words that editors add and drop without changing what a description says. */
const FILLER =
  /\b(?:the|an?|this|is|are|of|for|to|that|specif(?:y|ies)|indicates|determines|whether|if|configuration|block|boolean|flag|amazon resource names?|identifier|id)\b/g;

/**
 * Eighteen bits that change with a field's type or the telling words of its description. A schema
 * and an SDK give the same, although only one of them tells integers.
 */
export function fingerprintOf({ type, description }: Field, types: TypeTable): string {
  const words = (description?.text ?? "")
    .toLowerCase()
    .replace(POINTER, "")
    .replace(FILLER, "")
    .replace(/[^a-z0-9]+/g, "");
  const text = `${neutralTypeText(type, types).replace("integer", "number")} ${words}`;
  return hash("sha1", text, "base64").slice(0, FINGERPRINT_LENGTH);
}
