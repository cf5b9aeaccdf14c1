import { existsSync, statSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import semver from "semver";
import { InputError } from "../model/InputError";
import { npmNameOfPython, pypiName } from "./packageNames";
import { npmVersion } from "./pypi/pythonVersions";
import { HASH_FRAGMENT } from "./registry/cachedDownloads";
import { publicUrl } from "./registry/DownloadError";
import { findRelease, findReleases } from "./registry/findReleases";
import type { Published } from "./registry/registry";

/** A package and a version, tag or range. One that npm lacks may be found on PyPI instead. */
interface RegistrySource {
  kind: "npm" | "pypi";
  name: string;
  wanted: string;
}

/** `version` is the one given after `#`. */
interface LocatedSource {
  kind: "file" | "folder" | "url";
  location: string;
  version?: string;
}

/** What a SOURCE names. */
export type Source = RegistrySource | LocatedSource;

export function isOnRegistry(source: Source): source is RegistrySource {
  return source.kind === "npm" || source.kind === "pypi";
}

const NPM_SPEC = /^((?:npm:)?(?:@[\w-][\w.-]*\/)?[\w-][\w.-]*)(?:@([^/\\:#]*))?$/;
const PIP_SPEC = /^(pypi:)?(\w[\w.-]*) *(?:@([^/\\:#]*)|((?:[=~!]=|[<>])[\w.*+!=~<>, -]+))?$/;
const FILE_ENDING = /\.(json|ya?ml|tgz|gz|whl)$/i;
/** These files make a folder a package, which then wins over a registry's of the same name. */
const PACKAGE_MARKS = ["package.json", "_utilities.py"];

export function isUrl(text: string): boolean {
  return /^https?:\/\//i.test(text);
}

function splitVersion(text: string, baseFolder: string): { location: string; version?: string } {
  const hash = text.lastIndexOf("#");
  if (hash < 0 || HASH_FRAGMENT.test(text) || existsSync(within(baseFolder, text)))
    return { location: text };
  const location = text.slice(0, hash);
  const version = semver.valid(text.slice(hash + 1));
  if (version) return { location, version };
  if (isUrl(text)) {
    throw new InputError(`What follows # in ${publicUrl(text)} is not a version such as 1.2.3.`);
  }
  if (!existsSync(within(baseFolder, location))) return { location: text };
  throw new InputError(`"${text.slice(hash + 1)}" in ${text} is not a version such as 1.2.3.`);
}

/** A path as written in a file that lies in `baseFolder`. */
export function within(baseFolder: string, path: string): string {
  return isAbsolute(path) ? path : join(baseFolder, path);
}

/**
 * `gcp`, `Gcp` and `pulumi_gcp` are short for `@pulumi/gcp`. An unscoped package starts with
 * `pulumi-` or takes `npm:`, and one that only PyPI has takes `pypi:` unless it is plainly Python's.
 */
export function registrySource(name: string, wanted = ""): RegistrySource {
  const asked = { wanted: wanted.trim() || "latest" };
  if (name.startsWith("pypi:")) return { kind: "pypi", name: pypiName(name.slice(5)), ...asked };
  if (/^(npm:|@|pulumi-)/.test(name))
    return { kind: "npm", name: name.replace(/^npm:/, ""), ...asked };
  const npmName = npmNameOfPython(name);
  if (npmName === undefined && /_|-pulumi/i.test(name))
    return registrySource(`pypi:${name}`, wanted);
  return { kind: "npm", name: npmName ?? `@pulumi/${name.toLowerCase()}`, ...asked };
}

/** `pulumi-gcp==8.24.0` is `gcp@8.24.0`. Specifiers that npm cannot express are left to PyPI. */
function pipSource(name: string, specifiers: string): RegistrySource {
  const npmName = npmNameOfPython(name);
  const [, pinned = ""] = /^==([^=,]+)$/.exec(specifiers) ?? [];
  const onNpm = /^[\d.]+\*$/.test(pinned) ? pinned : semver.valid(npmVersion(pinned));
  return npmName !== undefined && onNpm && !pinned.includes("post")
    ? registrySource(npmName, onNpm)
    : registrySource(`pypi:${name}`, specifiers);
}

export function parseSource(text: string, baseFolder = "."): Source {
  if (text.trim() === "") throw new InputError("A source is empty.");
  const { location, version } = splitVersion(text, baseFolder);
  if (isUrl(location)) {
    if (!URL.canParse(location)) throw new InputError("A source is a malformed URL.");
    return { kind: "url", location, version };
  }
  if (location.includes("://")) {
    throw new InputError(`Cannot fetch ${publicUrl(location)}: only http and https are supported.`);
  }

  const path = within(baseFolder, location);
  const isFolder = existsSync(path) && statSync(path).isDirectory();
  // A folder that merely shares a package's name, such as a project's `gcp/`, does not hide it.
  const [, name, wanted] = (FILE_ENDING.test(text) ? undefined : NPM_SPEC.exec(text)) ?? [];
  const isLocal = isFolder
    ? PACKAGE_MARKS.some((mark) => existsSync(join(path, mark)))
    : existsSync(path);
  if (name !== undefined && !isLocal) return registrySource(name, wanted);
  const [, prefix, pythonName, range, specifiers] =
    (isLocal ? undefined : PIP_SPEC.exec(text)) ?? [];
  const squeezed = specifiers?.replaceAll(" ", "");
  if (prefix) return registrySource(prefix + pythonName, range ?? squeezed);
  if (pythonName && squeezed) return pipSource(pythonName, squeezed);
  return { kind: isFolder ? "folder" : "file", location: path, version };
}

/** A source that means exactly one version. */
export type PinnedSource = LocatedSource | { kind: "release"; release: Published };

async function findOnPypi(
  { name, wanted }: RegistrySource,
  takesAll: boolean,
): Promise<Published[]> {
  return (await import("./pypi/findPypiReleases")).findPypiReleases(name, wanted, takesAll);
}

/** Every version that a source means, oldest first. Only a range means more than one. */
export async function pinSource(source: Source): Promise<PinnedSource[]> {
  if (!isOnRegistry(source)) return [source];
  const releases = await (source.kind === "npm"
    ? findReleases(source.name, source.wanted)
    : findOnPypi(source, true));
  return releases.map((release) => ({ kind: "release", release }));
}

/** Pins a source to one version. For a range, that is the one that npm or pip would install. */
export async function pinNewest(source: Source): Promise<PinnedSource> {
  if (!isOnRegistry(source)) return source;
  const [release] =
    source.kind === "npm"
      ? [await findRelease(source.name, source.wanted)]
      : await findOnPypi(source, false);
  return { kind: "release", release: release as Published };
}

/** How messages name a source. It never holds a credential. */
export function sourceLabel(source: Source | PinnedSource): string {
  switch (source.kind) {
    case "npm":
      return `${source.name}@${source.wanted}`;
    case "pypi":
      return `pypi:${source.name}${/^[=~!<>]/.test(source.wanted) ? "" : "@"}${source.wanted}`;
    case "release": {
      const { name, version, pypi } = source.release;
      return pypi ? `${name}==${pypi.version}` : `${name}@${version}`;
    }
    case "url":
      return publicUrl(source.location);
    case "file":
    case "folder":
      return source.location;
  }
}
