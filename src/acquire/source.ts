import { existsSync, statSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import semver from "semver";
import { InputError } from "../model/InputError";
import { npmNameOfPython } from "./packageNames";
import { publicUrl } from "./registry/DownloadError";
import { findRelease, findReleases } from "./registry/findReleases";
import type { Published } from "./registry/registry";

/** What a SOURCE names. `version` is the one given after `#`. */
export type Source =
  | { kind: "npm"; name: string; wanted: string }
  | { kind: "file" | "folder" | "url"; location: string; version?: string };

const NPM_SPEC = /^((?:npm:)?(?:@[\w-][\w.-]*\/)?[\w-][\w.-]*)(?:@([^/\\:#]*))?$/;
const PIP_SPEC = /^([\w.-]+) *== *([\w.*+-]+)$/;
const FILE_ENDING = /\.(json|ya?ml|tgz|gz)$/i;

export function isUrl(text: string): boolean {
  return /^https?:\/\//i.test(text);
}

function splitVersion(text: string, baseFolder: string): { location: string; version?: string } {
  const hash = text.lastIndexOf("#");
  if (hash < 0 || existsSync(within(baseFolder, text))) return { location: text };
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

/** `gcp` is short for `@pulumi/gcp`. An unscoped package starts with `pulumi-` or takes `npm:`. */
export function npmSource(name: string, wanted = ""): Source {
  const fullName = /^(npm:|@|pulumi-)/.test(name) ? name.replace(/^npm:/, "") : `@pulumi/${name}`;
  return { kind: "npm", name: fullName, wanted: wanted.trim() || "latest" };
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
  const isLocal = existsSync(isFolder ? join(path, "package.json") : path);
  if (name !== undefined && !isLocal) return npmSource(name, wanted);
  const [, pythonName, pinned] = (isLocal ? undefined : PIP_SPEC.exec(text)) ?? [];
  if (pythonName !== undefined) {
    const npmName = npmNameOfPython(pythonName);
    if (npmName !== undefined) return npmSource(npmName, pinned);
    throw new InputError(`The npm package of ${pythonName} is not known. Give it as NAME@VERSION.`);
  }
  return { kind: isFolder ? "folder" : "file", location: path, version };
}

/** A source that means exactly one version. */
export type PinnedSource =
  Exclude<Source, { kind: "npm" }> | { kind: "release"; release: Published };

/** Every version that a source means, oldest first. Only a range means more than one. */
export async function pinSource(source: Source): Promise<PinnedSource[]> {
  if (source.kind !== "npm") return [source];
  const releases = await findReleases(source.name, source.wanted);
  return releases.map((release) => ({ kind: "release", release }));
}

/** Of a range, takes the version that npm would install. */
export async function pinNewest(source: Source): Promise<PinnedSource> {
  if (source.kind !== "npm") return source;
  return { kind: "release", release: await findRelease(source.name, source.wanted) };
}

/** How messages name a source. It never holds a credential. */
export function sourceLabel(source: Source | PinnedSource): string {
  switch (source.kind) {
    case "npm":
      return `${source.name}@${source.wanted}`;
    case "release":
      return `${source.release.name}@${source.release.version}`;
    case "url":
      return publicUrl(source.location);
    case "file":
    case "folder":
      return source.location;
  }
}
