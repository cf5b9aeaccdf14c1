import {
  narrowToDirect,
  narrowToMembers,
  narrowToStack,
} from "../../compare/narrow/narrowComparison";
import { jsonReport } from "../../compare/report/jsonReport";
import { markdownReport } from "../../compare/report/markdownReport";
import { otherVersionNote } from "../../compare/report/outlineReport";
import { textReport } from "../../compare/report/textReport";
import type { Version } from "../../indexer/Version";
import { InputError } from "../../model/InputError";
import { bySeverity } from "../../model/changes/change";
import type { Comparison } from "../../model/changes/comparison";
import type { Stack } from "../../model/changes/stack";
import type { Language } from "../../model/language";
import { ORIGINS, type PackageFrame } from "../../model/package";
import { sameData } from "../../model/plainData";
import { loadStack } from "../../project/loadStack";
import { Service } from "../../service/Service";
import {
  compareAnew,
  excerptsOfBoth,
  idsInStack,
  memberIds,
  unknownInEither,
} from "../../service/compareVersions";
import { printNotice, writeLines, writeOutput } from "../terminal/output";
import { terminalPaint } from "../terminal/paint";
import { reportWarnings } from "../terminal/reportWarnings";

export interface DiffOptions {
  format: "text" | "markdown" | "json";
  only?: string[];
  stack?: string;
  direct?: true;
  lang?: Language;
  failOn?: "breaking" | "risky";
  providerSource?: string[];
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

async function forStack(
  pair: [Version, Version],
  stack: Stack,
  { direct, lang }: DiffOptions,
): Promise<Comparison> {
  const whole = await compareAnew(...pair, { language: lang });
  const [before, after] = await excerptsOfBoth(pair, whole, idsInStack(stack, pair));
  let comparison = narrowToStack(whole, stack, before, after);
  const [unknown] = comparison.scope?.stack?.unknown ?? [];
  // An unknown member in a typed list is a mistake, which must not pass a CI gate.
  if (unknown !== undefined && !stack.isExport) throw unknownInEither(unknown, pair);
  const [line] = comparison.scope?.stack?.unknownAtLines ?? [];
  if (line !== undefined) {
    throw new InputError(
      `Line ${line} of the stack's file names a type that is in neither ${after.name} ${before.version} nor ${after.version}.`,
    );
  }
  if (direct) comparison = narrowToDirect(comparison);
  const mismatch = otherVersionNote(comparison);
  if (mismatch) printNotice(`warning: ${mismatch}`);
  return comparison;
}

/**
 * Prints a warning that both versions have once, or for an SDK not at all, as it changes nothing.
 */
function reportDifferingWarnings([{ frame: older }, { frame: newer }]: [Version, Version]): void {
  const onlyIn = (own: PackageFrame, other: PackageFrame): PackageFrame => ({
    ...own,
    warnings: own.warnings.filter((one) => !other.warnings.some((its) => sameData(one, its))),
  });
  reportWarnings(onlyIn(older, newer));
  reportWarnings(ORIGINS[newer.origin].hasAuthorsWarnings ? newer : onlyIn(newer, older));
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
  // The stack is loaded first, so that a wrong file is refused before anything is downloaded.
  const stack = options.stack === undefined ? undefined : await loadStack(options.stack);
  // Without inputs nothing would be hit, and a gate would pass for no reason.
  if (direct && !stack?.isExport) {
    throw new InputError(
      '--direct needs --stack with a "pulumi stack export", which alone shows what is set.',
    );
  }
  const service = new Service({ extent: "much" });
  const pair = await Promise.all([
    service.version(oldSource, { providerSource: providerSource.at(-2) }),
    service.version(newSource, { providerSource: providerSource.at(-1) }),
  ]);
  reportDifferingWarnings(pair);
  const ids = only && memberIds(only, pair);
  const whole = await (stack ? forStack(pair, stack, options) : service.comparison(...pair, lang));
  const comparison = ids ? narrowToMembers(whole, ids) : whole;

  // The exit code is set first: a reader that leaves early ends the process, and must not hide the
  // failure.
  if (
    failOn &&
    comparison.changes.some((change) => bySeverity(change, { severity: failOn }) <= 0)
  ) {
    process.exitCode = 1;
  }
  await writeReport(comparison, format);
}
