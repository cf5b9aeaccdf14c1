import { LRUCache } from "lru-cache";
import { decodeText } from "../../acquire/files/decodeText";
import type { PythonFile } from "../../acquire/files/pythonSdkFiles";
import { unzip } from "../../acquire/files/zip";
import { getOrMake } from "../../model/plainData";

// Where the generator puts things, and how one file names what another declares.

export const INPUTS = "_inputs.py";
export const OUTPUTS = "outputs.py";
export const ENUMS = "_enums.py";
export const CONFIG_FILE = "config/vars.py";
export const PROVIDER_FILE = "provider.py";

const TYPE_FILES = [INPUTS, OUTPUTS, ENUMS] as const;

/** What a file of the SDK holds: nested types of one kind, or members. */
export type Holding = (typeof TYPE_FILES)[number] | "members";

/** Gives nothing for a file that only serves the others. */
export function holdingOf(path: string): Holding | undefined {
  const name = path.slice(path.lastIndexOf("/") + 1);
  const isOwn = name.endsWith(".py") && !name.startsWith("_");
  return TYPE_FILES.find((each) => each === name) ?? (isOwn ? "members" : undefined);
}

/** Empty for the root. */
export const folderOf = (path: string): string => path.slice(0, Math.max(path.lastIndexOf("/"), 0));

/** A member's whole file, or one class from a file of types. */
export interface Piece {
  path: string;
  /** The relative imports of its file, one on each line. */
  imports: string;
  file: PythonFile;
}

/** A file as the generator wrote it, although git or an editor may have saved it otherwise. */
export function bytesOf(file: PythonFile): Uint8Array {
  const bytes = file instanceof Uint8Array ? file : unzip(file);
  const isAsWritten = (bytes[0] ?? 0) < 0x80 && !bytes.subarray(0, 200).includes(13);
  return isAsWritten ? bytes : Buffer.from(decodeText(bytes).replaceAll("\r\n", "\n"));
}

export function importsIn(header: string): string {
  return header.match(/^from \.[\w.]* import [\w *]+$/gm)?.join("\n") ?? "";
}

/** Where a written name may be declared. */
export interface Place {
  folder: string;
  name: string;
  isOutput: boolean;
}

type PlacesOf = (written: string) => Place[];

/** A folder's files mostly have the same imports. */
const followed = new LRUCache<string, PlacesOf>({ max: 1000 });

/**
 * Follows a file's imports. In `apps/v1/Deployment.py`, `_meta.v1.outputs.ObjectMeta` is an output
 * type of `meta/v1`. A bare name is the folder's own, or comes by a star.
 */
export function placesFrom(path: string, imports: string): PlacesOf {
  const folder = folderOf(path);
  return getOrMake(followed, `${folder} ${imports}`, () => followImports(folder, imports));
}

function followImports(folder: string, imports: string): PlacesOf {
  const own = folder.split("/").filter(Boolean);
  const aliases = new Map<string, string[]>();
  const starred: string[][] = [own];
  for (const [, dots = "", from = "", name = "", alias] of imports.matchAll(
    /^from (\.+)([\w.]*) import (\S+)(?: as (\w+))?/gm,
  )) {
    const source = [
      ...own.slice(0, Math.max(own.length - dots.length + 1, 0)),
      ...from.split(".").filter(Boolean),
    ];
    if (name === "*") starred.push(...(dots === "." ? [] : [source]));
    // A class is imported from its file, and a module from its folder.
    else
      aliases.set(alias ?? name, [...(/^[A-Z]/.test(name) ? source.slice(0, -1) : source), name]);
  }
  const placeOf = (segments: string[]): Place => {
    const modules = segments.slice(0, -1);
    const holding = holdingOf(`${modules.at(-1)}.py`);
    const isInFile = modules.length > 0 && holding !== undefined && holding !== "members";
    return {
      folder: (isInFile ? modules.slice(0, -1) : modules).join("/"),
      name: segments.at(-1) ?? "",
      isOutput: holding === OUTPUTS,
    };
  };
  return (written) => {
    // Nearly every name is of one of these two kinds.
    if (written.startsWith("outputs."))
      return [{ folder, name: written.slice("outputs.".length), isOutput: true }];
    if (starred.length === 1 && !written.includes(".") && !aliases.has(written))
      return [{ folder, name: written, isOutput: false }];
    const [first = "", ...rest] = written.split(".");
    const imported = aliases.get(first);
    if (imported) return [placeOf([...imported, ...rest])];
    if (rest.length > 0) return [placeOf([first.replace(/^_/, ""), ...rest])];
    return starred.map((source) => placeOf([...source, first]));
  };
}
