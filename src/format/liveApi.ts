import type { Language } from "../model/language";
import type { PackageInfo } from "../model/package";
import type { ProjectCheck } from "./checkReport";

// What a page may ask of `fieldguide serve`, and of no other host. Each call is a POST of JSON to
// `api/NAME`. A refusal has status 400 and `{ error }`.

/** On the answer for the site's index, where the page may ask. Its value is a `LiveMode`, as JSON. */
export const LIVE_HEADER = "fieldguide-live";

export interface LiveMode {
  /** Present where a project's folder is served. */
  projectLanguage?: Language;
}

export const API_PATH = "api/";

export interface LiveApi {
  /** The project as it is saved now, checked against the latest versions. */
  project: (request: Record<string, never>) => Promise<ProjectCheck>;
  /** Every stable version of one of the site's packages that its registry has, newest first. */
  versions: (request: { name: string }) => Promise<string[]>;
  /** Takes a package of the site, or any npm package by name. It answers when the version can be opened. */
  index: (request: {
    name: string;
    version: string;
  }) => Promise<Pick<PackageInfo, "name" | "version">>;
}
