import type { ProjectFiles } from "../acquire/files/projectFiles";
import type { LanguageThatCan } from "./abilities";
import { pathAdditions } from "./python/pins/pathAdditions";
import { isPythonProviderName, pythonDependencies } from "./python/pins/pythonDependencies";
import { pythonImports, pythonLayout } from "./python/pins/pythonLayout";
import { isPythonSdk } from "./python/pins/pythonManifests";
import { nodeDependencies } from "./typescript/pins/nodeDependencies";
import { nodeImports, nodeLayout } from "./typescript/pins/nodeLayout";
import { isNodeSdk, isProviderName } from "./typescript/pins/nodeManifests";
import { YAML_PROGRAM_FILES, yamlDependencies, yamlLayout } from "./yaml/pins/yamlDependencies";

/** Where a program lies. Paths are absolute. */
export interface ProgramPlace {
  dir: string;
  /** The folder that `main` leads to, which is mostly `dir`. */
  programFolder: string;
  /** Present where `main` names a file. */
  mainFile?: string;
  /** The content of `Pulumi.yaml`. A library has none. */
  settings: unknown;
}

/** An exact version or an npm range, with the file that gives it. */
export interface StatedVersion {
  range: string;
  path: string;
}

/** A provider that a project has, with all that its files say of the version. */
export interface Dependency {
  /** `pypi:NAME` for a provider whose npm package is not known. */
  npmName: string;
  /** The package's name as the program imports it. */
  importName: string;
  /** The version that is asked for, after catalogs and overrides. */
  declared: StatedVersion;
  /** From the lock file of the package manager that Pulumi would run. */
  locked?: StatedVersion;
  installed?: StatedVersion;
  /** Versions in files that Pulumi would not go by. */
  others?: StatedVersion[];
  /** The folder of an SDK that is kept in the repository. */
  folder?: string;
  /** The import names of the libraries that ask for the provider, where the project does not. */
  through?: string[];
  /** True where a lock file shows that no installed package depends on it. */
  isNeededByNoLibrary?: boolean;
  /** True where the package is installed, and its own manifest shows that it is no provider. */
  isLibrary?: boolean;
  /** Why `declared` names no release, as a git address does not. */
  problem?: string;
}

/** An import as a file in `folder` would write it. */
export interface RelativeImport {
  folder: string;
  specifier: string;
}

/** Where a project's code is, with nothing installed. */
export interface ImportLayout {
  /** Where the program may start, the likeliest first: as files or as imports. */
  starts: (string | RelativeImport)[];
  /** Folders of compiled code. */
  outputs: string[];
  /** The local imports that a non-relative import may stand for, the likeliest first. */
  redirect: (specifier: string, from: string) => RelativeImport[];
  /** Whether a non-relative import is known to mean the repository's code, and so must be found. */
  isLocal?: (specifier: string, from: string) => boolean;
  /** Takes the `folders` of a `PathAddition` in a file. Gives false where none of them is there. */
  addToPath?: (folders: readonly string[], from: string) => boolean;
  /** Folders of code that a manifest installs, and that are not there to be read. */
  missing?: { folder: string; namedIn: string }[];
}

/** A statement that adds to the folders in which imports are looked for. */
export interface PathAddition {
  /** The folders that the statement may mean, as paths from some folder above the file. */
  folders: string[];
  offset: number;
}

/** An import that a file's text seems to have. */
export interface ScannedImport {
  specifier: string;
  offset: number;
}

/** How one language's projects are laid out, and where they say which providers they use. */
interface Ecosystem {
  /** The runtimes' names in `Pulumi.yaml`. */
  runtimes: string[];
  manifests: string[];
  dependencies: (files: ProjectFiles, place: ProgramPlace) => Dependency[];
  isSource: (name: string, siblings?: { has: (name: string) => boolean }) => boolean;
  /** Finds imports without parsing. It errs on the side of finding too many. */
  importsIn: (text: string) => ScannedImport[];
  pathAdditionsIn?: (text: string) => PathAddition[];
  layout: (files: ProjectFiles, place: ProgramPlace) => ImportLayout;
  /** Whether an imported package is named as providers are. */
  isProviderName: (importName: string) => boolean;
  /** Whether a folder holds a generated SDK, which is a provider and not the project's code. */
  isSdk: (files: ProjectFiles, folder: string) => boolean;
}

export const ECOSYSTEMS: Record<LanguageThatCan<"pin">, Ecosystem> = {
  typescript: {
    runtimes: ["nodejs", "bun"],
    manifests: ["package.json", "package.yaml"],
    dependencies: nodeDependencies,
    isSource: (name, siblings) =>
      /\.[cm]?[jt]sx?$/.test(name) &&
      !/\.d\.[cm]?ts$/.test(name) &&
      // Leaves out a script that was compiled from the file beside it.
      !(name.endsWith("js") && siblings?.has(name.replace(/js$/, "ts"))),
    importsIn: nodeImports,
    layout: nodeLayout,
    isProviderName,
    isSdk: isNodeSdk,
  },
  python: {
    runtimes: ["python"],
    manifests: ["requirements.txt", "pyproject.toml", "Pipfile", "setup.py", "setup.cfg"],
    dependencies: pythonDependencies,
    isSource: (name) => name.endsWith(".py"),
    importsIn: pythonImports,
    pathAdditionsIn: pathAdditions,
    layout: pythonLayout,
    isProviderName: isPythonProviderName,
    isSdk: isPythonSdk,
  },
  yaml: {
    runtimes: ["yaml"],
    manifests: [],
    dependencies: yamlDependencies,
    isSource: (name) => YAML_PROGRAM_FILES.includes(name),
    importsIn: () => [],
    layout: yamlLayout,
    isProviderName: () => false,
    isSdk: () => false,
  },
};

export function holdsSdk(files: ProjectFiles, folder: string): boolean {
  return Object.values(ECOSYSTEMS).some(({ isSdk }) => isSdk(files, folder));
}
