import type { ObjectId } from "./siteIndex";

/**
 * The file that `VersionEntry.descriptionSearch` names. Each run is a `StoredDescriptions`, and
 * `VersionEntry.search` names a `StoredNames`; src/search/storedIndex.ts declares both.
 */
export interface DescriptionSearchFile {
  runs: ObjectId[];
}
