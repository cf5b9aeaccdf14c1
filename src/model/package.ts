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
  /** False where it does not tell which arguments a function requires, as early Python SDKs do not. */
  requiredArguments?: false;
  /** The languages whose own examples, names in prose and overrides it has. */
  languages: Language[];
}

/** What decides the names in one language's SDK. */
export interface Sdk {
  /** As a program imports it: `@pulumi/gcp`, `pulumi_gcp`. */
  packageName: string;
  /** The `tfbridge20` and `kubernetes20` modes, in which nested types have other suffixes. */
  hasLegacyNames: boolean;
  /** Whether it declares a typed form for plain objects, as Python's `…ArgsDict` is. */
  typesPlainObjects: boolean;
}

export type Sdks = Record<SdkLanguage, Sdk>;

/** The kinds of source. Each has a reader, and a row in `ORIGINS`. */
export type Origin = "npm" | "pypi" | "schema";

interface OriginTraits {
  /** Follows "Read from". */
  title: (info: PackageInfo) => string;
  /** Whether a field without an `Input` wrapper is meant so. Elsewhere it may be a generator's style. */
  statesPlain: boolean;
  /** Whether its author can act on each warning. An SDK's are mostly about hand-written helpers. */
  hasAuthorsWarnings: boolean;
  /** Whether it names what an SDK has as hand-written code. */
  listsHandWritten: boolean;
  /** Whether it is itself the Python SDK, which says whether it has TypedDicts, and comes from PyPI. */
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

/** Some of a version's members, with their types. What speaks of the whole version is whole. */
export interface Excerpt extends Package {
  /** Of every member, read or not. */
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
