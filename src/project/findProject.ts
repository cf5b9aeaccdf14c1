import { existsSync, statSync } from "node:fs";
import { basename, join, relative, resolve, sep } from "node:path";
import semver from "semver";
import { parse as parseYaml } from "yaml";
import {
  commitTree,
  parsed,
  PROJECT_FILES,
  type ProjectFiles,
  workTree,
} from "../acquire/files/projectFiles";
import { packageNameOf } from "../acquire/packageNames";
import { can, type LanguageThatCan } from "../languages/abilities";
import { type Dependency, ECOSYSTEMS } from "../languages/ecosystems";
import { InputError } from "../model/InputError";
import { ALL_LANGUAGES, type Language } from "../model/language";
import { textAt } from "../model/plainData";

/** A provider of a project, at the version that the project uses. */
export interface Pin {
  /** The likely Pulumi name: `gcp`. */
  name: string;
  npmName: string;
  /** What the program imports: `@pulumi/gcp`, an alias of it, or `pulumi_gcp`. */
  importName: string;
  /** A version, or else an npm range, of which the newest version is assumed. */
  wanted: string;
  isExact: boolean;
  /** The file that says so, from the project's folder. */
  file: string;
  /** The same as a SOURCE. */
  source: string;
}

type ProjectLanguage = LanguageThatCan<"pin"> & LanguageThatCan<"read">;

const isOfProjects = (language: Language): language is ProjectLanguage =>
  can(language, "pin") && can(language, "read");

export interface Project {
  /** Absolute. */
  dir: string;
  /** Where `main` leads, which is mostly `dir`. */
  programFolder: string;
  name: string;
  language: ProjectLanguage;
  pins: Pin[];
  /** The pins at the git ref, where one was given. */
  basePins?: Pin[];
}

interface ProjectOptions {
  /** A git ref. */
  base?: string;
  /** Reads nothing outside the folder, not even a workspace's lock file. */
  isFenced?: boolean;
}

/** A lock file that the manifest has since outgrown does not count. */
function toPin(dependency: Dependency, dir: string): Pin {
  const { npmName, importName, range, declaredIn, versions, folder } = dependency;
  const isRange = semver.validRange(range) !== null;
  const found = versions.find(
    ({ version }) =>
      version &&
      semver.valid(version) &&
      (!isRange || semver.satisfies(version, range, { includePrerelease: true })),
  );
  const exact = semver.valid(found?.version ?? range.replace(/^=/, ""));
  const wanted = exact ?? (isRange ? range : "latest");
  return {
    name: packageNameOf(npmName),
    npmName,
    importName,
    wanted,
    isExact: exact !== null || folder !== undefined,
    file: relative(dir, found?.path ?? declaredIn).replaceAll(sep, "/"),
    source: folder ?? `npm:${npmName}@${wanted}`,
  };
}

function languageOfProject(
  settings: unknown,
  dir: string,
  label: string,
  files: ProjectFiles,
): ProjectLanguage {
  const runtime = textAt(settings, "runtime") ?? textAt(settings, "runtime", "name");
  const language = ALL_LANGUAGES.filter(isOfProjects).find((each) =>
    runtime === undefined
      ? ECOSYSTEMS[each].manifests.some((name) => files.read(join(dir, name)) !== undefined)
      : ECOSYSTEMS[each].runtimes.includes(runtime),
  );
  if (language) return language;
  if (runtime === undefined) throw noProject(label);
  throw new InputError(
    `${label} is a project in ${runtime}. Fieldguide reads TypeScript, JavaScript and Python.`,
  );
}

function noProject(label: string): InputError {
  return new InputError(
    `${label} is no Pulumi project: it has no Pulumi.yaml with a runtime, and depends on no provider.`,
  );
}

/** Finds a project's language and providers. A library of components needs no Pulumi.yaml. */
export function findProject(label: string, { base, isFenced }: ProjectOptions = {}): Project {
  const dir = resolve(label);
  if (!existsSync(dir) || !statSync(dir).isDirectory())
    throw new InputError(`${label} is not a folder.`);
  const files = workTree(isFenced ? dir : undefined);
  const [settings] = PROJECT_FILES.flatMap((name) => {
    const path = join(dir, name);
    const text = files.read(path);
    return text === undefined ? [] : [parsed({ path, text }, parseYaml)];
  });
  const language = languageOfProject(settings, dir, label, files);
  // `main` names the program's folder or its first file.
  const programFolder = resolve(dir, textAt(settings, "main")?.replace(/[^/\\]*\.\w+$/, "") ?? ".");
  const chosen = textAt(settings, "runtime", "options", "virtualenv");
  const environments = (chosen ? [chosen] : [".venv", "venv"]).map((name) => resolve(dir, name));
  const pinsIn = (tree: ProjectFiles): Pin[] =>
    ECOSYSTEMS[language]
      .find(tree, programFolder, environments)
      .map((dependency) => toPin(dependency, dir));

  const pins = pinsIn(files);
  if (settings === undefined && pins.length === 0) throw noProject(label);
  const basePins = base === undefined ? undefined : pinsIn(commitTree(dir, base));
  return {
    dir,
    programFolder,
    name: textAt(settings, "name") ?? basename(dir),
    language,
    pins,
    basePins,
  };
}
