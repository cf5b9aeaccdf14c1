import type { Member } from "./member";
import type { NamedType } from "./types";

/** The facts that a source can state. Where one is false, absence means unknown, never "no". */
export interface Knowledge {
  /** Whether `integer` is told from `number`. */
  integers: boolean;
  /** Secrets among a resource's own inputs and outputs. */
  resourceSecrets: boolean;
  /** Secrets anywhere else: nested types, functions and config. */
  nestedSecrets: boolean;
  /** `willReplaceOnChanges`, and `replaceOnChanges` on a field that is only an input. */
  replacement: boolean;
  /** Python examples, names in prose, and Python's own overrides. */
  python: boolean;
}

export interface SdkNaming {
  npmName: string;
  pythonName: string;
  /** `tfbridge20` or `kubernetes20`: TypeScript's nested inputs have no `Args` suffix. */
  legacyTypeScript: boolean;
  /** The same modes in Python, where they add `Args` and `Result` to the types of functions. */
  legacyPython: boolean;
  /** Whether the Python SDK declares `…ArgsDict` TypedDicts. */
  typedDicts: boolean;
}

export interface PackageInfo {
  /** The Pulumi name: `gcp`. */
  name: string;
  /** Semver, with no leading `v`. */
  version: string;
  origin: "npm" | "schema";
  displayName?: string;
  description?: string;
  repository?: string;
  license?: string;
  knows: Knowledge;
  sdk: SdkNaming;
}

/** Something in the source that could not be shown in full. */
export interface Warning {
  /** A file of the SDK, or a JSON path of the schema. */
  where: string;
  message: string;
  /** The ids of hand-written classes and functions, which exist although they are not members. */
  unread?: string[];
}

/** One version of a provider, as plain JSON data. Members and types are sorted by id. */
export interface Package extends PackageInfo {
  members: Member[];
  types: NamedType[];
  warnings: Warning[];
}
