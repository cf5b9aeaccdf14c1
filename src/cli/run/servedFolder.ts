import { resolve } from "node:path";
import { PROJECT_FILES, unlessRefused } from "../../acquire/files/projectFiles";
import { parseSource } from "../../acquire/source";
import { holdsSdk } from "../../languages/ecosystems";
import { InputError } from "../../model/InputError";
import { BASE_LANGUAGE, type Language } from "../../model/language";
import { WorkTree } from "../../project/files/WorkTree";
import { findRepository, type Repository } from "../../project/findRepository";
import { sourceAt } from "../../project/pins";
import { scanRepository } from "../../project/scanRepository";

interface ServedFolder {
  /** The folder as the user gave it. */
  label: string;
  dir: string;
  language: Language;
  /** The projects' providers at their pins, then the targets, then the latest of each. */
  sources: string[];
  whyNoSources: string;
}

/**
 * The projects in a folder, if any. It may be a provider's SDK, or merely share a provider's name.
 */
function repositoryIn(label: string): Repository | undefined {
  const [tree, dir] = [new WorkTree(), resolve(label)];
  if (tree.list(dir).some((name) => PROJECT_FILES.includes(name))) return findRepository(label);
  const found = holdsSdk(tree, dir) ? undefined : unlessRefused(() => findRepository(label));
  const isMeant = ({ settings }: { settings: unknown }): boolean =>
    settings !== undefined || parseSource(label).kind === "folder";
  return found && (found.unreadProjects.length > 0 || found.projects.some(isMeant))
    ? found
    : undefined;
}

/** The one of `labels` that is a folder of projects, if any is. */
export async function servedFolder(
  labels: readonly string[],
  to: readonly string[],
): Promise<ServedFolder | undefined> {
  const [repository, other] = labels.flatMap((label) => repositoryIn(label) ?? []);
  if (!repository) return undefined;
  const { label, dir, unreadProjects } = repository;
  if (other)
    throw new InputError(
      `${label} and ${other.label} are both projects. Give one, or a folder above both.`,
    );
  const { programs } = await scanRepository(repository);
  const pins = programs.flatMap(({ pinsInUse }) => pinsInUse).filter(({ problem }) => !problem);
  const latest = pins.filter(({ folder }) => !folder).map((pin) => sourceAt(pin, "latest"));
  return {
    label,
    dir,
    language: programs[0]?.language ?? BASE_LANGUAGE,
    sources: [...new Set([...pins.map(({ source }) => source), ...to, ...latest])],
    whyNoSources:
      unreadProjects[0]?.reason ?? `The project in ${label} depends on no Pulumi provider.`,
  };
}
