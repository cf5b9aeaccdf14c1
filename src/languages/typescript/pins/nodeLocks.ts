import { basename } from "node:path";
import { parse as parseJsonWithComments } from "jsonc-parser";
import { parseAllDocuments } from "yaml";
import {
  type FoundFile,
  oncePerFile,
  parsed,
  refuseConflicts,
} from "../../../acquire/files/projectFiles";
import { dig, entriesAt, textAt } from "../../../model/plainData";
import { SECTIONS } from "./nodeManifests";

export interface Wanted {
  name: string;
  /** The spec as the manifest writes it, and as catalogs and overrides leave it. */
  specs: string[];
  /** The path from the lock file's folder to that of the manifest. */
  workspace: string;
  workspaceName: string | undefined;
}

interface Lock {
  versionOf: (wanted: Wanted) => string | undefined;
  packages: { name: string; version: string | undefined; dependencies: string[] }[];
}

/** `8.1.0(typescript@5.0.0)`, `8.1.0_typescript@5.0.0` and `@pulumi/gcp@8.1.0` all give 8.1.0. */
const bareVersion = (text: string | undefined): string | undefined =>
  /(?:^|[@/])(\d+\.\d+\.\d+[\da-z.+-]*)/i.exec(text ?? "")?.[1];

/** The name in `@pulumi/gcp@8.1.0` or `/@pulumi/gcp/8.1.0`. */
const bareName = (text: string): string => /^\/?((?:@[^/]+\/)?[^@/]*)/.exec(text)?.[1] ?? "";

const dependenciesOf = (entry: unknown): string[] =>
  ["dependencies", "peerDependencies"].flatMap((key) =>
    entriesAt(entry, key).map(([name]) => name),
  );

function npmLock(file: FoundFile): Lock {
  const lock = parsed(file, JSON.parse);
  return {
    versionOf({ name, workspace }) {
      const steps = workspace === "" ? [] : workspace.split("/");
      const places = [...steps.keys(), steps.length]
        .reverse()
        .map((count) => [...steps.slice(0, count), "node_modules", name].join("/"));
      return bareVersion(
        places.map((place) => textAt(lock, "packages", place, "version")).find(Boolean) ??
          textAt(lock, "dependencies", name, "version"),
      );
    },
    packages: entriesAt(dig(lock, "packages") ?? dig(lock, "dependencies")).map(
      ([place, entry]) => ({
        name: place.split("node_modules/").at(-1) ?? "",
        version: textAt(entry, "version"),
        dependencies: dependenciesOf(entry),
      }),
    ),
  };
}

function pnpmLock(file: FoundFile): Lock {
  const lock = parsed(file, (text) => {
    const document = parseAllDocuments(text, { uniqueKeys: false }).at(-1);
    if (document?.errors[0]) throw document.errors[0];
    return document?.toJS();
  });
  return {
    versionOf({ name, workspace }) {
      const importer =
        dig(lock, "importers", workspace || ".") ?? (workspace === "" ? lock : undefined);
      return bareVersion(
        SECTIONS.map(
          (section) =>
            textAt(importer, section, name, "version") ?? textAt(importer, section, name),
        ).find(Boolean),
      );
    },
    packages: [...entriesAt(lock, "packages"), ...entriesAt(lock, "snapshots")].map(
      ([key, entry]) => ({
        name: bareName(key),
        version: bareVersion(key),
        dependencies: dependenciesOf(entry),
      }),
    ),
  };
}

/** Yarn 1's own syntax and the YAML of later versions differ only in a colon and quotes. */
function yarnLock(file: FoundFile): Lock {
  refuseConflicts(file);
  const versions = new Map<string, string | undefined>();
  const packages = file.text.split(/^(?=[^\s#])/m).map((block) => {
    const specs = (/^(.*):\r?$/m.exec(block)?.[1] ?? "").replaceAll('"', "").split(", ");
    const version = /^ {2}version:? "?([^"\s]+)/m.exec(block)?.[1];
    for (const spec of specs) versions.set(spec, version);
    const dependencies = [...block.matchAll(/^ {4}"?([^"\s:]+)/gm)].map(([, name = ""]) => name);
    return { name: bareName(specs[0] ?? ""), version, dependencies };
  });
  return {
    versionOf: ({ name, specs }) =>
      specs
        .flatMap(
          (spec) => versions.get(`${name}@${spec}`) ?? versions.get(`${name}@npm:${spec}`) ?? [],
        )
        .at(-1),
    packages,
  };
}

function bunLock(file: FoundFile): Lock {
  const lock = parsed(file, (text) => {
    const errors: [] = [];
    const value: unknown = parseJsonWithComments(text, errors, { allowTrailingComma: true });
    if (errors.length > 0) throw new SyntaxError();
    return value;
  });
  return {
    versionOf: ({ name, workspaceName }) =>
      bareVersion(
        textAt(lock, "packages", `${workspaceName}/${name}`, 0) ??
          textAt(lock, "packages", name, 0),
      ),
    packages: entriesAt(lock, "packages").map(([, entry]) => ({
      name: bareName(textAt(entry, 0) ?? ""),
      version: bareVersion(textAt(entry, 0)),
      dependencies: dependenciesOf(dig(entry, 2)),
    })),
  };
}

/** For Bun's binary lock file, which decides the package manager although it cannot be read. */
const emptyLock = (): Lock => ({ versionOf: () => undefined, packages: [] });

/** In the order in which Pulumi looks for them. */
export const LOCK_FILES = new Map([
  ["yarn.lock", { manager: "yarn", read: yarnLock }],
  ["pnpm-lock.yaml", { manager: "pnpm", read: pnpmLock }],
  ["bun.lock", { manager: "bun", read: bunLock }],
  ["bun.lockb", { manager: "bun", read: emptyLock }],
  ["npm-shrinkwrap.json", { manager: "npm", read: npmLock }],
  ["package-lock.json", { manager: "npm", read: npmLock }],
]);

export const readLock = oncePerFile((file) => {
  const lock = (LOCK_FILES.get(basename(file.path))?.read ?? emptyLock)(file);
  return { ...lock, path: file.path };
});
