import { quote } from "../../../compare/rules/finding";
import type { Finding } from "../../../model/change";
import type { Language } from "../../../model/prose";
import { pythonName } from "../../../model/pythonName";

export function spellPath(path: string, language: Language): string {
  if (path === "") return "result";
  return language === "python" ? path.split(".").map(pythonName).join(".") : path;
}

/** The message of a change to a field, with the name that the reader's language gives it. */
export function spellMessage({ kind, after, message }: Finding, language: Language): string {
  if (kind !== "renamed" || typeof after !== "string") return message;
  return message.replace(quote(after), () => quote(spellPath(after, language)));
}
