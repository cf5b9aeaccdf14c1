import { encodeShape } from "../../format/shapeEncode";
import type { ObjectId, VersionEntry } from "../../format/siteIndex";
import { InputError } from "../../model/InputError";
import type { PackageInfo, Warning } from "../../model/package";
import { applySettings, type Settings } from "../../sources/applySettings";
import type { Input } from "../../sources/Input";
import { readInput } from "../../sources/readInput";
import { indexVersion } from "../indexVersion";
import { writeHistory } from "../writeHistory";
import { ObjectStore } from "./objectStore";

export interface Stored {
  /** Every file that the job put into the object store. */
  objects: ObjectId[];
}

export interface IndexedVersion extends Stored {
  info: Pick<PackageInfo, "name" | "displayName" | "description">;
  entry: VersionEntry;
  warnings: Warning[];
}

export interface IndexedHistory extends Stored {
  history: ObjectId;
}

export async function versionJob(job: {
  input: Input;
  settings: Settings;
}): Promise<IndexedVersion> {
  const pkg = applySettings(await readInput(job.input), job.settings);
  const store = new ObjectStore();
  const entry = indexVersion(pkg, store.put);
  const { name, displayName, description, warnings } = pkg;
  return { info: { name, displayName, description }, entry, warnings, objects: [...store.ids] };
}

export async function shapeJob(input: Input): Promise<string> {
  return JSON.stringify(encodeShape(applySettings(await readInput(input), {})));
}

/** Takes a package's versions, oldest first. */
export function historyJob(versions: Pick<VersionEntry, "version" | "shape">[]): IndexedHistory {
  const store = new ObjectStore();
  const readShape = (id: ObjectId): unknown => {
    const bytes = store.read(id);
    if (!bytes) throw new InputError("The cache was emptied during the build. Run it again.");
    return JSON.parse(bytes.toString());
  };
  const history = writeHistory(
    versions.map(({ version, shape }) => ({ version, readShape: () => readShape(shape) })),
    store.put,
  );
  return { history, objects: [...store.ids] };
}
