import { NAMING } from "../../languages/naming";
import { BASE_LANGUAGE } from "../../model/language";
import type { Example } from "../../model/prose";
import { exampleAsWritten, type ShownExample, type ShownPassage } from "./exampleAsWritten";

export interface Mark {
  passage: ShownPassage;
  /** Counted from 1 within the passage. */
  line: number;
}

const blocksOf = ({ passages }: ShownExample): ShownPassage[] =>
  passages.filter(({ code }) => code !== undefined);

const KEYS = /\w+(?="?(?:: |=))/g;

/** A schema's own translation has the same keys in the same order, so they are counted. */
function matchingLine(source: string[], line: number, shown: ShownExample, code: string): number {
  const { spell } = NAMING[shown.language];
  const keysIn = (text: string): string[] => (text.match(KEYS) ?? []).map(spell);
  const keys = source.slice(0, line).flatMap(keysIn);
  const wanted = keys.at(-1);
  const lines = code
    .split("\n")
    .flatMap((text, at) => keysIn(text).flatMap((key) => (key === wanted ? at + 1 : [])));
  return lines[keys.filter((key) => key === wanted).length - 1] ?? 1;
}

/** Finds an `ExampleLine`, which counts TypeScript or a wheel's Python, in the code that is shown. */
export function locateLine(example: Example, shown: ShownExample, line: number): Mark | undefined {
  const written = exampleAsWritten(example, BASE_LANGUAGE);
  const sources = blocksOf(written);
  const at = sources.findLastIndex(({ linesBefore }) => linesBefore < line);
  const [source, passage] = [sources[at], blocksOf(shown)[at]];
  if (source?.code === undefined || passage?.code === undefined) return undefined;
  const [own, sourceLines] = [line - source.linesBefore, source.code.split("\n")];
  if (own > sourceLines.length) return undefined;
  if (shown.language === written.language) return { passage, line: own };
  const { lines } = passage;
  if (!lines) return { passage, line: matchingLine(sourceLines, own, shown, passage.code) };
  // An item of a list may have no line of its own, and then its key stands for it.
  const nearest = [...lines.keys()].reduce(
    (best, one) => (one <= own ? Math.max(best, one) : best),
    0,
  );
  return { passage, line: lines.get(nearest) ?? 1 };
}
