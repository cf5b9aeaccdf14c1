import { comparePackages } from "../../compare/comparePackages";
import {
  narrowToDirect,
  narrowToMembers,
  narrowToStack,
  resolveInEither,
} from "../../compare/narrow/narrowComparison";
import { jsonReport } from "../../compare/report/jsonReport";
import { markdownReport } from "../../compare/report/markdownReport";
import { otherVersionNote } from "../../compare/report/outlineReport";
import { textReport } from "../../compare/report/textReport";
import type { VersionRecord } from "../../indexer/jobs/versionJobs";
import { loadComparison, loadRecord, loadWithoutDocs } from "../../indexer/loadPackage";
import type { Kept } from "../../indexer/records";
import { bySeverity } from "../../model/changes/change";
import type { Comparison } from "../../model/changes/comparison";
import type { Stack } from "../../model/changes/stack";
import { InputError } from "../../model/InputError";
import type { Language } from "../../model/language";
import type { Package } from "../../model/package";
import { sameData } from "../../model/plainData";
import { loadStack } from "../../project/loadStack";
import { printNotice, writeLines, writeOutput } from "../terminal/output";
import { terminalPaint } from "../terminal/paint";
import { reportWarnings } from "../terminal/reportWarnings";
import { unknownMember } from "./selectMembers";

export interface DiffOptions {
  format: "text" | "markdown" | "json";
  only?: string[];
  stack?: string;
  direct?: true;
  lang?: Language;
  failOn?: "breaking" | "risky";
  providerSource?: string[];
}

function unknownInEither(text: string, before: Package, after: Package): InputError {
  const owner = `${after.name} ${before.version} or ${after.version}`;
  return unknownMember([...before.members, ...after.members], text, owner);
}

/** The members that `--only` names, in any spelling and by either version. */
export function memberIds(texts: string[], before: Package, after: Package): string[] {
  const names = texts.map((text) => text.trim()).filter((text) => text !== "");
  if (names.length === 0) throw new InputError("--only needs a resource or function.");
  const ids = names.map((text) => {
    const member = resolveInEither(before, after, text);
    if (!member) throw unknownInEither(text, before, after);
    return member.id;
  });
  return [...new Set(ids)];
}

function writeReport(comparison: Comparison, format: DiffOptions["format"]): Promise<void> {
  switch (format) {
    case "json":
      return writeLines(jsonReport(comparison));
    case "markdown":
      return writeOutput(markdownReport(comparison));
    case "text":
      return writeOutput(textReport(comparison, terminalPaint()));
  }
}

/** Narrowing, and a language's classes, need the versions themselves, which a stored comparison leaves out. */
async function narrowed(
  records: [Kept<VersionRecord>, Kept<VersionRecord>],
  stack: Stack | undefined,
  { only, direct, lang }: DiffOptions,
): Promise<Comparison> {
  const [before, after] = [await loadWithoutDocs(records[0]), await loadWithoutDocs(records[1])];
  let comparison = comparePackages(before, after, lang);
  if (stack) comparison = narrowToStack(comparison, stack, before, after);
  const [unknown] = comparison.scope?.stack?.unknown ?? [];
  // In a list that someone typed it is a slip, which must not pass a CI gate.
  if (unknown !== undefined && !stack?.isExport) throw unknownInEither(unknown, before, after);
  const [line] = comparison.scope?.stack?.unknownAtLines ?? [];
  if (line !== undefined) {
    throw new InputError(
      `Line ${line} of the stack's file names a type that is in neither ${after.name} ${before.version} nor ${after.version}.`,
    );
  }
  if (direct) comparison = narrowToDirect(comparison);
  const mismatch = otherVersionNote(comparison);
  if (mismatch) printNotice(`warning: ${mismatch}`);
  return only ? narrowToMembers(comparison, memberIds(only, before, after)) : comparison;
}

export async function runDiff(
  oldSource: string,
  newSource: string,
  options: DiffOptions,
): Promise<void> {
  const { format, only, direct, lang, failOn, providerSource = [] } = options;
  if (providerSource.length > 2) {
    throw new InputError("Give --provider-source once, for NEW, or twice, for OLD and then NEW.");
  }
  // First, so that a wrong file is refused before anything is downloaded.
  const stack = options.stack === undefined ? undefined : await loadStack(options.stack);
  // Without inputs nothing would be hit, and a gate would pass for no reason.
  if (direct && !stack?.isExport) {
    throw new InputError(
      '--direct needs --stack with a "pulumi stack export", which alone shows what is set.',
    );
  }
  const records = await Promise.all([
    loadRecord(oldSource, { providerSource: providerSource.at(-2) }),
    loadRecord(newSource, { providerSource: providerSource.at(-1) }),
  ]);
  const [{ result: older }, { result: newer }] = records;
  // What holds for both versions is said once.
  const oldOnly = older.warnings.filter(
    (old) => !newer.warnings.some((next) => sameData(old, next)),
  );
  reportWarnings({ ...older.info, warnings: oldOnly });
  reportWarnings({ ...newer.info, warnings: newer.warnings });

  const comparison = await (stack || only || lang
    ? narrowed(records, stack, options)
    : loadComparison(...records));

  // Before the report: a reader that leaves early ends the process, and must not hide the failure.
  if (
    failOn &&
    comparison.changes.some((change) => bySeverity(change, { severity: failOn }) <= 0)
  ) {
    process.exitCode = 1;
  }
  await writeReport(comparison, format);
}
