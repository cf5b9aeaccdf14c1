import { resolve } from "node:path";
import { nameFrom } from "../acquire/files/projectFiles";
import { Upgrade } from "../check/Upgrade";
import { checkPackage, worstOf } from "../check/checkPackage";
import type { PlacedResource } from "../check/fillFromStack";
import { toRows } from "../compare/report/rows";
import type {
  CheckedPackage,
  FindingSeverity,
  ProjectCheck,
  UnreadCode,
} from "../format/checkReport";
import { countSeverities } from "../model/changes/change";
import { providerVersions, type Stack } from "../model/changes/stack";
import { codeSpan } from "../model/words/quote";
import { plural } from "../model/words/text";
import type { Gap, SdkName, Unread, Use } from "../program/reading";
import { lineStart } from "../program/span";
import { lineWith } from "../project/pins";
import type { ProjectsReading } from "../project/readProjects";
import type { Program, ScannedRepository } from "../project/scanRepository";
import { typeCheckedIn } from "../project/typeCheckers";
import { datedMessage } from "./dateFinding";
import type { Service } from "./Service";
import { compareAnew, excerptsOfBoth, idsInStack } from "./compareVersions";
import type { Plan } from "./planUpgrades";

/** Projects that have the same pins, with what was planned for them and read of them. */
export interface Cohort {
  programs: [Program, ...Program[]];
  plan: Plan;
  reading: ProjectsReading;
  /** A stack export of its project, and the name of that file. */
  stack?: Stack & { file: string };
}

export type CohortCheck = Pick<ProjectCheck, "packages" | "findings" | "unread" | "notes"> & {
  /** The targets that are used, and whose own rules are not known. */
  withoutRules: string[];
};

export const folderName = (repository: { dir: string }, { dir }: { dir: string }): string =>
  nameFrom(repository.dir, dir) || ".";

/** An unread place of whose providers nothing is known, so that any change might apply. */
export function whollyUnread({ file, line, reason }: Unread, isFailure: boolean): UnreadCode {
  const mightApply = ["Any change, since this code was not checked."];
  return { file, line, reason, mightApply, severity: "breaking", ...(isFailure && { isFailure }) };
}

/** Every name of an SDK that the programs use, mention, or may reach through unread code. */
const namedIn = ({ uses, mentions, gaps }: ProjectsReading): SdkName[] => [
  ...uses,
  ...mentions,
  ...gaps.flatMap((gap) => ("reaches" in gap ? gap.reaches : [])),
];

/** Each missing provider is reported at its first import, so that a comment there can accept it. */
function missingProviders(
  { dir, tree }: ScannedRepository,
  { programs, plan, reading }: Cohort,
): UnreadCode[] {
  const importsOf = (name: string): Pick<Unread, "file" | "line">[] =>
    programs.flatMap(({ imported }) => imported.get(name) ?? []);
  const failed = plan.failures.map(({ pin: { importName, file, name }, message }) => {
    const [at = { file, line: lineWith(tree, resolve(dir, file), name) }] = importsOf(importName);
    return whollyUnread(
      { ...at, reason: `${codeSpan(importName)} was not checked: ${codeSpan(message)}` },
      true,
    );
  });
  const known = new Set([
    ...plan.planned.map(({ importName }) => importName),
    ...plan.failures.map(({ pin }) => pin.importName),
  ]);
  const unpinned = namedIn(reading).flatMap(({ package: name, at }) => {
    if (known.has(name)) return [];
    known.add(name);
    const reason = `${codeSpan(name)} is used, but no manifest or lock file gives its version. Give one with --from.`;
    return whollyUnread({ ...(importsOf(name)[0] ?? at), reason }, true);
  });
  const uncompared = plan.planned.flatMap(({ importName, handWritten, after: { info } }) => {
    const [at] = importsOf(importName);
    if (!handWritten || !at) return [];
    const reason = `${codeSpan(`${info.name} ${handWritten.wanted}`)} is written by hand, so its changes are not known. The code was only checked against ${info.version}.`;
    return whollyUnread({ ...at, reason }, false);
  });
  return [...failed, ...unpinned, ...uncompared];
}

/** Whether code that was not followed may use members of a provider that the program never names. */
function mayMeetAnyMember({ gaps, unread }: ProjectsReading, importName: string): boolean {
  const mayReach = (gap: Gap): boolean =>
    "reaches" in gap ? gap.reaches.package === importName : gap.why === "arguments";
  return unread.length > 0 || gaps.some(mayReach);
}

