import { basename, resolve } from "node:path";
import { nameFrom } from "../acquire/files/projectFiles";
import { worstOf } from "../check/checkPackage";
import { placeOf } from "../check/report/outline";
import { verdictOf } from "../check/report/verdict";
import type {
  CheckedProject,
  ProjectCheck,
  ProjectFinding,
  UnreadCode,
} from "../format/checkReport";
import { InputError } from "../model/InputError";
import type { Stack } from "../model/changes/stack";
import { getOrMake, groupBy } from "../model/plainData";
import { foldName } from "../model/words/nameForms";
import { codeSpan, quoteList } from "../model/words/quote";
import { compareText } from "../model/words/text";
import { byPosition } from "../program/span";
import { MAX_SCANNED_BYTES } from "../project/ImportGraph";
import { ReadingBudget } from "../project/ReadingBudget";
import { findRepository, type RepositoryOptions } from "../project/findRepository";
import { ignoreComments } from "../project/ignoreComments";
import { loadStack } from "../project/loadStack";
import type { Pin } from "../project/pins";
import { type ProjectsReading, type Providers, readProjects } from "../project/readProjects";
import { type Program, type ScannedRepository, scanRepository } from "../project/scanRepository";
import { Service } from "./Service";
import { checkTogether, type CohortCheck, folderName, whollyUnread } from "./checkTogether";
import { withSafeEdits } from "./fixes";
import { loadGiven, type Plan, planUpgrades, refuseStrayTargets } from "./planUpgrades";

export interface CheckRequest extends RepositoryOptions {
  /** SOURCEs, at most one of each for a package. */
  from?: string[];
  to?: string[];
  /** The file of a stack export. */
  stack?: string;
  /** Counting the changes that bear on no line takes reading every member that changed. */
  countsUntouched?: boolean;
  service?: Service;
  /**
   * A cache of the code that has been read, for checking the same files against several targets.
   */
  readings?: Map<string, Promise<ProjectsReading>>;
}

/** A stack's URNs name its project. */
function ownerOfStack({ programs }: ScannedRepository, { resources }: Stack): Program | undefined {
  const names = new Set(resources.map(({ urn }) => urn?.split("::")[1]));
  const projects = programs.filter(({ settings }) => settings !== undefined);
  const owner = projects.length > 1 ? projects.find(({ name }) => names.has(name)) : programs[0];
  if (owner || programs.length === 0) return owner;
  throw new InputError(
    "The stack belongs to none of these projects. Run check in its project's folder.",
  );
}

/** Projects with the same key are read and checked together. */
function cohortKey({ language, pins, basePins }: Program): string {
  const versions = (list?: Pin[]): unknown =>
    list?.map(({ importName, source, problem, disagreement, isExact, file }) => [
      ...[importName, source, problem, disagreement, isExact || file],
    ]);
  return JSON.stringify([language, versions(pins), versions(basePins)]);
}

/**
 * Projects with different pins may share a file. Each of its findings is kept once, at its worst.
 */
function mergedFindings(checks: readonly CohortCheck[]): ProjectFinding[] {
  const all = checks.flatMap((check) => check.findings.map((finding) => ({ check, finding })));
  const byPlace = groupBy(all, ({ finding: { file, line, column, token, side, path } }) =>
    JSON.stringify([file, line, column, token, side, foldName(path)]),
  );
  return [...byPlace.values()].flatMap((alike) => {
    const worst = worstOf(alike.map(({ finding }) => finding));
    const chosen = alike.find(({ finding }) => finding.severity === worst)?.check;
    const projects = [...new Set(alike.flatMap(({ finding }) => finding.projects))];
    return alike.flatMap(({ check, finding }) =>
      check === chosen ? { ...finding, projects } : [],
    );
  });
}

function mergedUnread(places: readonly UnreadCode[]): UnreadCode[] {
  const byPlace = groupBy(places, ({ file, line, reason }) => JSON.stringify([file, line, reason]));
  return [...byPlace.values()].map((alike) => ({
    ...alike[0],
    mightApply: [...new Set(alike.flatMap(({ mightApply }) => mightApply))],
    severity: worstOf(alike),
  }));
}

/** Removes the findings that `fieldguide-ignore` comments accept, and names each unused comment. */
function withoutAccepted(
  { dir, tree }: ScannedRepository,
  files: Iterable<string>,
  { findings, unread }: Pick<ProjectCheck, "findings" | "unread">,
): Pick<ProjectCheck, "findings" | "unread" | "accepted" | "notes"> {
  const places = [...findings, ...unread];
  const comments = [...new Set([...files, ...places.map(({ file }) => file)])].flatMap((file) => {
    const text = tree.source(resolve(dir, file), MAX_SCANNED_BYTES);
    return typeof text === "string" ? ignoreComments(text, file) : [];
  });
  const keyOf = ({ file, line }: { file: string; line: number }): string => `${file}:${line}`;
  const reported = new Set(places.map(keyOf));
  const acceptedLines = new Set(
    comments.flatMap(({ file, accepts }) => accepts.map((line) => keyOf({ file, line }))),
  );
  const isLeft = (place: { file: string; line: number }): boolean =>
    !acceptedLines.has(keyOf(place));
  const notes = comments
    .filter(({ file, accepts }) => !accepts.some((line) => reported.has(keyOf({ file, line }))))
    .sort(byPosition)
    .map(
      (comment) =>
        `The \`fieldguide-ignore\` comment at ${codeSpan(placeOf(comment))} accepts nothing${comment.accepts.length > 0 ? "" : ", since it gives no reason after a colon"}.`,
    );
  const left = { findings: findings.filter(isLeft), unread: unread.filter(isLeft) };
  return { ...left, accepted: places.length - left.findings.length - left.unread.length, notes };
}

