import { basename, dirname, extname, join, resolve } from "node:path";
import { parse as parseYaml } from "yaml";
import {
  filesIn,
  parsed,
  PROJECT_FILES,
  type ProjectFiles,
  unlessRefused,
} from "../acquire/files/projectFiles";
import { can, type LanguageThatCan } from "../languages/abilities";
import { ECOSYSTEMS, type ProgramPlace } from "../languages/ecosystems";
import { InputError } from "../model/InputError";
import { ALL_LANGUAGES, type Language } from "../model/language";
import { textAt } from "../model/plainData";
import { withAddedPackages } from "./addedPackages";
import type { CommitTree } from "./files/git";
import { isAhead, type Pin, toPin } from "./pins";

export type ProjectLanguage = LanguageThatCan<"pin"> & LanguageThatCan<"read">;

export const PROJECT_LANGUAGES = ALL_LANGUAGES.filter(
  (language: Language): language is ProjectLanguage =>
    can(language, "pin") && can(language, "read"),
);

/** A Pulumi program, or a library of components, which has no `Pulumi.yaml` and so no `settings`. */
export interface Project extends ProgramPlace {
  name: string;
  language: ProjectLanguage;
  pins: Pin[];
  /** The pins at the git ref, where one was given. */
  basePins?: Pin[];
}

/** The folder and files in which every project of one run is found. */
export interface Surroundings {
  /** The folder that is checked, as a real path. Files are named from here. */
  dir: string;
  tree: ProjectFiles;
  base?: CommitTree;
}

/** The content of a folder's `Pulumi.yaml`. */
export function settingsIn(files: ProjectFiles, dir: string): unknown {
  const [file] = filesIn(files, dir, PROJECT_FILES);
  return file && parsed(file, (text) => parseYaml(text, { merge: true, logLevel: "error" }) ?? {});
}

export const runtimeOf = (settings: unknown): string | undefined =>
  textAt(settings, "runtime") ?? textAt(settings, "runtime", "name");

export function languageOfRuntime(runtime: string | undefined): ProjectLanguage | undefined {
  return PROJECT_LANGUAGES.find((each) => ECOSYSTEMS[each].runtimes.includes(runtime ?? ""));
}

/** `main` names the program's folder or its first file. Either may have a dot in its name. */
function placeOf(files: ProjectFiles, dir: string, settings: unknown): ProgramPlace {
  const main = resolve(dir, textAt(settings, "main") ?? ".");
  const isFile = main !== dir && extname(main) !== "" && files.list(main).length === 0;
  return isFile
    ? { dir, programFolder: dirname(main), mainFile: main, settings }
    : { dir, programFolder: main, settings };
}

/** Where a commit had a project that has moved since: by its name, or else by its files' names. */
function formerFolder(project: Project, tree: ProjectFiles, base: CommitTree): string {
  const markers = project.settings ? PROJECT_FILES : ECOSYSTEMS[project.language].manifests;
  const folders = base.foldersWith(markers);
  if (folders.includes(project.dir)) return project.dir;
  const names = new Set(tree.list(project.dir));
  const likeness = (folder: string): number => {
    const settings = unlessRefused(() => settingsIn(base, folder));
    if (project.settings && languageOfRuntime(runtimeOf(settings)) !== project.language) return 0;
    if (textAt(settings, "name") === project.name) return Infinity;
    const own = base.list(folder);
    return own.filter((name) => names.has(name)).length / own.length;
  };
  const [likeliest] = folders
    .filter((folder) => !markers.some((name) => tree.list(folder).includes(name)))
    .map((folder) => ({ folder, share: likeness(folder) }))
    .filter(({ share }) => share >= 0.5)
    .sort((a, b) => b.share - a.share || 0);
  return likeliest?.folder ?? project.dir;
}

/** Finds the providers of the project or library in a folder, now and at the git ref. */
export function findProject(
  { dir: root, tree, base }: Surroundings,
  dir: string,
  language: ProjectLanguage,
  settings?: unknown,
): Project {
  const pinsAt = (files: ProjectFiles, place: ProgramPlace, of: ProjectLanguage): Pin[] =>
    withAddedPackages(ECOSYSTEMS[of].dependencies(files, place), files, place, of).map(
      (dependency) => toPin(dependency, root),
    );
  const place = placeOf(tree, dir, settings);
  const name = textAt(settings, "name") ?? basename(dir);
  const project: Project = { ...place, name, language, pins: pinsAt(tree, place, language) };
  if (!base) return project;
  const pinsIn = (commit: CommitTree): Pin[] => {
    const former = formerFolder(project, tree, commit);
    try {
      const old = settingsIn(commit, former);
      const oldLanguage = languageOfRuntime(runtimeOf(old)) ?? language;
      return pinsAt(commit, placeOf(commit, former, old), oldLanguage);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(`At ${commit.ref}: ${error.message}`);
    }
  };
  // A branch does not undo an upgrade that its base has made since the two parted.
  const basePins = pinsIn(base).map((pin) => {
    const isSame = ({ importName }: Pin): boolean => importName === pin.importName;
    const own = project.pins.find(isSame);
    return (base.fork && own && isAhead(pin, own) && pinsIn(base.fork).find(isSame)) || pin;
  });
  return { ...project, basePins };
}

/** `Pulumi.yaml`, and each stack's own file. */
export function settingsFiles({ dir, settings }: Project, files: ProjectFiles): string[] {
  // Before `stackConfigDir`, `config` named that folder.
  const stacks = resolve(
    dir,
    textAt(settings, "stackConfigDir") ?? textAt(settings, "config") ?? ".",
  );
  const namedIn = (folder: string, pattern: RegExp): string[] =>
    files.list(folder).flatMap((name) => (pattern.test(name) ? join(folder, name) : []));
  return [
    ...namedIn(dir, /^Pulumi\.ya?ml$/),
    ...namedIn(stacks, /^Pulumi\..+\.(ya?ml|json)$/).sort(),
  ];
}
