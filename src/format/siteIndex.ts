import type { PackageInfo } from "../model/package";

/** A built site carries its own app. Raise this for any change that an earlier app would misread. */
export const FORMAT_VERSION = 3;

/** The one file of the index whose content changes under the same name. */
export const SITE_INDEX_PATH = "data/index.json";

/** Names a JSON file by a digest of its bytes, so the file can be cached for ever. */
export type ObjectId = string;

export function objectPath(id: ObjectId): string {
  return `data/objects/${id.slice(0, 2)}/${id.slice(2)}.json`;
}

/** Stores a value as JSON and gives the id under which the app will find it. */
export type PutObject = (value: unknown) => ObjectId;

export type GetObject = <T>(id: ObjectId) => T;

export interface SiteIndex {
  format: typeof FORMAT_VERSION;
  packages: PackageEntry[];
  /** Present only while `serve` is still indexing: the sources that are yet to arrive. */
  pending?: PendingSource[];
}

export interface PendingSource {
  /** The source's name in messages. */
  label: string;
  /** Known ahead only for a release on a registry. */
  name?: string;
  version?: string;
}

export interface PackageEntry extends Pick<PackageInfo, "name" | "displayName" | "description"> {
  /** Newest first. */
  versions: VersionEntry[];
  /** The package's `History`. It is empty while some versions are pending. */
  history: ObjectId;
}

export interface VersionEntry {
  version: string;
  counts: { modules: number; resources: number; functions: number; types: number };
  manifest: ObjectId;
  /** The graph's details, for comparing. */
  shape: ObjectId;
  /** The graph's outline, for searching and comparing. */
  search: ObjectId;
  /** The words of the descriptions, loaded only on request. */
  descriptionSearch: ObjectId;
  /** Stored comparisons from this version: with the next one, and with the newest. */
  comparisons?: [to: string, file: ObjectId][];
  /** Absent while `serve` is still reading the examples. */
  usage?: UsageEntry;
}

/** The files that say which inputs a version's examples set. */
export interface UsageEntry {
  /** The version whose examples were read. On a site of many versions, it may be a later one. */
  version: string;
  /** A `UsageFile`. */
  file: ObjectId;
  /** A `UsageOverview`. */
  overview: ObjectId;
}
