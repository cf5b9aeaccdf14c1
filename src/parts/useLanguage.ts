import type { Language } from "../model/prose";
import { createPreference } from "../ui/createPreference";
import type { Params } from "./places";
import { useUrlState } from "./useUrlState";

export const languagePreference = createPreference<Language>("language", ["typescript", "python"]);

export const LANGUAGE_NAMES: Record<Language, string> = {
  typescript: "TypeScript",
  python: "Python",
};

function languageIn({ lang }: Params): Language | undefined {
  if (lang?.startsWith("python")) return "python";
  return lang === "typescript" ? lang : undefined;
}

/** A link's `lang` wins over the remembered choice. */
export function useLanguage(): Language {
  const remembered = languagePreference.use();
  const [params] = useUrlState();
  return languageIn(params) ?? remembered;
}
