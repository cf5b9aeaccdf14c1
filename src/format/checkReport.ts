import type { ChangeKind, ChangeSide } from "../model/changes/change";
import type { Language } from "../model/language";
import type { Unread } from "../program/reading";
import type { Span } from "../program/span";

/** What the target version refuses or warns of, whether or not it is new. */
export type RefusalKind =
  "output-only" | "conflict" | "unmet-group" | "value-not-allowed" | "unknown-input" | "deprecated";

/** A line of a project that a change or a rule bears on. It holds no value from the code. */
export interface ProjectFinding extends Span {
  package: string;
  token: string;
  /** The SDK name; for a method, that of its resource. Empty where a type or module is meant. */
  member: string;
  side: ChangeSide | null;
  /** In the schema's spelling. */
  path: string;
  kind: ChangeKind | RefusalKind;
  severity: "breaking" | "risky";
  /** In the project's language, with names as Markdown code spans. */
  message: string;
  /** The section of the provider's upgrade guide. */
  guide?: string;
  /** False for a rule of the target version, which no comparison shows. */
  isChange: boolean;
}

export interface UnreadCode extends Unread {
  /** The changes that the code there may meet, worded like messages. */
  mightApply: string[];
}

export interface UsedMember {
  member: string;
  token: string;
  /** The inputs that are set. */
  paths: string[];
  places: Span[];
}

export interface CheckedPackage {
  package: string;
  from: string;
  to: string;
  /** Present where the project gives only a range, whose newest version was taken. */
  assumed?: { version: string; range: string; file: string };
  /** How many changes, docs aside, bear on no line. */
  untouched: number;
  members: UsedMember[];
}

export interface ProjectCheck {
  name: string;
  language: Language;
  /** How many source files it has. */
  files: number;
  packages: CheckedPackage[];
  /** By file and line. */
  findings: ProjectFinding[];
  unread: UnreadCode[];
  /** What else limits the result. */
  notes: string[];
}
