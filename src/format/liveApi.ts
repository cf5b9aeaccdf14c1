import type { PackageInfo } from "../model/package";

// What a page may ask of `fieldguide serve`, and of no other host. Each call is a POST of JSON to
// `api/NAME`. A refusal has status 400 and `{ error }`.

/** On the answer for the site's index, where the page may ask. Its value is a `LiveMode`. */
export const LIVE_HEADER = "fieldguide-live";

export type LiveMode = "site" | "project";

export const API_PATH = "api/";

export interface LiveApi {
  /** Every stable version of one of the site's packages that its registry has, newest first. */
  versions: (request: { name: string }) => Promise<string[]>;
  /** Takes a package of the site, or any npm package by name. It answers when the version can be opened. */
  index: (request: {
    name: string;
    version: string;
  }) => Promise<Pick<PackageInfo, "name" | "version">>;
}
