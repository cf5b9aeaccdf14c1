import type { ByLanguage, Language } from "../language";
import type { Knowledge, Sdks } from "../package";
import type { Scalar } from "../types";
import type { Change } from "./change";

/** Facts about a provider's upgrades that none of its sources states. */
export interface UpgradeFacts {
  /** The migration guide that was published for each major version. */
  guides: { major: number; url: string }[];
  /** Defaults that only spell out what a resource did before it had the input. */
  restatedDefaults?: { name: string; value: Scalar }[];
}

export interface Link {
  title: string;
  url: string;
}

/** The grounds for comparing two versions. A fact that one cannot state is never a change. */
export interface Evidence {
  /** The facts that both sources can state. */
  knows: Knowledge;
  /** Whether both are SDKs of one kind or both schemas, and so leave out the same things. */
  sameOrigin: boolean;
  /**
   * Between an npm package and a wheel: which version is the npm package. Facts that a schema
   * states for TypeScript alone are then not compared.
   */
  onlyTypeScript?: "before" | "after";
  /** Whether the old version marks replacement. Providers start and stop doing so wholesale. */
  marksReplacement: boolean;
  /** Whether a missing `Input` wrapper is meant. Elsewhere it is the generator's style. */
  meansPlain: boolean;
  /** Which versions have the provider's own rules. Borrowed ones count if they are of a release between the two. */
  ownRules: { before: boolean; after: boolean };
  restatedDefaults: NonNullable<UpgradeFacts["restatedDefaults"]>;
  sdks: { before: Sdks; after: Sdks };
  /** Present where the changes are for one language: reports use its names, and its classes count. */
  language?: Language;
  /** Old and new ids of the resources that were renamed. */
  renamedResources: ReadonlyMap<string, string>;
}

export interface Comparison {
  package: string;
  from: string;
  to: string;
  /** Worst first, then by module, member and path. */
  changes: Change[];
  /** The renamed classes, which break only one language's programs. `inLanguage` adds them to `changes`. */
  classChanges?: ByLanguage<Change[]>;
  evidence: Evidence;
  /** The classes that an SDK has as hand-written code, whose fields are not compared. */
  handWritten: string[];
  /** Links to the provider's releases, and to the guide of each major that is crossed. */
  links: Link[];
  /** Present where the changes were narrowed to some members, or to a stack's. */
  scope?: Narrowing;
  /** The app's filters, where they left changes out. A report must not pass for the whole. */
  filter?: Record<string, string>;
}

export interface Narrowing {
  /** The members in scope, by SDK name, each with its URNs in the stack. */
  members: { member: string; urns: string[] }[];
  /** How many changes lie outside the scope, not counting docs. */
  elsewhere: number;
  /** Whether the members were asked for by name. */
  isChosen?: true;
  stack?: {
    /** The versions of the provider that the stack uses. */
    versions: string[];
    /** Tokens of this package that neither version has. */
    unknown: string[];
    /** The lines with more unknown tokens, in a text that may hold values and so is not quoted. */
    unknownAtLines: number[];
    /** Whether only the changes that meet what the stack sets are kept. */
    onlyDirect?: true;
    /** False for a list of tokens or URNs, which does not say what is set. */
    knowsInputs: boolean;
  };
}
