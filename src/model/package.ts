import type { UpgradeFacts } from "./changes/comparison";
import type { Language, SdkLanguage } from "./language";
import type { Heading, Member } from "./member";
import type { RulesOrigin } from "./rules/rules";
import type { NamedType } from "./types";
import type { TerraformDocs } from "./words/registryLinks";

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
  /**
   * False where the source does not tell which arguments a function requires (early Python SDKs).
   */
  requiredArguments?: false;
  /** The languages for which the source has examples, names in prose and overrides. */
  languages: Language[];
}

/** The settings that decide the names in one language's SDK. */
export interface Sdk {
  /** As a program imports it: `@pulumi/gcp`, `pulumi_gcp`. */
  packageName: string;
  /** The `tfbridge20` and `kubernetes20` modes, in which nested types have other suffixes. */
  hasLegacyNames: boolean;
  /** Whether the SDK declares a typed form for plain objects, such as Python's `…ArgsDict`. */
  typesPlainObjects: boolean;
}

export type Sdks = Record<SdkLanguage, Sdk>;

/** The kinds of source. Each has a reader, and a row in `ORIGINS`. */
export type Origin = "npm" | "pypi" | "schema";

interface OriginTraits {
  /** The source's name, to follow "Read from". */
  title: (info: PackageInfo) => string;
  /** Whether a field without an `Input` wrapper is meant so. Elsewhere it may be a generator's style. */
  statesPlain: boolean;
  /** Whether the source's author can act on its warnings. An SDK's are mostly about its helpers. */
  hasAuthorsWarnings: boolean;
  /** Whether the source lists an SDK's hand-written code. */
  listsHandWritten: boolean;
  /**
   * Whether the source is the Python SDK itself, which comes from PyPI and shows its TypedDicts.
   */
  isPythonSdk: boolean;
}

export const ORIGINS: Record<Origin, OriginTraits> = {
  npm: {
    title: ({ sdk }) => `the npm package ${sdk.typescript.packageName}`,
    statesPlain: false,
    hasAuthorsWarnings: false,
    listsHandWritten: true,
    isPythonSdk: false,
  },
  pypi: {
    title: ({ sdk }) => `the Python package ${sdk.python.packageName}`,
    statesPlain: false,
    hasAuthorsWarnings: false,
    listsHandWritten: true,
    isPythonSdk: true,
  },
  schema: {
    title: () => "the package's schema",
    statesPlain: true,
    hasAuthorsWarnings: true,
    listsHandWritten: false,
    isPythonSdk: false,
  },
};

export interface PackageInfo {
  /** The Pulumi name: `gcp`. */
  name: string;
  /** Semver, with no leading `v`. */
  version: string;
  origin: Origin;
  displayName?: string;
  description?: string;
  repository?: string;
  license?: string;
  knows: Knowledge;
  /** Present where fields have the provider's own rules. */
  rules?: RulesOrigin;
  terraformDocs?: TerraformDocs;
  upgrades?: UpgradeFacts;
  sdk: Sdks;
}

/** Something in the source that could not be shown in full. */
export interface Warning {
  /** A file of the SDK, or a JSON path of the schema. */
  where: string;
  message: string;
}

/** One version of a provider, as plain JSON data. Members and types are sorted by id. */
export interface Package extends PackageInfo {
  members: Member[];
  types: NamedType[];
  /** The ids of an SDK's hand-written classes, functions, constants and types, which exist although they are not read. */
  handWritten: string[];
  warnings: Warning[];
}

/** Some of a version's members, with their types. Facts about the whole version are complete. */
export interface Excerpt extends Package {
  /** The headings of all members, read or not. */
  headings: readonly Heading[];
}

/** A package without its members and types. */
export type PackageFrame = Omit<Package, "members" | "types">;

/** A package's members and types, or some of them, with what was noted on reading them. */
export type PackageBody = Omit<Package, keyof PackageInfo>;

/** A provider whose source is not at hand, by the names that Pulumi's generators give its SDKs. */
export function usualPackage(publisher: string, name: string): Pick<PackageInfo, "name" | "sdk"> {
  const usual = { hasLegacyNames: false, typesPlainObjects: true };
  const typescript = { ...usual, packageName: `@${publisher}/${name}` };
  const python = { ...usual, packageName: `${publisher}_${name}`.replaceAll("-", "_") };
  return { name, sdk: { typescript, python } };
}
