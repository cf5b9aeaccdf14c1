import { useEffect } from "react";
import {
  formOf,
  FORMS,
  lacksTypes,
  languageOf,
  SNIPPET_FORMS,
  type SnippetForm,
} from "../../languages/forms";
import type { Sdks } from "../../model/package";
import { createPreference } from "../ui/createPreference";
import { languagePreference, useLanguage } from "./language";
import type { Params } from "./navigation/places";
import { useUrlState } from "./navigation/useUrlState";

const PYTHON_FORMS: [SnippetForm, SnippetForm] = ["python", "python-classes"];

const pythonPreference = createPreference("pythonForm", PYTHON_FORMS);

/** Follows the page's language. Python starts with classes where the SDK has no TypedDicts. */
export function useSnippetForm(sdk: Sdks): [SnippetForm, (form: SnippetForm) => void] {
  const language = useLanguage();
  const preferred = pythonPreference.use();
  const [{ lang }, update] = useUrlState();
  const linked = SNIPPET_FORMS.find((form) => FORMS[form].inUrl === lang);
  const plain = formOf(language);
  const unlinked = lacksTypes(plain, sdk)
    ? "python-classes"
    : PYTHON_FORMS.includes(plain)
      ? preferred
      : plain;
  useEffect(() => {
    // Like a link's language, its form holds for the visit, and does not overwrite the reader's own.
    const isChoice = linked && PYTHON_FORMS.includes(linked) && sdk.python.typesPlainObjects;
    if (isChoice) pythonPreference.set(linked, { remember: false });
  }, [linked, sdk.python.typesPlainObjects]);

  const choose = (form: SnippetForm): void => {
    languagePreference.set(languageOf(form));
    if (PYTHON_FORMS.includes(form) && sdk.python.typesPlainObjects) pythonPreference.set(form);
    update({ lang: FORMS[form].inUrl }, { replace: true });
  };
  return [linked ?? unlinked, choose];
}

/** What a link must hold to show the same code to a reader with other preferences. */
export function useSnippetParams(sdk: Sdks): Params {
  const [form] = useSnippetForm(sdk);
  const [{ fields, set, create }] = useUrlState();
  return { lang: FORMS[form].inUrl, fields, set, create };
}
