import { basename, join } from "node:path";
import { isWithin, nameFrom, PROJECT_FILES } from "../acquire/files/projectFiles";
import { ECOSYSTEMS, type RelativeImport } from "../languages/ecosystems";
import { CODE_READERS } from "../languages/readers";
import { getOrMake } from "../model/plainData";
import { codeSpan } from "../model/words/quote";
import { compareText } from "../model/words/text";
import type { Unread } from "../program/reading";
import { ImportGraph, ImportScanner, MAX_SCANNED_BYTES } from "./ImportGraph";
import { type SurveyedFolder, surveyFolders } from "./files/surveyFolders";
import {
  findProject,
  type Project,
  PROJECT_LANGUAGES,
  type ProjectLanguage,
  settingsFiles,
} from "./findProject";
import { isOfInterest, noProject, type Repository } from "./findRepository";
import { lineWith, type Pin } from "./pins";

/** A project, with the files that must be read to check it. Files are named from the checked folder. */
export interface Program extends Project {
  graph: ImportGraph;
  /** The program's first file, and its other files from which imports lead to a provider. */
  entries: string[];
  /** The `entries`, all that they import, and the stacks' settings files. */
  files: Set<string>;
  /** The first place that imports each package from outside the repository. */
  imported: Map<string, Pick<Unread, "file" | "line">>;
  /** The pins, without those that only a library needs and that the program has no use for. */
  pinsInUse: Pin[];
  /** Imports that lead nowhere, and folders that cannot be listed. */
  unread: Unread[];
}

export interface ScannedRepository extends Repository {
  /** The projects, and then the libraries that have code which no project imports. */
  programs: Program[];
}

interface Home {
  paths: string[];
  unlisted: string[];
}

/** Gives each source file to the nearest folder above it that has a program or a manifest. */
function filesByHome(
  { tree, projects }: Repository,
  folders: readonly SurveyedFolder[],
  language: ProjectLanguage,
): Map<string, Home> {
  const { isSource, manifests } = ECOSYSTEMS[language];
  const programFolders = new Set(projects.map(({ programFolder }) => programFolder));
  const homeOf = new Map<SurveyedFolder | undefined, string | undefined>();
  const homes = new Map<string, Home>();
  for (const folder of folders) {
    const { path, parent, files } = folder;
    const has = (names: readonly string[]): boolean => names.some((name) => files?.includes(name));
    const above = basename(path).startsWith(".") ? undefined : homeOf.get(parent);
    const isHome =
      !parent ||
      programFolders.has(path) ||
      has(PROJECT_FILES) ||
      (above !== undefined && has(manifests));
    const home = isHome ? path : above;
    homeOf.set(folder, home);
    if (home === undefined) continue;
    const own = getOrMake(homes, home, () => ({ paths: [], unlisted: [] }));
    if (!files) own.unlisted.push(path);
    for (const name of files ?? [])
      if (isSource(name, tree.entries(path) ?? undefined)) own.paths.push(join(path, name));
  }
  return homes;
}

function programOf(
  project: Project,
  paths: readonly string[],
  scanner: ImportScanner,
  taken?: ReadonlySet<string>,
): Program {
  const { dir, tree } = scanner.repository;
  const graph = new ImportGraph(scanner, project);
  const { starts, outputs, missing = [] } = graph.layout;
  const isWritten = (path: string): boolean => !outputs.some((folder) => isWithin(folder, path));
  const own = paths
    .filter(isWritten)
    .map((path) => scanner.nameOf(path))
    .filter((file) => !taken?.has(file))
    .sort(compareText);
  const fileAt = (place: string | RelativeImport): string | undefined =>
    typeof place !== "string"
      ? graph.firstFile([place])
      : tree.kindOf(place) === "file"
        ? scanner.nameOf(place)
        : undefined;
  // The first file is always read, since an installed library may make the resources.
  const start = project.settings === undefined ? undefined : starts.map(fileAt).find(Boolean);
  const started = start ? [start] : [];
  const lostPaths = graph.heedPathAdditions([...started, ...own]);
  const entries = [...new Set([...started, ...graph.reachingProviders(own)])];
  const files = graph.closureOf(entries);

  const imported: Program["imported"] = new Map();
  const unread = missing.map(({ folder, namedIn }) => ({
    file: nameFrom(dir, namedIn),
    line: lineWith(tree, namedIn, basename(folder)),
    reason: `It installs ${codeSpan(nameFrom(dir, folder))}, which ${tree.isBeyond(folder) ? "lies outside the folder that may be read" : "is not there"}.`,
  }));
  unread.push(...lostPaths.filter(({ file }) => files.has(file)));
  for (const file of files) {
    const imports = graph.importsOf(file);
    unread.push(...imports.unread);
    for (const [name, line] of imports.packages)
      if (!imported.has(name)) imported.set(name, { file, line });
  }
  const settingsPaths = settingsFiles(project, tree);
  for (const path of settingsPaths) files.add(nameFrom(dir, path));
  const isLibrary = (name: string): boolean =>
    imported.has(name) && !project.pins.some((pin) => pin.importName === name);
  const isSet = ({ name }: Pin): boolean =>
    settingsPaths.some((path) => {
      const text = tree.source(path, MAX_SCANNED_BYTES);
      return typeof text === "string" && text.includes(` ${name}:`);
    });
  // A manifest that many projects share has providers that none of them uses, and reading one is slow.
  const isSpare = (pin: Pin): boolean =>
    pin.isNeededByNoLibrary === true && scanner.repository.projects.length > 1;
  const pinsInUse = project.pins.filter(
    (pin) =>
      (pin.through ? pin.through.some(isLibrary) : !isSpare(pin)) ||
      imported.has(pin.importName) ||
      isSet(pin),
  );
  return { ...project, graph, entries, files, imported, pinsInUse, unread };
}

