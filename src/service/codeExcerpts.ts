import { resolve } from "node:path";
import type { CodeExcerpt, ProjectFinding } from "../format/checkReport";
import { editorOfFile } from "../languages/editors";
import { getOrMake } from "../model/plainData";
import { applyEdits } from "../program/edits";
import { MAX_SOURCE_BYTES } from "../project/ImportGraph";
import type { Repository } from "../project/findRepository";

const LINES_AROUND = 2;
/** The most lines shown of a finding. Lines that an edit changes are always shown. */
const MAX_LINES = 12;
/** A line of a bundle can be megabytes long. */
const MAX_LINE_LENGTH = 1000;

const linesOf = (text: string): string[] => text.split(/\r?\n/);
const shortened = (line: string): string =>
  line.length > MAX_LINE_LENGTH ? `${line.slice(0, MAX_LINE_LENGTH)}…` : line;

function fixedLines(text: string, { file, edits = [] }: ProjectFinding): string[] | undefined {
  const editor = editorOfFile(file);
  if (!editor || edits.length === 0) return undefined;
  if (edits.some(({ span }) => span.file !== file)) return undefined;
  const fixed = applyEdits(text, edits, editor);
  return fixed === text ? undefined : linesOf(fixed);
}

function excerptOf(text: string, lines: string[], finding: ProjectFinding): CodeExcerpt {
  const fixed = fixedLines(text, finding);
  const edited = fixed ? (finding.edits ?? []).map(({ span }) => span) : [];
  const first = Math.min(finding.line, ...edited.map(({ line }) => line));
  const last = Math.max(
    Math.min(finding.endLine, finding.line + MAX_LINES - 1),
    ...edited.map(({ endLine }) => endLine),
  );
  const [from, to] = [
    Math.max(first - 1 - LINES_AROUND, 0),
    Math.min(last + LINES_AROUND, lines.length),
  ];
  return {
    line: from + 1,
    lines: lines.slice(from, to).map(shortened),
    fixed: fixed?.slice(from, to + fixed.length - lines.length).map(shortened),
  };
}

/** Gives each finding its lines of code, and those lines as its edits would leave them. */
export function withCode(
  { dir, tree }: Repository,
  findings: readonly ProjectFinding[],
): ProjectFinding[] {
  const files = new Map<string, { text: string; lines: string[] } | null>();
  return findings.map((finding) => {
    const file = getOrMake(files, finding.file, () => {
      const text = tree.source(resolve(dir, finding.file), MAX_SOURCE_BYTES);
      return typeof text === "string" ? { text, lines: linesOf(text) } : null;
    });
    return file ? { ...finding, code: excerptOf(file.text, file.lines, finding) } : finding;
  });
}
