import type { CheckedPackage, ProjectCheck, UsedMember } from "../format/checkReport";
import type { Language } from "../model/language";
import { groupBy } from "../model/plainData";
import { quote } from "../model/words/quote";
import { compareText } from "../model/words/text";
import type { ProgramReading } from "../program/reading";
import { checkMember, checkMention } from "./find/checkNames";
import { checkLooseReads, checkRead } from "./find/checkReads";
import { checkUse, tellUse, type UseCheck } from "./find/checkUse";
import { fillFromStack, type PlacedResource } from "./find/fillFromStack";
import { byLine, Findings } from "./Findings";
import type { Upgrade } from "./Upgrade";

interface PackageUse {
  /** What the program imports. */
  importName: string;
  language: Language;
  stack?: readonly PlacedResource[];
}

function usedMembers(checks: readonly UseCheck[]): UsedMember[] {
  const members = [...groupBy(checks, ({ subject }) => subject.owner)].map(([member, own]) => ({
    member,
    token: own[0].subject.member.token,
    paths: [
      ...new Set(own.flatMap(({ use, paths }) => (use.form === "method" ? [] : paths))),
    ].sort(),
    places: [...new Set(own.map(({ use }) => use.at))].sort(byLine),
  }));
  return members.sort((a, b) => compareText(a.member, b.member));
}

/** Finds the lines of a program that an upgrade of one provider bears on, or its target refuses. */
export function checkPackage(
  reading: ProgramReading,
  upgrade: Upgrade,
  { importName, language, stack }: PackageUse,
): Pick<ProjectCheck, "findings" | "unread"> & { checked: CheckedPackage } {
  const findings = new Findings(upgrade, language);
  const [{ version: from }, { name, version: to }] = [upgrade.before.pkg, upgrade.after.pkg];
  const isOurs = (named: { package: string }): boolean => named.package === importName;

  let checks = reading.uses.filter(isOurs).flatMap((use) => {
    const subject = upgrade.subjectOf(use);
    if (subject) {
      checkMember(findings, subject, use);
      return checkUse(findings, subject, use);
    }
    if (use.form !== "method" && !/^(_?utilities|config)\./.test(use.name)) {
      const versions =
        from === to ? `is not in ${name} ${to}` : `is in neither ${name} ${from} nor ${to}`;
      findings.addUnread(use.at, `${quote(use.name)} ${versions}.`);
    }
    return [];
  });
  if (stack) checks = fillFromStack(findings, checks, stack);
  for (const check of checks) tellUse(findings, check);
  for (const mention of reading.mentions) if (isOurs(mention)) checkMention(findings, mention);
  for (const read of reading.reads) {
    const subject = isOurs(read.use) ? upgrade.subjectOf(read.use) : undefined;
    if (subject) checkRead(findings, subject, read);
  }
  for (const subject of new Set(checks.map((check) => check.subject)))
    checkLooseReads(findings, subject, reading.looseReads);

  const untouched = upgrade.countBesides(findings.touched);
  const checked = { package: name, from, to, untouched, members: usedMembers(checks) };
  return { checked, findings: findings.findings, unread: findings.unread };
}