async function scanLanguage(repository: Repository, language: ProjectLanguage): Promise<Program[]> {
  const { dir, tree, folders } = repository;
  const projects = repository.projects.filter((project) => project.language === language);
  const homes = filesByHome(repository, folders, language);
  const strays = new Map(homes);
  for (const { programFolder } of projects) {
    if (isWithin(dir, programFolder)) continue;
    const outside = filesByHome(
      repository,
      surveyFolders(programFolder, tree, isOfInterest),
      language,
    );
    homes.set(programFolder, outside.get(programFolder) ?? { paths: [], unlisted: [] });
  }
  const mentionsPulumi = (path: string): boolean => {
    const text = tree.source(path, MAX_SCANNED_BYTES);
    return typeof text !== "string" || text.includes("pulumi");
  };
  // A parser is loaded only for a language that has something to read.
  if (projects.length === 0 && ![...homes.values()].some(({ paths }) => paths.some(mentionsPulumi)))
    return [];
  const scanner = new ImportScanner(repository, language, await CODE_READERS[language]());

  const unlisted = (of: readonly Home[]): Unread[] =>
    of
      .flatMap((home) => home.unlisted)
      .map((path) => ({
        file: nameFrom(dir, path) || ".",
        line: 1,
        reason: "The folder cannot be listed.",
      }));
  const homesOf = (project: Project): Home[] =>
    [...new Set([project.programFolder, project.dir])].flatMap((folder) => {
      strays.delete(folder);
      return homes.get(folder) ?? [];
    });
  const programs = projects.map((project) => {
    const own = homesOf(project);
    const program = programOf(
      project,
      own.flatMap(({ paths }) => paths),
      scanner,
    );
    program.unread.push(...unlisted(own));
    return program;
  });
  programs[0]?.unread.push(...unlisted([...strays.values()]));

  const taken = new Set(programs.flatMap(({ files }) => [...files]));
  const broken = new Set(
    repository.unreadProjects.flatMap((one) => (one.isFailure ? one.dir : [])),
  );
  const importsProvider = (path: string): boolean => {
    const file = scanner.nameOf(path);
    return (
      !taken.has(file) &&
      (scanner.scan(file)?.imports.some(({ specifier }) => scanner.isNamedAsProvider(specifier)) ??
        false)
    );
  };
  const libraries = [...strays]
    .filter(([folder, { paths }]) => !broken.has(folder) && paths.some(importsProvider))
    .sort(([a], [b]) => compareText(a, b))
    .map(([folder, { paths }]) =>
      programOf(findProject(repository, folder, language), paths, scanner, taken),
    );
  return [...programs, ...libraries.filter(({ entries }) => entries.length > 0)];
}

/** Finds which files each project needs, from the text of their imports. Nothing else is ever parsed. */
export async function scanRepository(repository: Repository): Promise<ScannedRepository> {
  const programs: Program[] = [];
  for (const language of PROJECT_LANGUAGES)
    programs.push(...(await scanLanguage(repository, language)));
  if (programs.length === 0 && repository.unreadProjects.length === 0)
    throw noProject(repository.label);
  const isLibrary = ({ settings }: Program): number => Number(settings === undefined);
  programs.sort((a, b) => isLibrary(a) - isLibrary(b) || compareText(a.dir, b.dir));
  return { ...repository, programs };
}
