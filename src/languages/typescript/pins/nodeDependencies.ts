import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { parse as parseJsonWithComments } from "jsonc-parser";
import { parseAllDocuments } from "yaml";
import {
  type FoundFile,
  nearestFiles,
  parsed,
  type ProjectFiles,
} from "../../../acquire/files/projectFiles";
import { dig, entriesAt, textAt } from "../../../model/plainData";
import type { Dependency } from "../../ecosystems";

/** Pulumi's own libraries, which are named like providers. */
const LIBRARIES =
  /^@pulumi\/(?:pulumi|policy|esc-sdk|query|eslint-plugin|cloud|cloud-aws|kubernetesx|awsguard|.*compliance-polic.*)$/;
const NAMED_LIKE_A_PROVIDER = /^@pulumi(?:verse)?\/|(?:^|\/)pulumi-/;
const SECTIONS = ["dependencies", "devDependencies", "optionalDependencies", "peerDependencies"];

export function isProviderName(npmName: string): boolean {
  return NAMED_LIKE_A_PROVIDER.test(npmName) && !LIBRARIES.test(npmName);
}

interface Wanted {
  name: string;
  /** As package.json writes it. */
  spec: string;
  /** The path from the lock file's folder to that of package.json. */
  workspace: string;
  workspaceName: string | undefined;
}

type Lookup = (wanted: Wanted) => string | undefined;

/** `8.1.0(typescript@5.0.0)`, `8.1.0_typescript@5.0.0` and `@pulumi/gcp@8.1.0` all give 8.1.0. */
const bareVersion = (text: string | undefined): string | undefined =>
  /(?:^|[@/])(\d+\.\d+\.\d+[\da-z.+-]*)/i.exec(text ?? "")?.[1];

function npmLock(file: FoundFile): Lookup {
  const lock = parsed(file, JSON.parse);
  return ({ name, workspace }) => {
    const steps = workspace === "" ? [] : workspace.split("/");
    const places = [...steps.keys(), steps.length]
      .reverse()
      .map((count) => [...steps.slice(0, count), "node_modules", name].join("/"));
    return bareVersion(
      places.map((place) => textAt(lock, "packages", place, "version")).find(Boolean) ??
        textAt(lock, "dependencies", name, "version"),
    );
  };
}

function pnpmLock(file: FoundFile): Lookup {
  const lock = parsed(file, (text) => {
    const document = parseAllDocuments(text, { uniqueKeys: false }).at(-1);
    if (document?.errors[0]) throw document.errors[0];
    return document?.toJS();
  });
  return ({ name, workspace }) => {
    const importer =
      dig(lock, "importers", workspace || ".") ?? (workspace === "" ? lock : undefined);
    return bareVersion(
      SECTIONS.map(
        (section) => textAt(importer, section, name, "version") ?? textAt(importer, section, name),
      ).find(Boolean),
    );
  };
}

/** Yarn 1's own syntax and the YAML of later versions differ only in a colon and quotes. */
function yarnLock({ text }: FoundFile): Lookup {
  const versions = new Map<string, string>();
  for (const [, specs = "", version = ""] of text.matchAll(
    /^([^\s#].*):\r?\n +version:? "?([^"\s]+)/gm,
  )) {
    for (const spec of specs.replaceAll('"', "").split(", ")) versions.set(spec, version);
  }
  return ({ name, spec }) => versions.get(`${name}@${spec}`) ?? versions.get(`${name}@npm:${spec}`);
}

function bunLock(file: FoundFile): Lookup {
  const lock = parsed(file, (text) => {
    const errors: [] = [];
    const value: unknown = parseJsonWithComments(text, errors, { allowTrailingComma: true });
    if (errors.length > 0) throw new SyntaxError();
    return value;
  });
  return ({ name, workspaceName }) =>
    bareVersion(
      textAt(lock, "packages", `${workspaceName}/${name}`, 0) ?? textAt(lock, "packages", name, 0),
    );
}

const LOCK_FILES = new Map([
  ["npm-shrinkwrap.json", npmLock],
  ["package-lock.json", npmLock],
  ["pnpm-lock.yaml", pnpmLock],
  ["yarn.lock", yarnLock],
  ["bun.lock", bunLock],
]);

/** The providers in the package.json that is nearest to a program. */
export function nodeDependencies(files: ProjectFiles, programFolder: string): Dependency[] {
  const [manifestFile] = nearestFiles(files, programFolder, ["package.json"]);
  if (!manifestFile) return [];
  const manifest = parsed(manifestFile, JSON.parse);
  const folder = dirname(manifestFile.path);
  const locks = nearestFiles(files, folder, [...LOCK_FILES.keys()]).map((file) => ({
    path: file.path,
    lookUp: LOCK_FILES.get(basename(file.path))?.(file),
    workspace: relative(dirname(file.path), folder).replaceAll(sep, "/"),
  }));
  const specs = new Map(SECTIONS.toReversed().flatMap((section) => entriesAt(manifest, section)));

  return [...specs].flatMap(([name, spec]): Dependency[] => {
    if (typeof spec !== "string") return [];
    const [, npmName = name, range = spec] = /^npm:(.[^@]*)@?(.*)$/.exec(spec) ?? [];
    const [installedFile] = nearestFiles(files, folder, [
      join("node_modules", name, "package.json"),
    ]);
    const installed = installedFile && parsed(installedFile, JSON.parse);
    const isProvider =
      dig(installed, "pulumi", "resource") === true || NAMED_LIKE_A_PROVIDER.test(npmName);
    if (!isProvider || LIBRARIES.test(npmName) || spec.startsWith("workspace:")) return [];

    const workspaceName = textAt(manifest, "name");
    const versions = [
      ...locks.map(({ path, lookUp, workspace }) => ({
        path,
        version: lookUp?.({ name, spec, workspace, workspaceName }),
      })),
      ...(installedFile
        ? [{ path: installedFile.path, version: textAt(installed, "version") }]
        : []),
    ];
    const local = /^(?:file|link):(.*)/.exec(spec)?.[1];
    const own = { npmName, importName: name, range, declaredIn: manifestFile.path, versions };
    return [local === undefined ? own : { ...own, folder: resolve(folder, local) }];
  });
}
