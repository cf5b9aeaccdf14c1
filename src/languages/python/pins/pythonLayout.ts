import { dirname, join, resolve } from "node:path";
import {
  foldersUpFrom,
  gitRootOf,
  isWithin,
  type ProjectFiles,
} from "../../../acquire/files/projectFiles";
import { pypiName } from "../../../acquire/packageNames";
import { getOrMake } from "../../../model/plainData";
import type { ImportLayout, ProgramPlace, ScannedImport } from "../../ecosystems";
import { lockedPackages, pythonEnvironment } from "./pythonEnvironment";
import { importRoots, isArchive } from "./pythonManifests";

const IMPORT =
  /(?:^|[;:])[ \t]*(?:from[ \t]+([\w.]+)[ \t]*(?:\\\r?\n\s*)?)?import\b[ \t]*(\([^)]*|(?:\\\r?\n|[^\n;#])*)|(?:import_module|__import__)\(\s*f?["']([\w.]*\w)/gm;

/** `from a.b import c` may import `a`, `a.b` and `a.b.c`. */
export function pythonImports(text: string): ScannedImport[] {
  return [...text.matchAll(IMPORT)].flatMap(({ 1: from, 2: listed, 3: dynamic, index }) => {
    const names = (dynamic ?? listed ?? "")
      .replace(/#.*/g, "")
      .split(",")
      .flatMap((item) => /\w[\w.]*/.exec(item)?.[0] ?? []);
    const paths =
      from === undefined
        ? names
        : [from, ...names.map((name) => from + (from.endsWith(".") ? "" : ".") + name)];
    const withParents = paths.flatMap((path) => [
      ...[...path.matchAll(/(?<=\w)\./g)].map((dot) => path.slice(0, dot.index)),
      path,
    ]);
    return [...new Set(withParents)].map((specifier) => ({ specifier, offset: index }));
  });
}

/**
 * Python's path starts at the program's folder, and has whatever the manifest installs. Any folder
 * above a file counts too, since `PYTHONPATH` often names one and no file says so.
 */
export function pythonLayout(files: ProjectFiles, place: ProgramPlace): ImportLayout {
  const { dir, programFolder, mainFile } = place;
  const { manifest, lock, declared, folders } = pythonEnvironment(files, place);
  const homes = [
    dir,
    programFolder,
    ...[manifest, lock].flatMap((file) => (file ? dirname(file.path) : [])),
  ];
  const gitRoot = gitRootOf(dir);
  const isInRepository = (folder: string): boolean =>
    [gitRoot ?? dir, ...homes].some((root) => isWithin(root, folder)) || files.isBeyond(folder);
  const above = (folder: string): string[] =>
    [...foldersUpFrom(folder)]
      .filter(isInRepository)
      .flatMap((each) => [each, resolve(each, "src")]);
  const stated = [programFolder, dir, ...folders].flatMap((folder) => importRoots(folder, files));

  const names = new Map<string, Set<string>>();
  const namesIn = (folder: string): Set<string> =>
    getOrMake(names, folder, () => new Set(files.list(folder)));
  const isPackage = (folder: string): boolean => namesIn(folder).has("__init__.py");
  const guesses = new Map<string, string[]>();
  const guessesFor = (folder: string): string[] =>
    getOrMake(guesses, folder, () =>
      [...new Set([...above(folder), ...above(programFolder)])].sort(
        (a, b) => Number(isPackage(a)) - Number(isPackage(b)),
      ),
    );
  const packages = [
    ...declared.flatMap(({ asked }) => asked),
    ...(lock ? lockedPackages(lock) : []),
  ];
  const installed = new Set(packages.map(({ name }) => name));

  return {
    starts: [mainFile ?? join(programFolder, "__main__.py")],
    outputs: [],
    addToPath(added, from) {
      const bases = [...above(dirname(from)), ...above(programFolder)];
      const found = added
        .flatMap((name) => bases.map((base) => resolve(base, name)))
        .filter(
          (folder) =>
            isInRepository(folder) && (namesIn(folder).size > 0 || files.isBeyond(folder)),
        );
      // A folder above the file is searched anyway, and after the program's own.
      stated.push(...found.filter((folder) => !bases.includes(folder) && !stated.includes(folder)));
      return found.length > 0;
    },
    redirect(specifier, from) {
      const [top = ""] = specifier.split(".");
      // Many repositories keep their programs in a folder of that name.
      if (top === "pulumi") return [];
      const roots = installed.has(pypiName(top))
        ? stated
        : [...stated, ...guessesFor(dirname(from))];
      const mayHave = (root: string): boolean =>
        namesIn(root).has(top) ||
        namesIn(root).has(`${top}.py`) ||
        (namesIn(root).size === 0 && files.isBeyond(root));
      return [...new Set(roots)]
        .filter(mayHave)
        .map((folder) => ({ folder, specifier: `.${specifier}` }));
    },
    missing: declared
      .flatMap(({ installs }) => installs)
      .filter(({ folder }) => files.list(folder).length === 0 && !isArchive(folder)),
  };
}
