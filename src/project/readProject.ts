import { hash } from "node:crypto";
import { existsSync, readdirSync, statSync } from "node:fs";
import { isAbsolute, resolve } from "node:path";
import { workTree } from "../acquire/files/projectFiles";
import { ECOSYSTEMS, type ImportLayout } from "../languages/ecosystems";
import { CODE_READERS } from "../languages/readers";
import { isProviderName } from "../languages/typescript/pins/nodeDependencies";
import { codeSpan, quoteList } from "../model/words/quote";
import { readProgram } from "../program/evaluate/readProgram";
import type { ProgramReading } from "../program/reading";
import { findProject, type Project } from "./findProject";
import { readProviderSettings, SETTINGS_FILE } from "./providerSettings";
import { findSourceFiles, readSource, type SourceFiles } from "./sourceFiles";

export interface ProjectReading extends ProgramReading {
  files: number;
  notes: string[];
}

interface Providers {
  /** The import's name for each Pulumi name. */
  imports: [name: string, importName: string][];
  isFenced?: boolean;
}

function surveyProject(
  { dir, programFolder, language, pins }: Project,
  isFenced?: boolean,
): SourceFiles & ImportLayout {
  const { isSource, layout } = ECOSYSTEMS[language];
  const own = layout(dir, programFolder, workTree(isFenced ? dir : undefined));
  const roots = [...new Set([programFolder, dir])];
  const skipped = [...own.outputs, ...pins.map(({ source }) => source).filter(isAbsolute)];
  return { ...own, ...findSourceFiles({ dir, roots, skipped, isSource, isFenced }) };
}

/** Changes whenever a project's pins, settings or own source files do. */
export function projectStamp(label: string, isFenced?: boolean): string {
  const project = findProject(label, { isFenced });
  const settings = readdirSync(project.dir).filter(
    (name) => SETTINGS_FILE.test(name) || name === "tsconfig.json",
  );
  const stamps = [...surveyProject(project, isFenced).files, ...settings].map((file) => {
    const path = resolve(project.dir, file);
    const stats = existsSync(path) ? statSync(path) : undefined;
    return [file, stats?.mtimeMs, stats?.size];
  });
  return hash("sha256", JSON.stringify([project, stamps]));
}

/** Reads a project's code and its stacks' settings. */
export async function readProject(
  project: Project,
  { imports, isFenced }: Providers,
): Promise<ProjectReading> {
  const { dir, language } = project;
  const { isSource, npmNameOf } = ECOSYSTEMS[language];
  const tree = workTree(isFenced ? dir : undefined);
  const { files, unlisted, otherProjects, aliasesOf } = surveyProject(project, isFenced);

  const known = new Map(imports.map(([, importName]) => [importName, true]));
  const unpinned = new Set<string>();
  // A folder of the project may be named like a provider.
  const own = new Set(files.flatMap((file) => file.replace(/\.\w+$/, "").split("/")));
  const isProvider = (name: string): boolean => {
    let answer = known.get(name);
    if (answer !== undefined) return answer;
    known.set(
      name,
      (answer =
        !own.has(name) && isProviderName(npmNameOf(name) ?? "") && aliasesOf(name).length === 0),
    );
    if (answer) unpinned.add(name);
    return answer;
  };
  const read = (file: string): ReturnType<typeof readSource> => readSource(dir, file, isFenced);
  const isOutside = (file: string): boolean =>
    !isFenced &&
    file.startsWith("../") &&
    isSource(file, new Set()) &&
    existsSync(resolve(dir, file));
  const reading = readProgram(
    { files, read, isProvider, aliasesOf, isOutside },
    await CODE_READERS[language](),
  );

  for (const name of unpinned) {
    const { at } = reading.uses.find((use) => use.package === name) ?? {};
    const reason = `${codeSpan(name)} is used, but the project does not depend on it. Give its version with --from.`;
    if (at) reading.unread.push({ file: at.file, line: at.line, reason });
  }
  for (const file of unlisted)
    reading.unread.push({ file, line: 1, reason: "The folder cannot be listed." });
  for (const file of tree
    .list(dir)
    .filter((name) => SETTINGS_FILE.test(name))
    .sort()) {
    const text = read(file);
    const settings =
      typeof text === "string"
        ? readProviderSettings(text, file, new Map(imports), language)
        : { uses: [], unread: [{ file, line: 1, ...text }] };
    reading.uses.push(...settings.uses);
    reading.unread.push(...settings.unread);
  }
  const notes =
    otherProjects.length > 0
      ? [`Not read, being projects of their own: ${quoteList(otherProjects.sort())}.`]
      : [];
  return { ...reading, files: files.length, notes };
}
