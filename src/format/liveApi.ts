import type { Language } from "../model/language";
import type { PackageInfo } from "../model/package";
import type { ProjectCheck } from "./checkReport";

// What a page may ask of `fieldguide serve`, and of no other host. Each call is a POST of JSON to
// `api/NAME`. A refusal has status 400 and `{ error }`.

/** On the answer for the site's index, where the page may ask. Its value is a `LiveMode`, as JSON. */
export const LIVE_HEADER = "fieldguide-live";

export interface LiveMode {
  /** Present where a folder of projects is served: the language of the first. */
  projectLanguage?: Language;
}

export const API_PATH = "api/";

/**
 * Versions by the package's Pulumi name. A package that `to` leaves out goes to `serve --to`'s version,
 * or else to the latest. `from` takes the place of the pins, so that one step can be checked alone.
 */
export interface ChosenVersions {
  to?: Record<string, string>;
  from?: Record<string, string>;
}

export interface ProviderTargets {
  package: string;
  /** The versions that the projects are on, oldest first. */
  pins: string[];
  /** The version that is checked when none is chosen. */
  target: string;
  /** What can be chosen, newest first: the oldest pin and each stable release since. A local SDK has only its own. */
  versions: string[];
  /** The last release of each major from the oldest pin's on, oldest first. None is the pin itself. */
  steps: string[];
}

export interface LiveApi {
  /** The served folder as it is saved now. Each finding has its `code`. */
  project: (request: ChosenVersions) => Promise<ProjectCheck>;
  /** Where each provider of the served folder can go. */
  targets: (request: Record<string, never>) => Promise<ProviderTargets[]>;
  /** Every stable version of one of the site's packages that its registry has, newest first. */
  versions: (request: { name: string }) => Promise<string[]>;
  /** Takes a package of the site, or any npm package by name. It answers when the version can be opened. */
  index: (request: {
    name: string;
    version: string;
  }) => Promise<Pick<PackageInfo, "name" | "version">>;
}
