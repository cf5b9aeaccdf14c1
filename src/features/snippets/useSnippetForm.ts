import type { SdkNaming } from "../../model/package";
import { languagePreference, useLanguage } from "../../parts/useLanguage";
import { useUrlState } from "../../parts/useUrlState";
import { languageOf, type SnippetForm } from "../../snippets/snippetRequest";
import { createPreference } from "../../ui/createPreference";

const pythonPreference = createPreference<SnippetForm>("pythonForm", ["python", "python-classes"]);

/** A plain `lang=python` leaves the form open, so each form has a spelling of its own. */
const IN_URL: Record<SnippetForm, string> = {
  typescript: "typescript",
  python: "python-dicts",
  "python-classes": "python-classes",
};

/** Follows the page's language. Python starts with classes where the SDK has no TypedDicts. */
export function useSnippetForm(sdk: SdkNaming): [SnippetForm, (form: SnippetForm) => void] {
  const language = useLanguage();
  const preferred = pythonPreference.use();
  const [{ lang }, update] = useUrlState();
  const linked = (["python", "python-classes"] as const).find((form) => IN_URL[form] === lang);
  const python = linked ?? (sdk.typedDicts ? preferred : "python-classes");

  const choose = (form: SnippetForm): void => {
    languagePreference.set(languageOf(form));
    if (form !== "typescript" && sdk.typedDicts) pythonPreference.set(form);
    update({ lang: IN_URL[form] }, { replace: true });
  };
  return [language === "python" ? python : "typescript", choose];
}
