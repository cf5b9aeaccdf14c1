import { posix } from "node:path";
import semver from "semver";
import { type PythonFile, UTILITIES } from "../../acquire/files/pythonSdkFiles";
import { npmNameOfPython } from "../../acquire/packageNames";
import { npmVersion } from "../../acquire/pypi/pythonVersions";
import { InputError } from "../../model/InputError";
import { shortToken, splitToken } from "../../model/ids";
import type { PackageInfo } from "../../model/package";
import { textAt } from "../../model/plainData";
import { foldName } from "../../model/words/nameForms";
import { quirksOf } from "../quirks";
import { asBuffer } from "../sdk/bytes";
import { bytesOf, folderOf, PROVIDER_FILE } from "./layout";
import type { SplitPiece, SplitPythonSdk } from "./splitPythonSdk";

type Files = ReadonlyMap<string, PythonFile>;

const textOf = (file: PythonFile | undefined): string =>
  file ? asBuffer(bytesOf(file)).toString() : "";

/** The path nearest the top that matches. */
function topmost(files: Files, pattern: RegExp): string | undefined {
  const depthOf = (path: string): number => path.split("/").length;
  return [...files.keys()]
    .filter((path) => pattern.test(path))
    .sort((a, b) => depthOf(a) - depthOf(b))[0];
}

/** The folder that programs import, and its files by their paths in it. */
export function importableFiles(all: Files): { packageName: string; files: Files } {
  const utilities = topmost(all, /\/_utilities\.py$/);
  if (utilities === undefined)
    throw new InputError(`It is no Pulumi provider's Python SDK: it has no ${UTILITIES}.`);
  const root = `${folderOf(utilities)}/`;
  const inside = [...all].filter(([path]) => path.startsWith(root));
  return {
    packageName: posix.basename(root),
    files: new Map(inside.map(([path, file]) => [path.slice(root.length), file])),
  };
}

function pluginOf(files: Files): unknown {
  try {
    return JSON.parse(textOf(files.get("pulumi-plugin.json")));
  } catch {
    // Early SDKs lack it, and other files say the same.
    return undefined;
  }
}

type Metadata = Pick<PackageInfo, "version" | "description" | "license" | "repository">;

const METADATA = /\.dist-info\/METADATA$|(?:^|\/)PKG-INFO$/;

/** The README says how to install each language's SDK, unless it is still its template's. */
function npmNameInReadme(all: Files, name: string): string | undefined {
  const readme = textOf(all.get(topmost(all, METADATA) ?? ""));
  const [, installed] = /\bnpm (?:install|i) ((?:@[\w.-]+\/)?\w[\w.-]*\w)/.exec(readme) ?? [];
  return installed?.includes(name) ? installed : undefined;
}

function readMetadata(all: Files, plugin: unknown): Metadata {
  const textMatching = (pattern: RegExp): string => textOf(all.get(topmost(all, pattern) ?? ""));
  const [headers = ""] = textMatching(METADATA).split("\n\n", 1);
  const header = (name: string): string | undefined =>
    new RegExp(`^${name} (?!UNKNOWN$)(.+)`, "m").exec(headers)?.[1];
  const built = /^\s*version = "(.+)"/im.exec(
    textMatching(/(?:^|\/)(?:pyproject\.toml|setup\.py)$/),
  )?.[1];
  const versions = [
    semver.valid(npmVersion(header("Version:") ?? "")),
    // The plugin of an SDK from `pulumi package add` is the bridge, which has a version of its own.
    semver.valid(textAt(plugin, "parameterization", "version") ?? textAt(plugin, "version")),
    semver.valid(npmVersion(built ?? "")),
  ];
  return {
    version: versions.find((version) => version && version !== "0.0.0") ?? "0.0.0-local",
    description: header("Summary:"),
    license: header("License(?:-Expression)?:"),
    repository: header("Project-URL: Repository,"),
  };
}

/** What holds for all the parts of one version, as plain data. */
export interface PythonFrame {
  /** Whether the types of functions end in `Args` and `Result`. */
  isLegacy: boolean;
  /** Whether TypeScript declares every output of a resource as always there. */
  guaranteesOutputs: boolean;
  /** The schema's spelling of each folder's module, where it is another: `serviceAccount`, `lambda`. */
  namespaces: Map<string, string>;
}

function namespacesOf(members: readonly SplitPiece[]): Map<string, string> {
  const namespaces = new Map<string, string>();
  for (const { path, glimpse } of members) {
    const [folder, token] = [folderOf(path), glimpse?.tokens[0]];
    if (token === undefined || namespaces.has(folder)) continue;
    const written = splitToken(shortToken(token)).modulePath.replace(/[^\w/]/g, "_");
    if (foldName(written) === foldName(folder)) namespaces.set(folder, written);
  }
  return new Map([...namespaces].filter(([folder, written]) => folder !== written));
}

export function surveyPythonSdk(
  all: Files,
  { packageName, files }: ReturnType<typeof importableFiles>,
  sdk: SplitPythonSdk,
): { info: PackageInfo; frame: PythonFrame } {
  const plugin = pluginOf(files);
  const members = sdk.parts.flatMap((part) => part.filter(({ glimpse }) => glimpse));
  const provider = members.find(({ path }) => path === PROVIDER_FILE);
  if (provider?.glimpse?.exported.join() === "Provider")
    throw new InputError(
      "It was generated before April 2021, when Python SDKs gained their `Args` classes. Give its npm package or its schema instead.",
    );
  const tokens = members
    .flatMap(({ glimpse }) => glimpse?.tokens ?? [])
    .filter((token) => token.includes(":"));
  const name =
    provider?.glimpse?.tokens[0] ??
    textAt(plugin, "parameterization", "name") ??
    textAt(plugin, "name") ??
    splitToken(tokens[0] ?? "").pkg;
  const { isKubernetesMode = false } = quirksOf(name);
  // Bridged tokens name their own file, and every bridged SDK has the legacy names.
  const isLegacy = isKubernetesMode || tokens.some((token) => shortToken(token) !== token);
  const functions = members.filter(({ glimpse }) => glimpse?.kind === "function");
  const hasOutputForms = functions.some(({ glimpse }) => glimpse?.exported.length === 4);
  const info: PackageInfo = {
    name,
    ...readMetadata(all, plugin),
    origin: "pypi",
    knows: {
      integers: true,
      // Every generator that writes TypedDicts marks secrets.
      resourceSecrets:
        sdk.hasTypedDicts ||
        members.some(({ file }) => asBuffer(bytesOf(file)).includes("additional_secret_outputs=")),
      nestedSecrets: false,
      replacement: false,
      ...(functions.length > 0 && !hasOutputForms && { requiredArguments: false }),
      languages: ["python"],
    },
    sdk: {
      typescript: {
        packageName:
          npmNameOfPython(packageName) ?? npmNameInReadme(all, name) ?? `@pulumi/${name}`,
        hasLegacyNames: isLegacy,
        typesPlainObjects: true,
      },
      python: { packageName, hasLegacyNames: isLegacy, typesPlainObjects: sdk.hasTypedDicts },
    },
  };
  return {
    info,
    frame: { isLegacy, guaranteesOutputs: isKubernetesMode, namespaces: namespacesOf(members) },
  };
}
