import { join } from "node:path";
import semver from "semver";
import { parse } from "yaml";
import {
  filesIn,
  type FoundFile,
  PROJECT_FILES,
  type ProjectFiles,
} from "../../../acquire/files/projectFiles";
import { dig, entriesAt, groupBy, textAt } from "../../../model/plainData";
import type { Dependency, ImportLayout, ProgramPlace, StatedVersion } from "../../ecosystems";

/** Pulumi reads a `Main` file where there is one, and else the project's own file. */
export const YAML_PROGRAM_FILES = ["Main.json", "Main.yaml", ...PROJECT_FILES];

interface Mention extends Partial<StatedVersion>, Pick<Dependency, "problem"> {
  name: string;
  path: string;
}

/** A file with a syntax error is reported by the reader of programs, at its line. */
function dataOf({ text }: FoundFile): unknown {
  try {
    return parse(text, { merge: true, logLevel: "silent", uniqueKeys: false });
  } catch {
    return undefined;
  }
}

/** YAML reads `8.1` as a number. A `${…}` is not known here. */
function rangeOf(version: unknown): string | undefined {
  const text = typeof version === "string" || typeof version === "number" ? String(version) : "";
  return text !== "" && semver.validRange(text) ? (semver.valid(text) ?? text) : undefined;
}

/** `gcp:storage:Bucket` and `pulumi:providers:gcp` are both gcp's. */
function packageOfToken(token: unknown): string | undefined {
  const name = /^(?:pulumi:providers:([\w-]+)$|([\w-]+):[^:])/.exec(String(token));
  return name?.[2] === "pulumi" ? undefined : (name?.[1] ?? name?.[2]);
}

/** Each resource and each call of a function, with the version that its options give. */
function mentionsIn(file: FoundFile): Mention[] {
  const data = dataOf(file);
  const found: Mention[] = [];
  function add(token: unknown, holder: unknown): void {
    const name = packageOfToken(token);
    if (name)
      found.push({ name, range: rangeOf(dig(holder, "options", "version")), path: file.path });
  }
  const bodies = [data, ...entriesAt(data, "components").map(([, component]) => component)];
  for (const [, resource] of bodies.flatMap((body) => entriesAt(body, "resources")))
    add(dig(resource, "type"), resource);
  const pending = new Set([data]);
  for (const value of pending) {
    for (const [key, inner] of entriesAt(value)) {
      if (/^fn::invoke$/i.test(key)) add(dig(inner, "function"), inner);
      else if (key.startsWith("fn::")) add(key.slice("fn::".length), undefined);
      if (typeof inner === "object") pending.add(inner);
    }
  }
  return found;
}

/** An entry of `packages` is a version, a source with or without `@version`, or a table of these. */
function packageEntry([name, entry]: [string, unknown], path: string): Mention {
  const written = textAt(entry) ?? textAt(entry, "source") ?? name;
  const [, source = written, version] = /^(.*)@([^@/]*)$/.exec(written) ?? [];
  const range = rangeOf(dig(entry, "version")) ?? rangeOf(version) ?? rangeOf(entry);
  const isPublished =
    rangeOf(entry) || (/^(?:pulumi\/)*[\w-]+$/.test(source) && !dig(entry, "parameters"));
  return isPublished
    ? { name, range, path }
    : { name, path, problem: "It is made from a source of its own, which no registry has." };
}

/** The providers that a Pulumi YAML program names. One without a version gets the latest, as in Pulumi. */
export function yamlDependencies(files: ProjectFiles, place: ProgramPlace): Dependency[] {
  const { dir, programFolder, mainFile, settings } = place;
  const [own] = filesIn(files, dir, PROJECT_FILES);
  const program =
    (mainFile && files.read(mainFile)) || filesIn(files, programFolder, YAML_PROGRAM_FILES)[0];
  if (!own) return [];
  const { path } = own;
  const mentions: Mention[] = [
    ...mentionsIn(program ?? own),
    ...entriesAt(settings, "packages").map((entry) => packageEntry(entry, path)),
    ...entriesAt(settings, "plugins", "providers").flatMap(([, plugin]) => {
      const [name, range] = [textAt(plugin, "name"), rangeOf(dig(plugin, "version"))];
      return name && range ? { name, range, path } : [];
    }),
  ];
  return [...groupBy(mentions, ({ name }) => name)].map(([name, alike]) => {
    // The oldest version has the longest upgrade, so its check covers the others.
    const stated = alike
      .flatMap(({ range, path: file }) => (range ? { range, path: file } : []))
      .sort((a, b) =>
        semver.compare(
          semver.minVersion(a.range) ?? "0.0.0",
          semver.minVersion(b.range) ?? "0.0.0",
        ),
      );
    return {
      npmName: `@pulumi/${name}`,
      importName: name,
      declared: stated[0] ?? { range: "*", path: alike[0].path },
      others: stated,
      problem: alike.find(({ problem }) => problem)?.problem,
    };
  });
}

/** A program is one file, and imports none. */
export function yamlLayout(
  _files: ProjectFiles,
  { dir, programFolder, mainFile }: ProgramPlace,
): ImportLayout {
  const usual = [programFolder, dir].flatMap((folder) =>
    YAML_PROGRAM_FILES.map((name) => join(folder, name)),
  );
  return { starts: mainFile ? [mainFile] : usual, outputs: [], redirect: () => [] };
}
