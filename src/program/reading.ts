import type { Scalar } from "../model/types";
import type { Span } from "./span";

// What a program does with providers, as far as reading it can tell. It knows no schema, so names
// are as the program spells them; `programInputs.ts` lays them over a member's fields.

/** Something that a provider's SDK exports. */
export interface SdkName {
  /** The package as it is imported: `@pulumi/gcp` or `pulumi_gcp`. */
  package: string;
  /** From the SDK's root, through any alias: `storage.Bucket`, `compute.getImageOutput`. */
  name: string;
  at: Span;
}

/** A key, or a position in a list. Null is one that is not known. */
export type Step = string | number | null;

/** A resource or a function's result, or something beneath it. */
export interface OutputValue {
  kind: "output";
  use: Use;
  steps: Step[];
  at: Span;
}

export interface ProgramEntry {
  key: string;
  /** The span of the key. */
  at: Span;
  value: ProgramValue;
}

export interface ProgramObject {
  kind: "object";
  entries: ProgramEntry[];
  /** The place at which the object gets further keys, which are not known. */
  openAt?: Span;
  /** The `…Args` class that made the object. */
  madeBy?: SdkName;
  at: Span;
}

/** Values may be shared, but hold no cycle. */
export type ProgramValue =
  | { kind: "literal"; value: Scalar; at: Span }
  /** `undefined`, `null` or `None`. */
  | { kind: "absent" }
  | ProgramObject
  /** Where `isExact` is false, each item stands for any number of like items. */
  | { kind: "list"; items: ProgramValue[]; isExact: boolean; at: Span }
  | OutputValue
  /** A value that depends on a condition. No option is itself an `either`. */
  | { kind: "either"; options: ProgramValue[] }
  /** `type` is present where it is certainly a scalar of that type, as an interpolation is. */
  | { kind: "unknown"; type?: "string" | "number" | "boolean"; parts?: TextPart[]; at: Span };

/** An interpolation's text, or one of its holes. Null is a hole of which nothing is known. */
export type TextPart = string | OutputValue | null;

/** One evaluation of a call into an SDK. A line in a loop or a helper may give several. */
export interface Use extends SdkName {
  /**
   * `lookup` is `Bucket.get(…)`, and `annotation` a value known only by its declared type. Both
   * have the class's name. A method's name follows its resource's.
   */
  form: "create" | "call" | "method" | "lookup" | "annotation";
  /** How the program spells a field's name. */
  spell: (name: string) => string;
  /** Each positional argument sets one input, as in Python. */
  namesByPosition?: true;
  /** The line on which the call starts, where that may be above its name, as in YAML. */
  firstLine?: number;
  /** The line on which the call ends. */
  lastLine: number;
  /** A resource's arguments, or a function's first one; in Python, the keywords. */
  inputs: ProgramValue;
  /** Every positional argument. A resource's first is its name. */
  positional: ProgramValue[];
  /** The resource's options that list paths of its fields. Keys have TypeScript's spelling. */
  pathOptions?: ProgramEntry[];
  /** The call is under a condition that never holds, so its variables may not be meant for it. */
  isUnreached?: boolean;
}

export const PATH_OPTIONS = ["ignoreChanges", "replaceOnChanges"];

/** Code that could not be followed. */
export interface Unread {
  file: string;
  line: number;
  reason: string;
}

/** A key among the arguments of a call that was not followed. */
export interface PassedKey {
  /** From the argument down, ending in the key itself. */
  path: string[];
  /** The `…Args` class that the key was given to. */
  madeBy?: SdkName;
  at: Span;
}

/** A place where reading stopped, with what `check` needs to tell which changes might apply there. */
export type Gap =
  | {
      /**
       * `handed-on` to code that is not read, `computed` from a module as the program runs,
       * `skipped` for want of fuel, used `by-token` without its SDK, or `unfollowed`: named, but
       * never seen to be called.
       */
      why: "handed-on" | "computed" | "skipped" | "by-token" | "unfollowed";
      /** A member that may be called there with any arguments, or a module of such members. */
      reaches: SdkName;
    }
  /** The fuel ran out here. Each member that was skipped for that has a gap of its own. */
  | { why: "spent"; at: Span }
  | { why: "arguments"; callee: string; keys: PassedKey[]; isInType?: true };

export interface ProgramReading {
  /** In the order of evaluation. */
  uses: Use[];
  /** One for each step: `bucket.website.mainPageSuffix` reads twice. */
  reads: OutputValue[];
  /** Each name that is imported, and each class, type, enum member and setting that is named. */
  mentions: SdkName[];
  /** Properties that are read from values of unknown origin, by name. */
  looseReads: Map<
    string,
    { at: Span; /** The variable or property that held the value. */ holder: string }[]
  >;
  /** The resources and results that reach code which is not followed. */
  lost: Set<Use>;
  /** The namespaces of stack configuration that the program opens by name, and may keep its own keys in. */
  openedConfigs?: Set<string>;
  gaps: Gap[];
  unread: Unread[];
}

export function optionsOf(value: ProgramValue): ProgramValue[] {
  return value.kind === "either" ? value.options : [value];
}
