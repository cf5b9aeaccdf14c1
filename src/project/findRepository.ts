import { realpathSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { nameFrom, PROJECT_FILES, unlessRefused } from "../acquire/files/projectFiles";
import { ECOSYSTEMS } from "../languages/ecosystems";
import { InputError } from "../model/InputError";
import { textAt } from "../model/plainData";
import { codeSpan } from "../model/words/quote";
import { compareText } from "../model/words/text";
import { WorkTree } from "./files/WorkTree";
import { CommitTree } from "./files/git";
import { type SurveyedFolder, surveyFolders } from "./files/surveyFolders";
import {
  findProject,
  languageOfRuntime,
  type Project,
  PROJECT_LANGUAGES,
  type ProjectLanguage,
  runtimeOf,
  settingsIn,
  type Surroundings,
} from "./findProject";
import { lineWith } from "./pins";

/** A project whose code is not read, with the line of its `Pulumi.yaml` at which that is reported. */
export interface UnreadProject {
  dir: string;
  name: string;
  /** Its runtime, as `Pulumi.yaml` names it. */
  language: string;
  file: string;
  line: number;
  reason: string;
  /** True where a file of the project cannot be read, and false where its language is the cause. */
  isFailure: boolean;
}

/** The folder that is checked, with the projects beneath it. */
export interface Repository extends Surroundings {
  /** The folder as the user gave it. */
  label: string;
  tree: WorkTree;
  folders: SurveyedFolder[];
  /** In the order of their folders. */
  projects: Project[];
  unreadProjects: UnreadProject[];
}

export interface RepositoryOptions {
  /** A git ref. */
  base?: string;
  /** Opens no file outside the folder, not even a workspace's lock file. */
  isFenced?: boolean;
}

const RUNTIME_TITLES = new Map([
  ["go", "Go"],
  ["dotnet", "C# or another .NET language"],
  ["java", "Java"],
]);

export function isOfInterest(name: string): boolean {
  return (
    PROJECT_FILES.includes(name) ||
    Object.values(ECOSYSTEMS).some(
      ({ isSource, manifests }) => isSource(name) || manifests.includes(name),
    )
  );
}

export function noProject(label: string): InputError {
  return new InputError(
    `${label} is no Pulumi project and holds none: it has no Pulumi.yaml with a runtime, and no code that imports a provider.`,
  );
}

/** The languages whose manifests a folder has. */
function languagesIn(tree: WorkTree, folder: string): ProjectLanguage[] {
  const names = tree.list(folder);
  return PROJECT_LANGUAGES.filter((language) =>
    ECOSYSTEMS[language].manifests.some((name) => names.includes(name)),
  );
}

/** A YAML project may name a command, such as CUE's, that writes its program. */
const isCompiled = (settings: unknown): boolean =>
  textAt(settings, "runtime", "options", "compiler") !== undefined;

function whyUnread(name: string, settings: unknown): string {
  const runtime = runtimeOf(settings);
  if (isCompiled(settings))
    return `A compiler makes the program of ${codeSpan(name)}, so its code is not read.`;
  if (runtime === undefined) return `${codeSpan(name)} names no runtime, so its code is not read.`;
  const title = RUNTIME_TITLES.get(runtime) ?? codeSpan(runtime);
  return `${codeSpan(name)} is written in ${title}, so its code is not read. Fieldguide reads TypeScript, JavaScript, Python and YAML.`;
}

/**
 * Finds every Pulumi project in or beneath a folder, with its providers. With none, the folder itself
 * may be a library. No code is opened: `scanRepository` finds the other libraries.
 */
export function findRepository(label: string, options: RepositoryOptions = {}): Repository {
  if (!statSync(resolve(label), { throwIfNoEntry: false })?.isDirectory())
    throw new InputError(`${label} is not a folder.`);
  const dir = realpathSync(label);
  const tree = new WorkTree(options.isFenced ? dir : undefined);
  const base = options.base === undefined ? undefined : new CommitTree(dir, options.base);
  const folders = surveyFolders(dir, tree, isOfInterest);
  const repository: Repository = {
    label,
    dir,
    tree,
    base,
    folders,
    projects: [],
    unreadProjects: [],
  };

  const projectFiles = folders
    .toSorted((a, b) => compareText(a.path, b.path))
    .flatMap(({ path, files }) => {
      const names = path === dir ? tree.list(dir) : files;
      const file = PROJECT_FILES.find((name) => names?.includes(name));
      return file === undefined ? [] : { folder: path, path: join(path, file) };
    });
  for (const { folder, path } of projectFiles) {
    let settings: unknown;
    const addUnread = (reason: (name: string) => string, isFailure: boolean): void => {
      const name = textAt(settings, "name") ?? basename(folder);
      const line = unlessRefused(() => lineWith(tree, path, "runtime:")) ?? 1;
      const language = languageOfRuntime(runtimeOf(settings)) ?? runtimeOf(settings) ?? "unknown";
      const file = nameFrom(dir, path);
      repository.unreadProjects.push({
        dir: folder,
        name,
        language,
        file,
        line,
        reason: reason(name),
        isFailure,
      });
    };
    try {
      settings = settingsIn(tree, folder);
      const runtime = runtimeOf(settings);
      const stated =
        runtime === undefined ? languagesIn(tree, folder)[0] : languageOfRuntime(runtime);
      const language = isCompiled(settings) ? undefined : stated;
      if (language) repository.projects.push(findProject(repository, folder, language, settings));
      else addUnread((name) => whyUnread(name, settings), false);
    } catch (error) {
      // One broken project does not hide the findings of the others.
      if (!(error instanceof InputError) || projectFiles.length === 1) throw error;
      addUnread((name) => `${codeSpan(name)} was not checked: ${codeSpan(error.message)}`, true);
    }
  }
  if (projectFiles.length > 0) return repository;

  const libraries = languagesIn(tree, dir).map((language) =>
    findProject(repository, dir, language),
  );
  return {
    ...repository,
    projects: libraries.filter(({ pins }) => pins.some(({ through }) => !through)),
  };
}
