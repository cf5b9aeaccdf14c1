import type { Change } from "../model/changes/change";
import { wordChange } from "../model/changes/statements";
import { BASE_LANGUAGE, type Language } from "../model/language";
import { spellId, spellPath } from "./names";
import { NAMING } from "./naming";

// Kept apart from `names.ts`, so that a page which only browses does not load this wording.

/** A change's message, on one line. Whatever it takes from a package is a printable code span. */
export function messageOf(
  change: Pick<Change, "says" | "inOptions">,
  language: Language = BASE_LANGUAGE,
): string {
  return wordChange(change, {
    path: (path) => spellPath(path, language),
    id: (id) => spellId(id, language),
    type: (type, numberIs) => NAMING[language].spellType?.(type, numberIs) ?? type,
    titleOf: (other) => NAMING[other].title,
  });
}
