import type { Language } from "../model/language";
import type { PackageInfo } from "../model/package";
import type { ProjectCheck } from "./checkReport";

// The calls that a page may make to `fieldguide serve`, and to no other host. Each is a POST of
// JSON to `api/NAME`. A refusal has status 400 and `{ error }`.

/**
 * A header on the site's index, sent where the page may make calls. It holds a `LiveMode` as JSON.
 */
export const LIVE_HEADER = "fieldguide-live";

export interface LiveMode {
  /** Present where a folder of projects is served: the language of the first. */
  projectLanguage?: Language;
}

export const API_PATH = "api/";

/** Versions by the package's Pulumi name. A package that is left out goes to `serve --to`'s version, or else to the latest. */
export type Targets = Record<string, string>;

export interface ProviderPins {
  package: string;
  /** The versions that the projects are on, oldest first. */
  pins: string[];
  /** The version that is checked when none is chosen. */
  target: string;
}

export interface ProviderTargets extends ProviderPins {
  /**
   * The versions on offer, newest first: the oldest pin and each stable release since. A local SDK
   * has only its own.
   */
  versions: string[];
  /** The release that each later major stands for, as in `gcp@9`, oldest first. */
  steps: string[];
}

export interface LiveApi {
  /** Checks the served folder as it is saved now. Each finding has its `code`. */
  project: (request: { to: Targets }) => Promise<ProjectCheck>;
  /** The served folder's providers. This waits neither for its check nor for lists of versions. */
  pins: (request: Record<string, never>) => Promise<ProviderPins[]>;
  /** The served folder's providers, with the versions that each can move to. */
  targets: (request: Record<string, never>) => Promise<ProviderTargets[]>;
  /** Every stable version of one of the site's packages that its registry has, newest first. */
  versions: (request: { name: string }) => Promise<string[]>;
  /** Takes a package of the site, or any npm package by name. It answers when the version can be opened. */
  index: (request: {
    name: string;
    version: string;
  }) => Promise<Pick<PackageInfo, "name" | "version">>;
}
