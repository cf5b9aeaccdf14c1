import type { Language } from "./prose";
import type { Field } from "./types";

export function isRequiredIn(language: Language, field: Field): boolean {
  return (language === "python" ? field.requiredInPython : undefined) ?? field.required ?? false;
}
