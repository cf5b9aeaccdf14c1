import { existsSync, realpathSync } from "node:fs";
import { dirname, join, resolve, sep } from "node:path";
import { parse } from "jsonc-parser";
import { foldersUpFrom, nameFrom, type ProjectFiles } from "../../../acquire/files/projectFiles";
import { dig, entriesAt, getOrMake, textAt } from "../../../model/plainData";
import type { ImportLayout } from "../../ecosystems";

const MAX_EXTENDS = 10;

const parseLoosely = (text: string | undefined): unknown => parse(text ?? "");

/** What a tsconfig.json and a workspace's links say of where a Node project's code is. */
export function nodeLayout(dir: string, programFolder: string, files: ProjectFiles): ImportLayout {
  const configs: { folder: string; options: unknown }[] = [];
  for (
    let path: string | undefined = join(programFolder, "tsconfig.json");
    path && configs.length < MAX_EXTENDS;
  ) {
    const config = parseLoosely(files.read(path) ?? files.read(`${path}.json`));
    const [folder, base]: [string, string | undefined] = [dirname(path), textAt(config, "extends")];
    configs.push({ folder, options: dig(config, "compilerOptions") });
    path = base?.startsWith(".") ? resolve(folder, base) : undefined;
  }
  const folders = (key: string): string[] =>
    configs.flatMap(({ folder, options }) => {
      const value = textAt(options, key);
      return value === undefined ? [] : resolve(folder, value);
    });
  const [baseUrl] = folders("baseUrl");
  const withPaths = configs.find(({ options }) => dig(options, "paths"));

  function fromPaths(specifier: string): string[] {
    return entriesAt(withPaths?.options, "paths").flatMap(([pattern, targets]) => {
      const [start = "", end] = pattern.split("*");
      const isMatch =
        end === undefined
          ? specifier === start
          : specifier.startsWith(start) && specifier.endsWith(end);
      if (!isMatch || !Array.isArray(targets)) return [];
      const middle = specifier.slice(start.length, specifier.length - (end?.length ?? 0));
      return targets.map((target) =>
        resolve(
          baseUrl ?? withPaths?.folder ?? dir,
          String(target).replace("*", () => middle),
        ),
      );
    });
  }

  /** A workspace's own package is a link that leads out of node_modules. */
  function fromWorkspace(specifier: string): string[] {
    const [, name = "", inner] = /^((?:@[^/]+\/)?[^/]+)(?:\/(.*))?$/.exec(specifier) ?? [];
    const link = [...foldersUpFrom(programFolder)]
      .map((folder) => join(folder, "node_modules", name))
      .find(existsSync);
    const manifest = link && parseLoosely(files.read(join(link, "package.json")));
    if (!link || !manifest || realpathSync(link).split(sep).includes("node_modules")) return [];
    const folder = resolve(dir, nameFrom(realpathSync(dir), realpathSync(link)));
    const entries = inner
      ? [`src/${inner}`, inner]
      : ["src/index", "index", textAt(manifest, "main") ?? "index"];
    return entries.map((entry) => join(folder, entry));
  }

  const known = new Map<string, string[]>();
  return {
    outputs: folders("outDir").filter((folder) => folder !== programFolder),
    aliasesOf: (specifier) =>
      getOrMake(known, specifier, () => {
        if (specifier.startsWith(".")) return [];
        const paths = [
          ...fromPaths(specifier),
          ...(baseUrl ? [resolve(baseUrl, specifier)] : []),
          ...fromWorkspace(specifier),
        ];
        return paths.map((path) => nameFrom(dir, path));
      }),
  };
}
