import type { ObjectId, PutObject } from "../format/siteIndex";

export interface IndexedShape {
  version: string;
  /** Gives the value that `writeShape` stored. Lazy, so that few versions are in memory at once. */
  readShape: () => unknown;
}

/** Takes a package's versions, oldest first. */
export function writeHistory(versions: readonly IndexedShape[], put: PutObject): ObjectId {
  return put({ versions: versions.map(({ version }) => version) });
}
