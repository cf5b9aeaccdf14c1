import type { ProjectFiles } from "../acquire/files/projectFiles";
import { npmNameOfPython } from "../acquire/packageNames";
import type { LanguageThatCan } from "./abilities";
import { pythonDependencies } from "./python/pins/pythonDependencies";
import { nodeDependencies } from "./typescript/pins/nodeDependencies";
import { nodeLayout } from "./typescript/pins/nodeLayout";

/** A provider that a project asks for, with all that its files say of the version. */
export interface Dependency {
  npmName: string;
  /** What the program imports. */
  importName: string;
  /** An npm range, and the file that gives it. */
  range: string;
  declaredIn: string;
  /** From a lock file, then from an installed package. */
  versions: { version: string | undefined; path: string }[];
  /** An SDK that is kept in the repository. */
  folder?: string;
}

export interface ImportLayout {
  /** Absolute folders of compiled code. */
  outputs: string[];
  /** The paths, from the project's folder, that a bare import may stand for. */
  aliasesOf: (specifier: string) => string[];
}

/** How one language's projects are laid out, and where they say which providers they use. */
interface Ecosystem {
  /** As `Pulumi.yaml` names them. */
  runtimes: string[];
  manifests: string[];
  /** `environments` are folders of installed packages. */
  find: (files: ProjectFiles, programFolder: string, environments: string[]) => Dependency[];
  isSource: (name: string, siblings: ReadonlySet<string>) => boolean;
  layout: (dir: string, programFolder: string, files: ProjectFiles) => ImportLayout;
  npmNameOf: (importName: string) => string | undefined;
}

export const ECOSYSTEMS: Record<LanguageThatCan<"pin">, Ecosystem> = {
  typescript: {
    runtimes: ["nodejs", "bun"],
    manifests: ["package.json"],
    find: nodeDependencies,
    isSource: (name, siblings) =>
      /\.[cm]?[jt]sx?$/.test(name) &&
      !/\.(d\.[cm]?ts|min\.js)$/.test(name) &&
      // What was compiled from the file beside it.
      !(name.endsWith("js") && siblings.has(name.replace(/js$/, "ts"))),
    layout: nodeLayout,
    npmNameOf: (name) => name,
  },
  python: {
    runtimes: ["python"],
    manifests: ["requirements.txt", "pyproject.toml", "Pipfile"],
    find: pythonDependencies,
    isSource: (name) => name.endsWith(".py"),
    layout: () => ({ outputs: [], aliasesOf: () => [] }),
    npmNameOf: npmNameOfPython,
  },
};
