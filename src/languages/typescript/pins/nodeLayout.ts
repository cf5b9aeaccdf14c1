import { existsSync, realpathSync } from "node:fs";
import { isBuiltin } from "node:module";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { parse } from "jsonc-parser";
import {
  type FoundFile,
  foldersUpFrom,
  isWithin,
  nearestFiles,
  oncePerFile,
  type ProjectFiles,
  unlessRefused,
} from "../../../acquire/files/projectFiles";
import { dig, entriesAt, getOrMake, textAt } from "../../../model/plainData";
import type { ImportLayout, ProgramPlace, RelativeImport, ScannedImport } from "../../ecosystems";
import {
  installedFolder,
  localPackages,
  type Manifest,
  manifestIn,
  manifestsAbove,
  specsOf,
} from "./nodeManifests";

const IMPORT = /\b(?:from|import|require)[\s(]{0,200}["'`]([^"'`\n]{1,300})["'`]/g;

export function nodeImports(text: string): ScannedImport[] {
  return [...text.matchAll(IMPORT)].map(({ 1: specifier = "", index }) => ({
    specifier,
    offset: index,
  }));
}

const parseConfig = oncePerFile((file) => ({ data: parse(file.text) as unknown }));

const asImport = (path: string): RelativeImport => ({
  folder: dirname(path),
  specifier: `./${basename(path)}`,
});

function splitSpecifier(specifier: string): { name: string; inner: string } {
  const [, name = "", inner = ""] = /^((?:@[^/]+\/)?[^/]+)(?:\/(.*))?$/.exec(specifier) ?? [];
  return { name, inner };
}

/** The texts in a value, such as the files under the conditions of `exports`. */
const textsIn = (value: unknown): string[] =>
  typeof value === "string" ? [value] : entriesAt(value).flatMap(([, inner]) => textsIn(inner));

/** Maps a name through a table of patterns, each with at most one `*`. The closest comes first. */
function mapped(table: unknown, name: string): string[] {
  const closeness = (pattern: string): number =>
    pattern.includes("*") ? pattern.indexOf("*") : 1e6;
  return entriesAt(table)
    .sort(([a], [b]) => closeness(b) - closeness(a))
    .flatMap(([pattern, targets]) => {
      const [start = "", end] = pattern.split("*");
      const isMatch =
        end === undefined ? name === start : name.startsWith(start) && name.endsWith(end);
      const middle = name.slice(start.length, name.length - (end?.length ?? 0));
      return isMatch ? textsIn(targets).map((target) => target.replace("*", () => middle)) : [];
    });
}

/** Where a Node project's code is, by its tsconfig files, its manifests and its workspace. */
class NodeLayout implements ImportLayout {
  readonly starts: RelativeImport[];
  readonly outputs: string[];
  private readonly configs = new Map<string, { folder: string; options: unknown }[]>();
  private readonly packages = new Map<string, Map<string, string>>();
  private readonly manifests = new Map<string, Manifest[]>();

  constructor(
    private readonly files: ProjectFiles,
    private readonly place: ProgramPlace,
  ) {
    const { dir, programFolder, mainFile } = place;
    const built = mainFile === undefined ? [] : this.sourcesOf(dir, mainFile);
    this.starts = [
      ...built,
      ...[programFolder, dir].flatMap((folder) => this.filesOfPackage(folder, "")),
    ].map(asImport);
    this.outputs = [programFolder, dir]
      .flatMap((folder) => this.folderOption(folder, "outDir") ?? [])
      .filter((folder) => !isWithin(folder, dir) && (mainFile ?? !isWithin(folder, programFolder)));
  }

  private manifestsOver(folder: string): Manifest[] {
    return getOrMake(
      this.manifests,
      folder,
      () => unlessRefused(() => manifestsAbove(this.files, folder)) ?? [],
    );
  }

  /** The folder of a package that is part of the repository. */
  private localPackage(name: string, from: string): string | undefined {
    const [manifest] = this.manifestsOver(from);
    const folder = manifest?.folder ?? from;
    const packages = getOrMake(
      this.packages,
      folder,
      () => unlessRefused(() => localPackages(this.files, folder)) ?? new Map<string, string>(),
    );
    if (packages.has(name)) return packages.get(name);
    if (textAt(manifest?.data, "name") === name && dig(manifest?.data, "exports")) return folder;
    // `npm link` leaves only a link, which leads out of node_modules.
    const link = installedFolder(this.files, folder, name);
    const real = link !== undefined && existsSync(link) ? realpathSync(link) : undefined;
    return real?.split(sep).includes("node_modules") ? undefined : real;
  }

  /** The tsconfig that governs a folder, and then those that it extends. */
  private configsOf(folder: string): { folder: string; options: unknown }[] {
    return getOrMake(this.configs, folder, () => {
      const { dir, settings } = this.place;
      const chosen =
        folder === this.place.programFolder && textAt(settings, "runtime", "options", "tsconfig");
      const pending = new Set<FoundFile>(
        chosen
          ? nearestFiles(this.files, dir, [chosen])
          : nearestFiles(this.files, folder, ["tsconfig.json", "jsconfig.json"]),
      );
      for (const file of pending) {
        const from = dirname(file.path);
        for (const base of textsIn(dig(parseConfig(file).data, "extends")).reverse()) {
          const { name, inner } = splitSpecifier(base);
          const home = base.startsWith(".")
            ? undefined
            : (this.localPackage(name, from) ?? installedFolder(this.files, from, name));
          const path =
            home === undefined ? resolve(from, base) : join(home, inner || "tsconfig.json");
          const found = this.files.read(path) ?? this.files.read(`${path}.json`);
          if (found) pending.add(found);
        }
      }
      return [...pending].map((file) => ({
        folder: dirname(file.path),
        options: dig(parseConfig(file).data, "compilerOptions"),
      }));
    });
  }

  private folderOption(of: string, key: string): string | undefined {
    const config = this.configsOf(of).find(({ options }) => textAt(options, key) !== undefined);
    return config && resolve(config.folder, textAt(config.options, key) ?? "");
  }

  private fromPaths(specifier: string, of: string, isAnyName = true): string[] {
    const config = this.configsOf(of).find(({ options }) => dig(options, "paths"));
    const patterns = entriesAt(config?.options, "paths").filter(
      ([key]) => isAnyName || key !== "*",
    );
    const base = this.folderOption(of, "baseUrl") ?? config?.folder ?? of;
    // A path into node_modules only chooses one copy of an installed package.
    return mapped(Object.fromEntries(patterns), specifier)
      .filter((target) => !target.includes("node_modules"))
      .map((target) => resolve(base, target))
      .flatMap((path) => [
        path,
        ...this.sourcesOf(this.manifestsOver(of)[0]?.folder ?? base, path),
      ]);
  }

  /** A manifest names compiled files, such as `dist/a.js` for `src/a.ts`. Their sources come first. */
  private sourcesOf(folder: string, target: string): string[] {
    const path = resolve(folder, target).replace(/\.d\.([cm]?)ts$/, ".$1js");
    const [outDir, rootDir] = ["outDir", "rootDir"].map((key) => this.folderOption(folder, key));
    const inner =
      outDir !== undefined && isWithin(outDir, path)
        ? relative(outDir, path)
        : /^(?:dist|lib|bin|build|out)[\\/](?:(?:esm|cjs)[\\/])?(.*)/.exec(
            relative(folder, path),
          )?.[1];
    const roots = inner === undefined ? [] : [rootDir ?? [], join(folder, "src"), folder].flat();
    return [
      ...(/\.[cm]?tsx?$/.test(path) ? [] : roots.map((root) => join(root, inner ?? ""))),
      path,
    ];
  }

  private filesOfPackage(folder: string, inner: string): string[] {
    const data = unlessRefused(() => manifestIn(this.files, folder))?.data;
    const exports = dig(data, "exports");
    const hasSubpaths = entriesAt(exports).some(([key]) => key.startsWith("."));
    const targets = [
      ...mapped(hasSubpaths ? exports : { ".": exports }, inner ? `./${inner}` : "."),
      ...(inner
        ? [inner]
        : ["source", "main", "module", "types"].flatMap((key) => textAt(data, key) ?? [])),
    ];
    const usual = [inner || "index", `src/${inner || "index"}`].map((name) => join(folder, name));
    return [...targets.flatMap((target) => this.sourcesOf(folder, target)), ...usual];
  }

  redirect(specifier: string, from: string): RelativeImport[] {
    const folder = dirname(from);
    const { name, inner } = splitSpecifier(specifier);
    const [manifest] = this.manifestsOver(folder);
    const home = this.localPackage(name, folder);
    // ts-node compiles every file by the program's own tsconfig.
    const aliased = [...new Set([folder, this.place.programFolder])].flatMap((of) => {
      const baseUrl = this.folderOption(of, "baseUrl");
      return [...this.fromPaths(specifier, of), ...(baseUrl ? [resolve(baseUrl, specifier)] : [])];
    });
    const own = manifest
      ? mapped(dig(manifest.data, "imports"), specifier).flatMap((target) =>
          this.sourcesOf(manifest.folder, target),
        )
      : [];
    return [...aliased, ...own, ...(home ? this.filesOfPackage(home, inner) : [])].map(asImport);
  }

  isLocal(specifier: string, from: string): boolean {
    if (/\.(json|css|ya?ml|txt)$/.test(specifier)) return false;
    const folder = dirname(from);
    const { name } = splitSpecifier(specifier);
    const [manifest] = this.manifestsOver(folder);
    const spec = manifest && specsOf(manifest).get(name);
    // Behind a fence, the root of a workspace and its tsconfig are out of sight.
    const isRootHidden = (): boolean =>
      [...foldersUpFrom(folder)].some((root) => this.files.isBeyond(join(root, "package.json")));
    const home = this.localPackage(name, folder);
    return (
      specifier.startsWith("#") ||
      spec?.startsWith("workspace:") === true ||
      (home !== undefined && !/\.(tgz|gz)$/.test(home)) ||
      this.fromPaths(specifier, folder, false).length > 0 ||
      (!isBuiltin(specifier) &&
        (spec === undefined || spec === "*") &&
        !name.startsWith("@pulumi/") &&
        isRootHidden())
    );
  }
}

export const nodeLayout = (files: ProjectFiles, place: ProgramPlace): ImportLayout =>
  new NodeLayout(files, place);
