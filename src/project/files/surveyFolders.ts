import { join } from "node:path";
import ignore, { type Ignore } from "ignore";
import { MB } from "../../acquire/files/limits";
import {
  foldersUpFrom,
  gitRootOf,
  isWithin,
  nameFrom,
  PROJECT_FILES,
} from "../../acquire/files/projectFiles";
import { holdsSdk } from "../../languages/ecosystems";
import type { WorkTree } from "./WorkTree";
import { trackedPaths } from "./git";

const DEPENDENCIES = new Set([
  ...["node_modules", "__pycache__", "site-packages", "__pypackages__"],
  ...[".git", ".yarn", ".pnpm-store", ".pulumi", ".cache"],
]);

export interface SurveyedFolder {
  path: string;
  parent?: SurveyedFolder;
  /** The names of the folder's files. Null where it cannot be listed. */
  files: string[] | null;
}

interface IgnoreFile {
  folder: string;
  rules: Ignore;
}

function ignoreFileIn(folder: string, tree: WorkTree): IgnoreFile[] {
  const text = tree.source(join(folder, ".gitignore"), MB);
  return typeof text === "string"
    ? [{ folder, rules: ignore({ ignorecase: false, allowRelativePaths: true }).add(text) }]
    : [];
}

/** The nearest ignore file with a matching rule decides. */
function isIgnored(path: string, isFolder: boolean, ignoreFiles: readonly IgnoreFile[]): boolean {
  for (const { folder, rules } of ignoreFiles) {
    const { ignored, unignored } = rules.test(nameFrom(folder, path) + (isFolder ? "/" : ""));
    if (ignored || unignored) return ignored;
  }
  return false;
}

/** The rules from above a folder, within its repository. Those that ignore the folder itself do not count. */
function rulesAbove(root: string, tree: WorkTree): IgnoreFile[] {
  if (tree.fence !== undefined || gitRootOf(root) === undefined) return [];
  return [...foldersUpFrom(root)]
    .slice(1)
    .flatMap((folder) => ignoreFileIn(folder, tree))
    .filter((file) => !isIgnored(root, true, [file]));
}

/**
 * Lists the folders beneath `root`, parents first, with their files of interest. It leaves out
 * dependencies, generated SDKs, and what git ignores and does not track.
 */
export function surveyFolders(
  root: string,
  tree: WorkTree,
  isOfInterest: (name: string) => boolean,
): SurveyedFolder[] {
  let tracked: Set<string> | undefined;
  const isLeftOut = (path: string, isFolder: boolean, rules: IgnoreFile[]): boolean =>
    isIgnored(path, isFolder, rules) && !(tracked ??= trackedPaths(root)).has(path);

  const surveyed: SurveyedFolder[] = [];
  const visited = new Set<string>();
  const pending: { path: string; parent?: SurveyedFolder; above: IgnoreFile[] }[] = [
    { path: root, above: rulesAbove(root, tree) },
  ];
  // Links come last, so that a folder goes by its own name where it has one.
  const linked: typeof pending = [];
  for (let next = pending.pop(); next; next = pending.pop() ?? linked.pop()) {
    const { path, parent, above } = next;
    const real = tree.realPath(path);
    if (visited.has(real) || (parent && isWithin(real, root))) continue;
    visited.add(real);
    if (tree.isBeyond(path)) {
      tree.beyond.add(path);
      continue;
    }
    const entries = tree.entries(path);
    const has = (name: string): boolean => entries?.has(name) === true;
    // Tools keep second checkouts of a repository in hidden folders.
    const isCopy = has(".git") && /(^|\/)\./.test(nameFrom(root, path));
    const isSdk = (): boolean => !PROJECT_FILES.some(has) && holdsSdk(tree, path);
    if (parent && (has("pyvenv.cfg") || has("conda-meta") || isCopy || isSdk())) continue;

    const folder: SurveyedFolder = { path, parent, files: entries && [] };
    surveyed.push(folder);
    const rules = [...(has(".gitignore") ? ignoreFileIn(path, tree) : []), ...above];
    for (const [name, entry] of entries ?? []) {
      if (entry.isFile() && !isOfInterest(name)) continue;
      const inner = join(path, name);
      const kind = tree.kindOf(inner);
      if (kind === "folder") {
        if (!DEPENDENCIES.has(name) && !isLeftOut(inner, true, rules))
          (entry.isDirectory() ? pending : linked).push({
            path: inner,
            parent: folder,
            above: rules,
          });
      } else if (kind && isOfInterest(name) && !isLeftOut(inner, false, rules)) {
        folder.files?.push(name);
      }
    }
  }
  return surveyed;
}
