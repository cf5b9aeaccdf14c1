import type {
  CheckedPackage,
  FindingSeverity,
  ProjectFinding,
  UnreadCode,
  UsedMember,
} from "../format/checkReport";
import { bySeverity, type Change } from "../model/changes/change";
import { getOrMake, groupBy } from "../model/plainData";
import { compareText } from "../model/words/text";
import type { ProgramReading, Use } from "../program/reading";
import { byPosition } from "../program/span";
import { isFinding, isUnread } from "./Diagnostic";
import type { CheckedCall } from "./checkCall";
import { wordDiagnostic } from "./rules";
import { type PackageUse, walk } from "./walk";

function usedMembers(checks: readonly CheckedCall[]): UsedMember[] {
  const members = [...groupBy(checks, ({ subject }) => subject.owner)].map(([member, own]) => ({
    member,
    token: own[0].subject.member.token,
    paths: [
      ...new Set(own.flatMap(({ use, paths }) => (use.form === "method" ? [] : paths))),
    ].sort(),
    places: [...new Set(own.map(({ use }) => use.at))].sort(byPosition),
  }));
  return members.sort((a, b) => compareText(a.member, b.member));
}

export function worstOf(
  items: readonly { severity: FindingSeverity | null }[],
): FindingSeverity | null {
  const known = items.flatMap(({ severity }) => (severity ? { severity } : []));
  return known.sort(bySeverity)[0]?.severity ?? null;
}

export interface PackageCheck {
  findings: Omit<ProjectFinding, "projects">[];
  unread: UnreadCode[];
  /** The provider's use by one of the projects that were read together. */
  useBy: (
    hasFile: (file: string) => boolean,
    hasUse: (use: Use) => boolean,
  ) => Pick<CheckedPackage, "members" | "untouched">;
}

/** Finds the lines of a program that an upgrade of one provider bears on, or its target refuses. */
export function checkPackage(reading: ProgramReading, packageUse: PackageUse): PackageCheck {
  const { upgrade } = packageUse;
  const { name } = upgrade.after.pkg;
  const { calls, diagnostics } = walk(reading, packageUse);

  // A loop or a shared constant brings the same diagnostic again.
  const findings = new Map<string, PackageCheck["findings"][number]>();
  const unread = new Map<string, UnreadCode>();
  const touched = new Map<string, Set<Change>>();
  for (const diagnostic of diagnostics) {
    const { span } = diagnostic;
    const { file, line, column } = span;
    // A stack's settings keep the schema's names, whatever the program is written in.
    const language = /\.(ya?ml|json)$/.test(file) ? "yaml" : packageUse.language;
    const message = wordDiagnostic(diagnostic, language);
    const found = isFinding(diagnostic)
      ? [diagnostic]
      : isUnread(diagnostic)
        ? diagnostic.mightApply
        : [];
    for (const { change } of found)
      if (change) getOrMake(touched, file, () => new Set()).add(change);
    if (isFinding(diagnostic)) {
      const { about, severity, change, edits } = diagnostic;
      const finding = {
        package: name,
        ...span,
        ...about,
        severity,
        message,
        guide: change?.guide,
        isChange: change !== undefined,
        edits,
      };
      getOrMake(findings, `${file}:${line}:${column} ${message}`, () => finding);
    } else {
      const place = getOrMake(unread, `${file}:${line} ${message}`, () => ({
        file,
        line,
        reason: message,
        mightApply: [],
        severity: null,
      }));
      place.severity = worstOf([place, ...found]);
      place.mightApply = [
        ...new Set([...place.mightApply, ...found.map((one) => wordDiagnostic(one, language))]),
      ];
    }
  }
  return {
    findings: [...findings.values()],
    unread: [...unread.values()],
    useBy: (hasFile, hasUse) => ({
      members: usedMembers(calls.filter(({ use }) => hasUse(use))),
      untouched: upgrade.countBesides(
        new Set([...touched].flatMap(([file, changes]) => (hasFile(file) ? [...changes] : []))),
      ),
    }),
  };
}
