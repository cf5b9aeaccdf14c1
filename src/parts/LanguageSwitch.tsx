import { useEffect, type ReactNode } from "react";
import type { Language } from "../model/prose";
import { Segmented } from "../ui/Segmented";
import { useHotkey } from "../ui/useHotkey";
import { LANGUAGE_NAMES, languagePreference, useLanguage } from "./useLanguage";
import { useUrlState } from "./useUrlState";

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
