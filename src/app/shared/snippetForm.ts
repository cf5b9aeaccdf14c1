import { useEffect } from "react";
import type { Language } from "../../model/language";
import type { Sdks } from "../../model/package";
import { languageOf, SNIPPET_FORMS, type SnippetForm } from "../../snippets/snippetRequest";
import { createPreference } from "../ui/createPreference";
import { languagePreference, useLanguage } from "./language";
import type { Params } from "./navigation/places";
import { useUrlState } from "./navigation/useUrlState";

const PYTHON_FORMS: [SnippetForm, SnippetForm] = ["python", "python-classes"];

const pythonPreference = createPreference("pythonForm", PYTHON_FORMS);

/** A plain `lang=python` leaves the form open, so each form has a spelling of its own. */
const FORM_IN_URL: Record<SnippetForm, string> = {
  typescript: "typescript",
  python: "python-dicts",
  "python-classes": "python-classes",
};

/** Follows the page's language. Python starts with classes where the SDK has no TypedDicts. */
export function useSnippetForm(sdk: Sdks): [SnippetForm, (form: SnippetForm) => void] {
  const language = useLanguage();
  const preferred = pythonPreference.use();
  const [{ lang }, update] = useUrlState();
  const linked = SNIPPET_FORMS.find((form) => FORM_IN_URL[form] === lang);
  const unlinked: Record<Language, SnippetForm> = {
    typescript: "typescript",
    python: sdk.python.typesPlainObjects ? preferred : "python-classes",
  };
  useEffect(() => {
    // Like a link's language, its form holds for the visit, and does not overwrite the reader's own.
    const isChoice = linked && PYTHON_FORMS.includes(linked) && sdk.python.typesPlainObjects;
    if (isChoice) pythonPreference.set(linked, { remember: false });
  }, [linked, sdk.python.typesPlainObjects]);

  const choose = (form: SnippetForm): void => {
    languagePreference.set(languageOf(form));
    if (PYTHON_FORMS.includes(form) && sdk.python.typesPlainObjects) pythonPreference.set(form);
    update({ lang: FORM_IN_URL[form] }, { replace: true });
  };
  return [linked ?? unlinked[language], choose];
}

/** What a link must hold to show the same code to a reader with other preferences. */
export function useSnippetParams(sdk: Sdks): Params {
  const [form] = useSnippetForm(sdk);
  const [{ fields }] = useUrlState();
  return { lang: FORM_IN_URL[form], fields };
}
