import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { constants, gunzipSync } from "node:zlib";
import { InputError } from "../../model/InputError";
import { pypiName } from "../packageNames";
import { isGzipped } from "./gzip";
import { readSdkFolder, unpackTarball } from "./sdkFiles";
import { fileError } from "./userFiles";
import { listZip, refuseEscape, type ZipEntry } from "./zip";

/** A wheel's file stays packed until it is read. */
export type PythonFile = Uint8Array | ZipEntry;

/** Every generated Python SDK has this file, in the folder that programs import. */
export const UTILITIES = "_utilities.py";

const isNeeded = (path: string): boolean =>
  /\.py$|(?:^|\/)(?:METADATA|PKG-INFO|pulumi-plugin\.json|pyproject\.toml)$/.test(path);

function unpackSdist(
  bytes: Uint8Array,
  label: string,
  isWanted: (path: string) => boolean,
  kind = "sdist",
): Map<string, Uint8Array> {
  const checked = (path: string): boolean => (refuseEscape(path, label), isWanted(path));
  return unpackTarball(bytes, label, { kind, isNeeded: checked, topFolder: /^\.\// });
}

/** Tells an sdist from an npm tarball, whose first bytes nearly always settle it. */
export function isSdist(bytes: Uint8Array, label: string): boolean {
  let head: string;
  try {
    const partly = { finishFlush: constants.Z_SYNC_FLUSH };
    head = gunzipSync(bytes.subarray(0, 1024), partly).toString("latin1", 0, 100);
  } catch {
    // Unpacking will report what is wrong with the archive.
    return false;
  }
  // An sdist's folder is NAME-VERSION, and Python puts an extended header before it.
  if (!/^(?:\.\/)?(?:[^/]+-\d[^/]*\/|\.\/@PaxHeader)/.test(head)) return false;
  const isMetadata = (path: string): boolean => /^[^/]+\/PKG-INFO$/.test(path);
  return unpackSdist(bytes, label, isMetadata, "archive").size > 0;
}

/** The files of a wheel or an sdist, by their paths in it. Nothing touches the disk. */
export function unpackPythonSdk(bytes: Uint8Array, label: string): Map<string, PythonFile> {
  if (isGzipped(bytes)) return unpackSdist(bytes, label, isNeeded);
  return new Map(listZip(bytes, label, isNeeded).map((entry) => [entry.path, entry]));
}

function subfolders(folder: string): string[] {
  return readdirSync(folder)
    .filter((name) => !name.startsWith("."))
    .map((name) => join(folder, name))
    .filter((path) => statSync(path, { throwIfNoEntry: false })?.isDirectory())
    .sort();
}

/** The importable SDKs in a folder: the folder itself, or those in `sdks/thing` or in `sdks`. */
function importableIn(folder: string, depth = 2): string[] {
  if (existsSync(join(folder, UTILITIES))) return [folder];
  return depth === 0 ? [] : subfolders(folder).flatMap((inner) => importableIn(inner, depth - 1));
}

/** An installed or generated SDK, with what lies beside it and gives its version. */
export function readPythonSdkFolder(folder: string): Map<string, Uint8Array> {
  try {
    const [root, other] = importableIn(folder);
    if (root === undefined)
      throw new InputError(
        `${folder} is not an installed package: it has no package.json, and no Python SDK's ${UTILITIES}.`,
      );
    if (other !== undefined)
      throw new InputError(`${folder} holds several SDKs, such as ${root} and ${other}. Give one.`);
    const [parent, name] = [dirname(resolve(root)), basename(resolve(root))];
    const files = new Map(
      [...readSdkFolder(root, isNeeded)].map(([path, bytes]) => [`${name}/${path}`, bytes]),
    );
    const installed = readdirSync(parent).find(
      (each) => pypiName(/^(.*)-[^-]+\.dist-info$/.exec(each)?.[1] ?? "") === pypiName(name),
    );
    const beside = installed
      ? [`${installed}/METADATA`]
      : ["PKG-INFO", "pyproject.toml", "setup.py"];
    for (const path of beside.filter((each) => existsSync(join(parent, each))))
      files.set(path, readFileSync(join(parent, path)));
    return files;
  } catch (error) {
    throw fileError(error, `Cannot read ${folder}`);
  }
}
