import semver from "semver";
import { nameFrom, type ProjectFiles } from "../acquire/files/projectFiles";
import { packageNameOf } from "../acquire/packageNames";
import type { Dependency, StatedVersion } from "../languages/ecosystems";
import { codeSpan } from "../model/words/quote";

/** A provider of a project, at the version that the project uses. */
export interface Pin extends Pick<
  Dependency,
  "npmName" | "importName" | "through" | "folder" | "isNeededByNoLibrary" | "isLibrary"
> {
  /** The likely Pulumi name: `gcp`. */
  name: string;
  /** A version, or else an npm range or tag, of which the newest version is assumed. */
  wanted: string;
  isExact: boolean;
  /** The file that gives the version, as a path from the checked folder. */
  file: string;
  /** The pin as a SOURCE. */
  source: string;
  /** Why its version is not known. */
  problem?: string;
  /** A sentence, where the project's files give versions that exclude each other. */
  disagreement?: string;
  /** Where only an installed package gives the version: the pin as it would be without that. */
  uninstalled?: Pin;
}

const STAGES = { includePrerelease: true };

/** How a SOURCE names a pin's package. */
export function registryNameOf({ npmName }: Pick<Pin, "npmName">): string {
  return /^(?:npm|pypi):/.test(npmName) ? npmName : `npm:${npmName}`;
}

/** The SOURCE of another version or range of a pin's package. */
export function sourceAt(pin: Pick<Pin, "npmName">, wanted: string): string {
  return `${registryNameOf(pin)}@${wanted}`;
}

/** The oldest version that a pin allows. */
export function floorOf({ wanted }: Pin): string | undefined {
  return (semver.validRange(wanted) && semver.minVersion(wanted)?.version) || undefined;
}

export const isAhead = (pin: Pin, other: Pin): boolean =>
  semver.gt(floorOf(pin) ?? "0.0.0", floorOf(other) ?? "0.0.0");

function agree(a: string, b: string): boolean {
  if (!semver.validRange(a) || !semver.validRange(b)) return true;
  if (semver.valid(a)) return semver.satisfies(a, b, STAGES);
  return semver.valid(b) ? semver.satisfies(b, a, STAGES) : semver.intersects(a, b);
}

/** A lock file or an installed package that the manifest has since outgrown does not count. */
export function toPin(dependency: Dependency, dir: string): Pin {
  const {
    npmName,
    importName,
    declared,
    locked,
    installed,
    others = [],
    folder,
    through,
  } = dependency;
  const found = [locked, installed].find(
    (one) => one && semver.valid(one.range) && agree(one.range, declared.range),
  );
  const used = found ?? declared;
  const exact = semver.valid(used.range.replace(/^=/, ""));
  const wanted = exact ?? (used.range.trim().replace(/^latest$/, "") || "*");
  const name = packageNameOf(npmName);

  const said = ({ range, path }: StatedVersion): string =>
    `${codeSpan(nameFrom(dir, path))} has ${codeSpan(range)}`;
  const dissent = [locked, installed, ...others].flatMap((one) =>
    one && !folder && !agree(one.range, wanted) ? said(one) : [],
  );
  return {
    ...{ name, npmName, importName, through, folder, wanted },
    isNeededByNoLibrary: dependency.isNeededByNoLibrary,
    isLibrary: dependency.isLibrary,
    isExact: exact !== null || folder !== undefined,
    file: nameFrom(dir, used.path),
    source: folder ?? sourceAt(dependency, wanted),
    problem: found || folder ? undefined : dependency.problem,
    disagreement:
      dissent.length > 0
        ? `Files disagree on ${codeSpan(name)}: ${said(used)}, which counts, and ${[...new Set(dissent)].join(", and ")}.`
        : undefined,
    uninstalled:
      found && found === installed
        ? toPin({ ...dependency, installed: undefined }, dir)
        : undefined,
  };
}

/**
 * Readies a pin for comparing with a commit's, which has no installed packages. The installed
 * version may date from before the change, so it counts only where that cannot be so.
 */
export function comparablePins(old: Pin, pin: Pin): [old: Pin, next: Pin] {
  if (!pin.uninstalled) return [old, pin];
  if (pin.uninstalled.wanted === old.wanted) return [pin, pin];
  const isNewer = semver.validRange(old.wanted) && semver.gtr(pin.wanted, old.wanted);
  return [old, isNewer ? pin : pin.uninstalled];
}

/** The first line of a file that has some text. Python spells a name with either dash. */
export function lineWith(files: ProjectFiles, path: string, text: string): number {
  const fold = (each: string): string => each.toLowerCase().replaceAll("_", "-");
  const lines = fold(files.read(path)?.text ?? "").split("\n");
  return (
    Math.max(
      lines.findIndex((line) => line.includes(fold(text)) && !/^\s*#/.test(line)),
      0,
    ) + 1
  );
}
