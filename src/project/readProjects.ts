import { resolve } from "node:path";
import { nameFrom } from "../acquire/files/projectFiles";
import { ECOSYSTEMS } from "../languages/ecosystems";
import { CODE_READERS } from "../languages/readers";
import { getOrMake, groupBy } from "../model/plainData";
import type { CodeReader } from "../program/evaluate/instructions";
import {
  type ProgramSource,
  type ProgramsReading,
  readPrograms,
} from "../program/evaluate/readProgram";
import { MAX_SOURCE_BYTES } from "./ImportGraph";
import type { ReadingBudget } from "./ReadingBudget";
import { settingsFiles } from "./findProject";
import type { Repository } from "./findRepository";
import { readProviderSettings } from "./providerSettings";
import type { Program } from "./scanRepository";

export interface ProjectsReading extends ProgramsReading {
  /** The source files that were parsed. */
  parsed: Set<string>;
}

export interface Providers {
  /** The import's name for each Pulumi name. */
  imports: [name: string, importName: string][];
  /** Packages that are named like providers, and have turned out to be none. */
  libraries: string[];
}

const OUT_OF_TIME = { reason: "The time limit was reached before this file was read." };

/**
 * Reads the code and the stacks' settings of projects that have the same providers. They are read
 * together, so that a shared function is judged by its callers, whichever projects those are in.
 */
export async function readProjects(
  { dir, tree }: Repository,
  programs: readonly [Program, ...Program[]],
  { imports, libraries }: Providers,
  budget: ReadingBudget,
): Promise<ProjectsReading> {
  const [first, ...others] = programs;
  const { language } = first;
  const reader = await CODE_READERS[language]();
  const known = new Set([
    ...imports.map(([, name]) => name),
    ...first.pins.map((pin) => pin.importName),
  ]);
  const isProvider = (name: string): boolean =>
    !libraries.includes(name) &&
    (known.has(name) || (ECOSYSTEMS[language].isProviderName(name) && !isOwnPackage(name)));
  const ownPackages = new Map<string, boolean>();
  const isOwnPackage = (name: string): boolean =>
    getOrMake(
      ownPackages,
      name,
      () =>
        !programs.some(({ imported }) => imported.has(name)) &&
        programs.some(({ graph, files }) =>
          [...files].some((file) => graph.resolve(name, file) !== undefined),
        ),
    );

  const parsed = new Set<string>();
  const noting: CodeReader = {
    ...reader,
    lower(text, file) {
      const lowered = reader.lower(text, file);
      parsed.add(file);
      return lowered;
    },
  };
  function read(file: string): ReturnType<ProgramSource["read"]> {
    if (first.graph.isImplied(file)) return undefined;
    if (budget.isSpent()) return OUT_OF_TIME;
    const text = tree.source(resolve(dir, file), MAX_SOURCE_BYTES);
    if (typeof text === "string") budget.allowFor(text.length);
    return text;
  }
  const importers = groupBy(
    programs.flatMap(({ files }) => [...files]),
    (file) => file,
  );
  const sourceOf = ({ entries, graph }: Program): ProgramSource => ({
    files: entries,
    read,
    isProvider,
    importOf: (provider) => imports.find(([name]) => name === provider)?.[1],
    resolve: (specifier, from) => graph.resolve(specifier, from),
    isData: (specifier, from) => graph.isData(specifier, from),
    mayLeadOutside: (start, from) => graph.mayLeadOutside(start, from),
    isIdle: (file) => !entries.includes(file) && graph.isIdleBundle(file),
    isShared: (file) => (importers.get(file)?.length ?? 0) > 1,
  });
  const reading = budget.spend(() =>
    readPrograms([sourceOf(first), ...others.map(sourceOf)], noting),
  );

  for (const { unread } of programs) reading.unread.push(...unread);
  for (const path of new Set(programs.flatMap((program) => settingsFiles(program, tree)))) {
    const [file, text] = [nameFrom(dir, path), tree.source(path, MAX_SOURCE_BYTES)];
    const settings =
      typeof text === "string"
        ? readProviderSettings(text, file, new Map(imports))
        : { uses: [], unread: [{ file, line: 1, ...text }] };
    reading.uses.push(...settings.uses);
    reading.unread.push(...settings.unread);
  }
  return { ...reading, parsed };
}
