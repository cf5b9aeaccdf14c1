import { bySeverity, type Change } from "../model/changes/change";
import type { Comparison } from "../model/changes/comparison";
import type { Language } from "../model/language";
import { compareText } from "../model/words/text";

/** Worst first, then by module, member and path. */
export function inListedOrder(a: Change, b: Change): number {
  return (
    bySeverity(a, b) ||
    compareText(a.module, b.module) ||
    compareText(a.member, b.member) ||
    compareText(a.method ?? "", b.method ?? "") ||
    compareText(a.path, b.path)
  );
}

/** A comparison as one language's programs meet it: with its renamed classes, and without another's modules. */
export function inLanguage(comparison: Comparison, language: Language | undefined): Comparison {
  const { classChanges, changes, evidence, ...rest } = comparison;
  if (language === undefined || language === evidence.language) return comparison;
  const shared = changes.filter(
    ({ says }) => says.what !== "moduleRespelled" || says.onlyIn === language,
  );
  const own = classChanges?.[language];
  return {
    ...rest,
    evidence: { ...evidence, language },
    changes: own ? [...shared, ...own].sort(inListedOrder) : shared,
  };
}
