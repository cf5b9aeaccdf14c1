import type { History } from "../format/history";
import type { ObjectId, PutObject } from "../format/siteIndex";

export interface IndexedShape {
  version: string;
  /** Gives the value that `writeShape` stored. Lazy, so that few versions are in memory at once. */
  readShape: () => unknown;
}

/** Takes a package's versions, oldest first. */
export function writeHistory(versions: readonly IndexedShape[], put: PutObject): ObjectId {
  const releases = versions.map(({ version }) => ({ version }));
  return put({ releases, modules: [], removals: put([]) } satisfies History);
}
