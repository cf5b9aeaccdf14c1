import { useEffect, useRef } from "react";
import type { FieldNode } from "../../../model/fieldTree";
import type { Language } from "../../../model/languages";
import type { SdkNaming } from "../../../model/package";
import { languageOf, SNIPPET_FORMS, type SnippetForm } from "../../../snippets/snippetRequest";
import { languagePreference, useLanguage } from "../../shared/language";
import { useUrlState } from "../../shared/navigation/useUrlState";
import { createPreference } from "../../ui/createPreference";

export type FieldChoice = "required" | "selected" | "ticked" | "all";

interface FieldChoices {
  available: FieldChoice[];
  choice: FieldChoice;
  choose: (choice: FieldChoice) => void;
}

/** Which fields the program has. It follows the tree, unless the URL's `fields` says otherwise. */
export function useFieldChoice(node: FieldNode | undefined, pick: string[]): FieldChoices {
  const [{ fields }, update] = useUrlState();
  const following: FieldChoice[] = ["required"];
  if (node) following.push("selected");
  if (pick.length > 0) following.push("ticked");
  const natural = following.at(-1) ?? "required";
  const available: FieldChoice[] = [...following, "all"];

  const selection = `${node?.side} ${node?.path}`;
  const seen = useRef(selection);
  useEffect(() => {
    // Selecting a field is asking to see it, so it ends an earlier choice.
    if (seen.current !== selection && fields && fields !== "selected") {
      update({ fields: undefined }, { replace: true });
    }
    seen.current = selection;
  }, [selection, fields, update]);

  return {
    available,
    choice: available.find((choice) => choice === fields) ?? natural,
    choose: (choice) =>
      update({ fields: choice === natural ? undefined : choice }, { replace: true }),
  };
}

const PYTHON_FORMS: [SnippetForm, SnippetForm] = ["python", "python-classes"];

const pythonPreference = createPreference("pythonForm", PYTHON_FORMS);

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
  const linked = SNIPPET_FORMS.find((form) => IN_URL[form] === lang);
  const unlinked: Record<Language, SnippetForm> = {
    typescript: "typescript",
    python: sdk.typedDicts ? preferred : "python-classes",
  };

  const choose = (form: SnippetForm): void => {
    languagePreference.set(languageOf(form));
    if (PYTHON_FORMS.includes(form) && sdk.typedDicts) pythonPreference.set(form);
    update({ lang: IN_URL[form] }, { replace: true });
  };
  return [linked ?? unlinked[language], choose];
}
