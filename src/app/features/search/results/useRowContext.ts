import { useQuery } from "@tanstack/react-query";
import { useMemo } from "react";
import type { Manifest } from "../../../../format/manifest";
import type { Language } from "../../../../model/languages";
import { toTerm, type Term } from "../../../../search/query/parseQuery";
import type { SearchAnswer } from "../../../../search/Searcher";
import { objectQuery } from "../../../data/objects";
import type { Release } from "../../../data/release";
import { useLanguage } from "../../../shared/language";

/** What all rows of one answer share. */
export interface RowContext {
  release: Release;
  manifest: Manifest;
  language: Language;
  terms: Term[];
}

export function useRowContext(
  release: Release,
  answer: SearchAnswer | undefined,
): RowContext | undefined {
  const { pkg, entry, versionInUrl } = release;
  const manifest = useQuery({ ...objectQuery<Manifest>(entry.manifest), throwOnError: true }).data;
  const language = useLanguage();
  return useMemo(() => {
    if (!manifest || !answer) return undefined;
    const terms = answer.terms.map((text) => toTerm(text));
    return { release: { pkg, entry, versionInUrl }, manifest, language, terms };
  }, [pkg, entry, versionInUrl, manifest, language, answer]);
}
