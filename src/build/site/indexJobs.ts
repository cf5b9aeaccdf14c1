import type { Input } from "../../acquire/openSource";
import { encodeShape } from "../../format/shapeEncode";
import type { ObjectId, VersionEntry } from "../../format/siteIndex";
import type { PackageInfo, Warning } from "../../model/package";
import { readInput } from "../../read/readInput";
import { applySettings, type Settings } from "../../read/settings";
import { indexVersion } from "../objects/indexVersion";
import { writeHistory } from "../objects/writeHistory";
import { shareDescriptions } from "../objects/writeSearch";
import { ObjectStore } from "./objectStore";

interface Stored {
  /** Every file that the job put into the object store. */
  objects: ObjectId[];
}

export interface IndexedVersion extends Stored {
  info: Pick<PackageInfo, "name" | "displayName" | "description">;
  entry: VersionEntry;
  origin: PackageInfo["origin"];
  warnings: Warning[];
}

export interface IndexedHistory extends Stored {
  history: ObjectId;
}

export interface SharedDescriptions extends Stored {
  /** What takes the place of each version's `descriptionSearch`. */
  descriptionSearches: ObjectId[];
}

interface Reading {
  input: Input;
  settings: Settings;
}

export async function versionJob({ input, settings }: Reading): Promise<IndexedVersion> {
  const pkg = applySettings(await readInput(input, { keep: false }), settings);
  const store = new ObjectStore();
  const entry = indexVersion(pkg, store.put);
  const { name, displayName, description, origin, warnings } = pkg;
  return {
    info: { name, displayName, description },
    entry,
    origin,
    warnings,
    objects: [...store.ids],
  };
}

export async function shapeJob({ input, settings }: Reading): Promise<string> {
  return JSON.stringify(
    encodeShape(applySettings(await readInput(input, { keep: false }), settings)),
  );
}

/** Takes a package's versions, oldest first. */
export function historyJob(versions: Pick<VersionEntry, "version" | "shape">[]): IndexedHistory {
  const store = new ObjectStore();
  const history = writeHistory(
    versions.map(({ version, shape }) => ({ version, readShape: () => store.get(shape) })),
    store.put,
  );
  return { history, objects: [...store.ids] };
}

export function descriptionsJob(files: ObjectId[]): SharedDescriptions {
  const store = new ObjectStore();
  const descriptionSearches = shareDescriptions(files, store.get, store.put);
  return { descriptionSearches, objects: [...store.ids] };
}
