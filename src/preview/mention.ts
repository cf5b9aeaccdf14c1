// What a pasted text says, before any package is asked. A mention holds the user's values, so it
// never leaves the process that read it: `explanation.ts` has what is shown.

export const STEPS = ["create", "update", "replace", "delete", "read", "import"] as const;

/** What a preview does to a resource or a field. */
export type Step = (typeof STEPS)[number];

export const MARKERS: Record<Step, string> = {
  create: "+",
  update: "~",
  replace: "+-",
  delete: "-",
  read: ">",
  import: "=",
};

/** What is known of a new value. An `unknown` one is an output of some other resource. */
export type Trend = "decreased" | "increased" | "unknown";

export interface MentionedField {
  /** As it was written, with its indexes and map keys. */
  path: string;
  /** `replace` is the engine's own word that this change forces a replacement. */
  step?: Step;
  trend?: Trend;
  /** The old value, or the only one that is shown. */
  value?: string;
  /** The URNs that the engine says the new value comes from. */
  dependsOn?: string[];
  /** Picked out of a message: it may be no path at all, or start with the resource's own name. */
  isGuess?: true;
}

export interface ProviderChange {
  /** `changed` is all that a progress row says. */
  how: "replaced" | "upgraded" | "switched" | "changed";
  /** The new provider's, where the text gives it. */
  name?: string;
}

export type ComplaintKind =
  | "unknown key"
  | "conflict"
  | "exactlyOneOf"
  | "atLeastOneOf"
  | "requiredWith"
  | "required"
  | "value"
  | "protected"
  | "other";

/** What an error message says is wrong. */
export interface Complaint {
  kind: ComplaintKind;
  /** The field that it is about, as it was written. */
  path?: string;
  /** The other fields that it names. */
  others: string[];
}

/** One resource of a pasted text. With neither a token nor a class, the text does not say which. */
export interface Mention {
  token?: string;
  className?: string;
  name?: string;
  urn?: string;
  id?: string;
  step?: Step;
  fields: MentionedField[];
  complaints: Complaint[];
  provider?: ProviderChange;
  isTainted?: boolean;
  /** It leaves the stack, and stays in the cloud. */
  isRetained?: boolean;
  isProtected?: boolean;
  /** An existing resource is read or imported in its place. */
  isAdopting?: boolean;
}

export interface Paste {
  mentions: Mention[];
  /** The command that printed it, where that is not `up` or `preview`. */
  operation?: "destroy" | "refresh";
  /** The engine's own totals. */
  totals: Partial<Record<Step, number>>;
}

/** Stands in a URL for any other package's type, which may be a name of the user's own. */
export const OTHER_TOKEN = "other:index:Resource";