/** Checks what was read of some projects against each of their providers. */
export async function checkTogether(
  repository: ScannedRepository,
  cohort: Cohort,
  { service, countsUntouched }: { service: Service; countsUntouched?: boolean },
): Promise<CohortCheck> {
  const { programs, plan, reading, stack } = cohort;
  const [{ language }] = programs;
  const check: CohortCheck = {
    packages: [],
    findings: [],
    unread: missingProviders(repository, cohort),
    notes: [...plan.notes],
    withoutRules: [],
  };
  const resources = stack?.resources.map((one): PlacedResource => ({
    ...one,
    at: lineStart(stack.file),
  }));
  // Only the evaluator finds a file that a computed path leads to.
  const hasFile = (program: Program, file: string): boolean =>
    program.files.has(file) || !programs.some(({ files }) => files.has(file));
  const makers = new Map(
    reading.usesBy.flatMap((uses, at) => uses.map((use) => [use, programs[at]])),
  );
  const hasUse = (program: Program, use: Use): boolean =>
    makers.has(use) ? makers.get(use) === program : hasFile(program, use.at.file);
  const checkers = programs.map((program) => ({
    program,
    checks: typeCheckedIn(program, repository.tree),
  }));
  const isTypeChecked = (file: string): boolean =>
    checkers.some(({ program, checks }) => hasFile(program, file) && checks(file));
  const anyChange: { severity: FindingSeverity; text: string }[] = [];

  for (const { importName, before, after, assumed } of plan.planned) {
    const pair = [before, after] as const;
    const [{ version: from }, { name, version: to }] = [before.info, after.info];
    const named = namedIn(reading).filter((one) => one.package === importName);
    const names = [
      "Provider",
      ...new Set(named.map((one) => one.name)),
      ...(stack ? idsInStack(stack, pair) : []),
    ];
    const comparison =
      before.key === after.key
        ? { changes: [] }
        : countsUntouched || mayMeetAnyMember(reading, importName)
          ? await service.comparison(before, after)
          : await compareAnew(before, after, { names });
    const [old, next] = await excerptsOfBoth(pair, comparison, names);
    const upgrade = new Upgrade(old, before.key === after.key ? old : next, comparison);
    const { findings, unread, useBy } = checkPackage(reading, {
      upgrade,
      importName,
      language,
      stack: resources,
      isTypeChecked,
    });

    const uses = programs.map((program): CheckedPackage => {
      const { members, untouched } = useBy(
        (file) => hasFile(program, file),
        (use) => hasUse(program, use),
      );
      const project = folderName(repository, program);
      return {
        package: name,
        project,
        from,
        to,
        assumed,
        members,
        ...(countsUntouched && { untouched }),
      };
    });
    const users = uses.filter(({ members }) => members.length > 0);
    // Projects that share a manifest have many providers that they do not use.
    check.packages.push(...(users.length > 0 ? users : uses));
    for (const finding of findings) {
      const owners = programs.filter((program) => hasFile(program, finding.file));
      check.findings.push({
        ...finding,
        message: datedMessage(finding, to, language),
        projects: owners.map((one) => folderName(repository, one)),
      });
    }
    for (const place of unread) check.unread.push(place);

    const counts = countSeverities(toRows(comparison.changes));
    for (const severity of ["breaking", "risky"] as const) {
      const text = `${plural(counts[severity], `${severity} change`)} of ${codeSpan(`${name} ${from} → ${to}`)}.`;
      if (counts[severity] > 0) anyChange.push({ severity, text });
    }
    if (users.length > 0 && !upgrade.after.pkg.rules) check.withoutRules.push(`${name} ${to}`);
    const deployed = stack ? providerVersions(stack, name) : [];
    if (deployed.length > 0 && !deployed.includes(from)) {
      check.notes.push(
        `The stack was deployed with ${codeSpan(`${name} ${deployed.join(", ")}`)}, and not with ${codeSpan(from)}.`,
      );
    }
  }

  const mightApply = anyChange.map(({ text }) => text);
  for (const { file, line, reason } of reading.unread)
    check.unread.push({ file, line, reason, mightApply, severity: worstOf(anyChange) });
  if (plan.planned.length === 0 && check.unread.length === 0 && repository.programs.length === 1)
    check.notes.push("The project depends on no provider.");
  return check;
}
