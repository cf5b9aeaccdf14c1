import { dirname, join, resolve } from "node:path";
import { parse as parseYaml } from "yaml";
import {
  filesIn,
  foldersMatching,
  foldersUpFrom,
  type FoundFile,
  oncePerFile,
  parsed,
  type ProjectFiles,
  unlessRefused,
} from "../../../acquire/files/projectFiles";
import { dig, entriesAt, getOrMake, textAt } from "../../../model/plainData";

/** Pulumi's own libraries, which are named like providers. */
const LIBRARIES =
  /^@pulumi\/(?:pulumi|policy|esc-sdk|query|eslint-plugin|cloud|cloud-aws|kubernetesx|awsguard|.*compliance-polic.*)$/;
const NAMED_LIKE_A_PROVIDER = /^@pulumi(?:verse)?\/|(?:^|\/)pulumi-/;

export const SECTIONS = [
  "dependencies",
  "devDependencies",
  "optionalDependencies",
  "peerDependencies",
];

export function isProviderName(npmName: string): boolean {
  return NAMED_LIKE_A_PROVIDER.test(npmName) && !LIBRARIES.test(npmName);
}

/** A parsed `package.json`, or a package manager's settings. */
export interface Manifest {
  path: string;
  folder: string;
  data: unknown;
}

const parseManifest = oncePerFile((file: FoundFile): Manifest => ({
  path: file.path,
  folder: dirname(file.path),
  data: parsed(file, file.path.endsWith(".json") ? JSON.parse : parseYaml),
}));

export function manifestIn(
  files: ProjectFiles,
  folder: string,
  names = ["package.json", "package.yaml"],
): Manifest | undefined {
  const [file] = filesIn(files, folder, names);
  return file && parseManifest(file);
}

/** The manifests in a folder and above it, the nearest first. */
export function manifestsAbove(files: ProjectFiles, folder: string, names?: string[]): Manifest[] {
  return [...foldersUpFrom(folder)].flatMap((each) => manifestIn(files, each, names) ?? []);
}

export const isSdkManifest = ({ data }: Manifest): boolean =>
  dig(data, "pulumi", "resource") === true && !LIBRARIES.test(textAt(data, "name") ?? "");

export function isNodeSdk(files: ProjectFiles, folder: string): boolean {
  const manifest =
    files.list(folder).includes("package.json") && unlessRefused(() => manifestIn(files, folder));
  return manifest ? isSdkManifest(manifest) : false;
}

/** The spec that a manifest gives for each package, as it is written. */
export function specsOf({ data }: Manifest): Map<string, string> {
  const entries = SECTIONS.toReversed().flatMap((section) => entriesAt(data, section));
  return new Map(
    entries.flatMap(([name, spec]) => (typeof spec === "string" ? [[name, spec]] : [])),
  );
}

/** The folder that a spec such as `file:../lib` names. */
function folderOfSpec(spec: string, { folder }: Manifest): string | undefined {
  const path = /^(?:(?:file|link|portal):|(?:workspace:)?(?=\.{1,2}\/))(.*)/.exec(spec)?.[1];
  return path === undefined ? undefined : resolve(folder, path);
}

const members = new WeakMap<Manifest, [name: string, folder: string][]>();

function membersOf(root: Manifest, files: ProjectFiles): [name: string, folder: string][] {
  return getOrMake(members, root, () => {
    const { data, folder } = root;
    const list = [
      dig(data, "workspaces"),
      dig(data, "workspaces", "packages"),
      dig(data, "packages"),
    ];
    // Negated patterns are ignored: an extra member does no harm unless it is imported by name.
    return entriesAt(list.find(Array.isArray))
      .flatMap(([, pattern]) => foldersMatching(files, folder, String(pattern)))
      .filter((each) => files.list(each).some((name) => /^package\.(json|yaml)$/.test(name)))
      .flatMap((each) => {
        const name = textAt(unlessRefused(() => manifestIn(files, each))?.data, "name");
        return name === undefined ? [] : [[name, each]];
      });
  });
}

/** The files that may make a workspace of the folders beneath them. */
export function workspaceFiles(files: ProjectFiles, folder: string): Manifest[] {
  return [
    ...manifestsAbove(files, folder, ["pnpm-workspace.yaml"]),
    ...manifestsAbove(files, folder, [".yarnrc.yml"]),
    ...manifestsAbove(files, folder),
  ];
}

/** The packages that code in a folder takes from the repository, by the names that it imports. */
export function localPackages(files: ProjectFiles, folder: string): Map<string, string> {
  const packages = new Map(
    workspaceFiles(files, folder)
      .reverse()
      .flatMap((root) => membersOf(root, files)),
  );
  for (const manifest of manifestsAbove(files, folder).reverse()) {
    for (const [name, spec] of specsOf(manifest)) {
      const alias = /^workspace:(.[^@]*)@/.exec(spec)?.[1];
      const local = folderOfSpec(spec, manifest) ?? (alias && packages.get(alias));
      if (local) packages.set(name, local);
    }
  }
  return packages;
}

/** Where Node would find a package that is installed. */
export function installedFolder(
  files: ProjectFiles,
  from: string,
  name: string,
): string | undefined {
  const [top = ""] = name.split("/");
  return [...foldersUpFrom(from)]
    .map((folder) => join(folder, "node_modules"))
    .filter((modules) => files.list(modules).includes(top))
    .map((modules) => join(modules, name))
    .find((folder) => files.isBeyond(folder) || files.list(folder).includes("package.json"));
}