function projectsOf(repository: ScannedRepository, programs: readonly Program[]): CheckedProject[] {
  const listed = [
    ...programs.map((one) => ({ ...one, isLibrary: one.settings === undefined })),
    ...repository.unreadProjects.map((one) => ({ ...one, isLibrary: false })),
  ];
  return listed
    .map((one) => ({
      ...{ dir: folderName(repository, one), name: one.name, language: one.language },
      ...(one.isLibrary && { isLibrary: true as const }),
    }))
    .sort((a, b) => compareText(a.dir, b.dir));
}

/** Projects of which no code was read. */
function unreadProjects(repository: ScannedRepository): UnreadCode[] {
  const empty = repository.programs
    .filter(({ entries, settings }) => entries.length === 0 && settings !== undefined)
    .map(({ dir, name }) => ({
      file: nameFrom(
        repository.dir,
        resolve(
          dir,
          repository.tree.list(dir).includes("Pulumi.yml") ? "Pulumi.yml" : "Pulumi.yaml",
        ),
      ),
      line: 1,
      reason: `No program was found for ${codeSpan(name)}.`,
      isFailure: false,
    }));
  const isAll = repository.programs.length === empty.length;
  return [...repository.unreadProjects, ...empty].map((one) =>
    whollyUnread(one, one.isFailure || isAll),
  );
}

export async function checkRepository(
  repository: ScannedRepository,
  request: CheckRequest,
): Promise<ProjectCheck> {
  const { service = new Service(), readings } = request;
  const { dir, tree } = repository;
  // The stack is loaded first, so that a wrong file is refused before anything is downloaded.
  const stack =
    request.stack === undefined
      ? undefined
      : {
          ...(await loadStack(request.stack)),
          file: nameFrom(dir, tree.realPath(resolve(request.stack))),
        };
  const deployed = stack && ownerOfStack(repository, stack);
  const given = await loadGiven(request, service);
  const cohorts = groupBy(repository.programs, (one) => (one === deployed ? "" : cohortKey(one)));
  const plans = new Map<string, Plan>();
  for (const [key, programs] of cohorts)
    plans.set(key, await planUpgrades(repository, programs, given, service));
  if (repository.unreadProjects.length === 0)
    refuseStrayTargets(repository, given, [...plans.values()]);

  const budget = new ReadingBudget();
  const [checks, checked, parsed]: [CohortCheck[], Program[], Set<string>] = [[], [], new Set()];
  for (const [key, programs] of cohorts) {
    const plan = plans.get(key) as Plan;
    // Skips a library that was already read as a project's code, reached by a computed path.
    if (
      programs.every(
        ({ settings, entries }) =>
          !settings && parsed.size > 0 && entries.every((file) => parsed.has(file)),
      )
    )
      continue;
    const providers: Providers = {
      imports: plan.planned.map(({ after, importName }) => [after.info.name, importName]),
      libraries: plan.libraries,
    };
    const read = (): Promise<ProjectsReading> =>
      readProjects(repository, programs, providers, budget);
    const reading = await (readings
      ? getOrMake(readings, key + JSON.stringify(providers), read)
      : read());
    const cohort = { programs, plan, reading, stack: programs[0] === deployed ? stack : undefined };
    checks.push(await checkTogether(repository, cohort, { ...request, service }));
    checked.push(...programs);
    for (const file of reading.parsed) parsed.add(file);
  }

  const packages = checks.flatMap((check) => check.packages);
  const files = [...parsed, ...checked.flatMap((program) => [...program.files])];
  const { notes: commentNotes, ...left } = withoutAccepted(repository, files, {
    findings: withSafeEdits(repository, {
      findings: mergedFindings(checks).sort(byPosition),
      packages,
    }),
    unread: mergedUnread([
      ...unreadProjects(repository),
      ...checks.flatMap(({ unread }) => unread),
    ]).sort(byPosition),
  });
  const beyond = [...tree.beyond].map((path) => nameFrom(dir, path)).sort();
  const withoutRules = [...new Set(checks.flatMap((check) => check.withoutRules))].map(codeSpan);
  const notes = [
    ...new Set(checks.flatMap((check) => check.notes)),
    ...(withoutRules.length > 0
      ? [
          `The provider's own rules are not known for ${withoutRules.join(", ")}, so conflicts and allowed values are not checked.`,
        ]
      : []),
    ...(beyond.length > 0
      ? [`These lie outside the folder that may be read: ${quoteList(beyond)}.`]
      : []),
    ...commentNotes,
  ];
  const projects = projectsOf(repository, checked);
  const outcome = { ...left, files: parsed.size };
  return {
    name: (projects.length === 1 ? projects[0]?.name : undefined) ?? basename(dir),
    verdict: verdictOf(outcome),
    projects,
    packages,
    ...outcome,
    notes,
  };
}

/** Checks every project in or beneath a folder against its providers. It prints nothing, and runs nothing of theirs. */
export async function checkProject(
  label: string,
  request: CheckRequest = {},
): Promise<ProjectCheck> {
  return checkRepository(await scanRepository(findRepository(label, request)), request);
}
