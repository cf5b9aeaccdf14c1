import { useEffect, type ReactNode } from "react";
import { NAMING } from "../../languages/naming";
import { ALL_LANGUAGES, type Language } from "../../model/language";
import { Segmented } from "../ui/choices";
import { createPreference } from "../ui/createPreference";
import { useMediaQuery, useHotkey } from "../ui/hooks";
import type { Params } from "./navigation/places";
import { useKeptOnReturn, useUrlState } from "./navigation/useUrlState";

export const languagePreference = createPreference<Language>("language", ALL_LANGUAGES);

function languageIn({ lang }: Params): Language | undefined {
  // A form, such as `python-classes`, starts with its language.
  return ALL_LANGUAGES.find((language) => lang?.split("-")[0] === language);
}

/** A link's `lang` wins over the remembered choice. */
export function useLanguage(): Language {
  const remembered = languagePreference.use();
  const [params] = useUrlState();
  return languageIn(params) ?? remembered;
}

const OPTIONS = ALL_LANGUAGES.map((value) => ({
  value,
  label: NAMING[value].title,
  short: NAMING[value].shortTitle,
}));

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
  useKeptOnReturn(({ left, reached }) => {
    if (!reached.lang) return {};
    return { lang: left.lang ?? (languageIn(reached) === language ? reached.lang : language) };
  });
  const next = ALL_LANGUAGES[ALL_LANGUAGES.indexOf(language) + 1] ?? ALL_LANGUAGES[0];
  useHotkey("l", () => setLanguage(next));
  // A phone's header has room for one button, which goes through the languages.
  return useMediaQuery("(width < 30rem)") ? (
    <button
      type="button"
      aria-label={`${NAMING[language].shortTitle}: switch to ${NAMING[next].title}`}
      onClick={() => setLanguage(next)}
      className="control min-w-9 px-1 text-xs font-medium"
    >
      {NAMING[language].shortTitle}
    </button>
  ) : (
    <Segmented label="Language" options={OPTIONS} value={language} onChange={setLanguage} />
  );
}
