import type {
  CheckedPackage,
  ProjectCheck,
  ProjectFinding,
  UnreadCode,
  UsedMember,
} from "../format/checkReport";
import type { Change } from "../model/changes/change";
import { getOrMake, groupBy } from "../model/plainData";
import { compareText } from "../model/words/text";
import type { ProgramReading } from "../program/reading";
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

/** Finds the lines of a program that an upgrade of one provider bears on, or its target refuses. */
export function checkPackage(
  reading: ProgramReading,
  packageUse: PackageUse,
): Pick<ProjectCheck, "findings" | "unread"> & { checked: CheckedPackage } {
  const { upgrade, language } = packageUse;
  const [{ version: from }, { name, version: to }] = [upgrade.before.pkg, upgrade.after.pkg];
  const { calls, diagnostics } = walk(reading, packageUse);

  // A loop or a shared constant brings the same diagnostic again.
  const [findings, unread] = [new Map<string, ProjectFinding>(), new Map<string, UnreadCode>()];
  const touched = new Set<Change>();
  for (const diagnostic of diagnostics) {
    const { span } = diagnostic;
    const { file, line, column } = span;
    const message = wordDiagnostic(diagnostic, language);
    const found = isFinding(diagnostic)
      ? [diagnostic]
      : isUnread(diagnostic)
        ? diagnostic.mightApply
        : [];
    for (const { change } of found) if (change) touched.add(change);
    if (isFinding(diagnostic)) {
      const { about, severity, change } = diagnostic;
      const finding = {
        package: name,
        ...span,
        ...about,
        severity,
        message,
        guide: change?.guide,
        isChange: change !== undefined,
      };
      getOrMake(findings, `${file}:${line}:${column} ${message}`, () => finding);
    } else {
      const place = getOrMake(unread, `${file}:${line} ${message}`, () => ({
        file,
        line,
        reason: message,
        mightApply: [],
      }));
      place.mightApply = [
        ...new Set([...place.mightApply, ...found.map((one) => wordDiagnostic(one, language))]),
      ];
    }
  }
  const checked = {
    package: name,
    from,
    to,
    untouched: upgrade.countBesides(touched),
    members: usedMembers(calls),
  };
  return { checked, findings: [...findings.values()], unread: [...unread.values()] };
}
