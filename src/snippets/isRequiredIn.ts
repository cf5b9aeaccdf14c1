import type { Language } from "../model/prose";
import type { Field } from "../model/types";

export function isRequiredIn(language: Language, field: Field): boolean {
  return (language === "python" ? field.requiredInPython : undefined) ?? field.required ?? false;
}
