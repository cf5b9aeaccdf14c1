import { extname, join } from "node:path";
import { foldersUpFrom, type ProjectFiles, unlessRefused } from "../acquire/files/projectFiles";
import { getOrMake, textAt } from "../model/plainData";
import { type Project, runtimeOf } from "./findProject";

/** The files that set up a type checker, each with a pattern that it must match. */
const PYTHON_SETUPS: [file: string, holds: RegExp][] = [
  ["mypy.ini", /^/],
  [".mypy.ini", /^/],
  ["pyrightconfig.json", /^/],
  ["pyrefly.toml", /^/],
  ["ty.toml", /^/],
  ["setup.cfg", /^\[mypy\]/m],
  ["pyproject.toml", /^\[tool\.(mypy|pyright|basedpyright|pyrefly|ty)[\].]/m],
  [".pre-commit-config.yaml", /^\s*-\s*id:\s*["']?(mypy|pyright|basedpyright)\b/m],
];
const JAVASCRIPT_SETUPS: typeof PYTHON_SETUPS = [
  ["tsconfig.json", /^[^/\n]*"checkJs"\s*:\s*true/m],
  ["jsconfig.json", /^[^/\n]*"checkJs"\s*:\s*true/m],
];

/** Gives whether a project runs a type checker over one of its files, in Pulumi or beside it. */
export function typeCheckedIn(
  { dir, settings }: Pick<Project, "dir" | "settings">,
  files: ProjectFiles,
): (file: string) => boolean {
  const isSetUp = (setups: typeof PYTHON_SETUPS): boolean =>
    [...foldersUpFrom(dir)].some((folder) =>
      setups.some(([name, holds]) => {
        const path = join(folder, name);
        const found = files.list(folder).includes(name)
          ? unlessRefused(() => files.read(path))
          : undefined;
        return found !== undefined && holds.test(found.text);
      }),
    );
  const answers = new Map<string, boolean>();
  function answer(extension: string): boolean {
    // Pulumi checks TypeScript as it compiles it. Bun only strips the types.
    if (/^\.[cm]?tsx?$/.test(extension)) return runtimeOf(settings) !== "bun";
    if (/^\.[cm]?jsx?$/.test(extension)) return isSetUp(JAVASCRIPT_SETUPS);
    if (extension !== ".py") return false;
    return (
      textAt(settings, "runtime", "options", "typechecker") !== undefined || isSetUp(PYTHON_SETUPS)
    );
  }
  return (file) => getOrMake(answers, extname(file), () => answer(extname(file)));
}
