import { useQuery } from "@tanstack/react-query";
import { useMemo } from "react";
import type { Manifest } from "../../../../format/manifest";
import type { Language } from "../../../../model/language";
import type { SearchAnswer } from "../../../../search/answer";
import { FILLER } from "../../../../search/phrase/english";
import { toTerm, type Term } from "../../../../search/query/parseQuery";
import { objectQuery } from "../../../data/objects";
import type { Release } from "../../../data/release";
import { useLanguage } from "../../../shared/language";

/** What all rows of one answer share. */
export interface RowContext {
  release: Release;
  manifest: Manifest;
  language: Language;
  terms: Term[];
  resources: SearchAnswer["resources"];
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
    const terms = answer.terms
      .map((text) => toTerm(text))
      .filter(({ key }, _, all) => all.length === 1 || !FILLER.has(key));
    return {
      release: { pkg, entry, versionInUrl },
      manifest,
      language,
      terms,
      resources: answer.resources,
    };
  }, [pkg, entry, versionInUrl, manifest, language, answer]);
}
