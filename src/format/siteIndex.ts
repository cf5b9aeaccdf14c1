import type { PackageInfo } from "../model/package";

/** Raise it only with a reader for every earlier version: built sites outlive releases. */
export const FORMAT_VERSION = 1;

/** The one file of the index whose content changes under the same name. */
export const SITE_INDEX_PATH = "data/index.json";

/** Names a JSON file by a digest of its bytes, so the file can be cached for ever. */
export type ObjectId = string;

export function objectPath(id: ObjectId): string {
  return `data/objects/${id.slice(0, 2)}/${id.slice(2)}.json`;
}

/** Stores a value as JSON and gives the id under which the app will find it. */
export type PutObject = (value: unknown) => ObjectId;

export interface SiteIndex {
  format: typeof FORMAT_VERSION;
  packages: PackageEntry[];
}

export interface PackageEntry extends Pick<PackageInfo, "name" | "displayName" | "description"> {
  /** Newest first. */
  versions: VersionEntry[];
  /** What changed between consecutive versions. */
  history: ObjectId;
}

export interface VersionEntry {
  version: string;
  counts: { modules: number; resources: number; functions: number; types: number };
  manifest: ObjectId;
  /** The whole version without its docs, for comparing. */
  shape: ObjectId;
  /** The dictionary of names. */
  search: ObjectId;
  /** The words of the descriptions, loaded only on request. */
  descriptionSearch: ObjectId;
}
