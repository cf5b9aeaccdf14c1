import { useEffect, type ReactNode } from "react";
import type { Language } from "../../model/prose";
import { Segmented } from "../ui/choices";
import { createPreference } from "../ui/createPreference";
import { useHotkey } from "../ui/hooks";
import type { Params } from "./navigation/places";
import { useUrlState } from "./navigation/useUrlState";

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


const OPTIONS = [
  { value: "typescript", label: LANGUAGE_NAMES.typescript, short: "TS" },
  { value: "python", label: LANGUAGE_NAMES.python, short: "Py" },
] as const;

function useSetLanguage(): (language: Language) => void {
  const [params, update] = useUrlState();
  return (language) => {
    languagePreference.set(language);
    if (params.lang) update({ lang: language }, { replace: true });
  };
}

export function LanguageSwitch(): ReactNode {
  const language = useLanguage();
  const setLanguage = useSetLanguage();
  // A link's language holds for the rest of the visit, but does not overwrite the reader's own.
  useEffect(() => languagePreference.set(language, { remember: false }), [language]);
  useHotkey("l", () => setLanguage(language === "python" ? "typescript" : "python"));
  return <Segmented label="Language" options={OPTIONS} value={language} onChange={setLanguage} />;
}
