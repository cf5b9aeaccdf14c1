import type { ProgramReading, SdkName } from "../program/reading";
import type { Checking, Diagnostic } from "./Diagnostic";
import { checkCall, type CheckedCall } from "./checkCall";
import { fillFromStack, type PlacedResource } from "./fillFromStack";
import { fieldRead } from "./places";
import { askRules } from "./rules";
import { type Said, settleFindings } from "./settleFindings";

export interface PackageUse extends Checking {
  /** The package's name as the program imports it. */
  importName: string;
  stack?: readonly PlacedResource[];
}

/** Visits each place at which a program meets one provider, and asks every rule there. */
export function walk(
  reading: ProgramReading,
  { importName, stack, ...given }: PackageUse,
): { calls: CheckedCall[]; diagnostics: Diagnostic[] } {
  const checking = { ...given, openedConfigs: reading.openedConfigs };
  const { upgrade } = checking;
  const isOurs = (named: SdkName): boolean => named.package === importName;
  const found: Diagnostic[][] = [];
  const ofReads: Said[] = [];

  let calls = reading.uses.filter(isOurs).flatMap((use) => {
    const subject = upgrade.subjectOf(use);
    if (!subject) found.push(askRules("strayCall", { ...checking, use }));
    return subject ? checkCall(checking, subject, use) : [];
  });
  if (stack) calls = fillFromStack(checking, calls, stack);

  for (const mention of reading.mentions)
    if (isOurs(mention)) found.push(askRules("mention", { ...checking, mention }));
  for (const gap of reading.gaps)
    if (!("reaches" in gap) || isOurs(gap.reaches))
      found.push(askRules("gap", { ...checking, gap }));
  for (const read of reading.reads) {
    const subject = isOurs(read.use) ? upgrade.subjectOf(read.use) : undefined;
    if (!subject) continue;
    const old = subject.before && fieldRead(read, subject.before, upgrade.before.types);
    const next = subject.after && fieldRead(read, subject.after, upgrade.after.types);
    ofReads.push({
      use: read.use,
      diagnostics: askRules("read", { ...checking, read, subject, old, next }),
    });
  }
  const lost = new Set([...reading.lost].filter(isOurs).map((use) => upgrade.subjectOf(use)));
  for (const subject of new Set(calls.map((call) => call.subject)))
    found.push(askRules("member", { ...checking, subject, reading, isLost: lost.has(subject) }));
  const said = [...calls, ...ofReads, { diagnostics: found.flat() }];
  return { calls, diagnostics: settleFindings(said, reading) };
}
