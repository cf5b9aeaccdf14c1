import type { ChangeKind, ChangeSide } from "../model/changes/change";
import type { Edit } from "../program/edits";
import type { Unread } from "../program/reading";
import type { Span } from "../program/span";

/** The things that the target version refuses or warns of, whether or not they are new. */
export type RefusalKind =
  | "output-only"
  | "conflict"
  | "unmet-group"
  | "value-not-allowed"
  | "unknown-input"
  | "unknown-name"
  | "unknown-path"
  | "missing-input"
  | "wrong-shape"
  | "deprecated";

export type FindingSeverity = "breaking" | "risky";

/** Some lines of a file. Only the live API gives them, and only to the same machine. */
export interface CodeExcerpt {
  /** The number of the first of `lines`. */
  line: number;
  lines: string[];
  /** The same lines as the finding's edits would leave them. */
  fixed?: string[];
}

/** A line of a project that a change or a rule bears on. Only `edits` and `code` hold values from the code. */
export interface ProjectFinding extends Span {
  package: string;
  token: string;
  /** The SDK name; for a method, that of its resource. Empty where a type or module is meant. */
  member: string;
  side: ChangeSide | null;
  /** In the schema's spelling. */
  path: string;
  kind: ChangeKind | RefusalKind;
  severity: FindingSeverity;
  /** In the project's language, with names as Markdown code spans. */
  message: string;
  /** The section of the provider's upgrade guide. */
  guide?: string;
  /** False for a rule of the target version, which no comparison shows. */
  isChange: boolean;
  /** Edits that together fix the finding, and keep the program's meaning. */
  edits?: Edit[];
  /** The folders of the projects that have or import the finding's file. */
  projects: string[];
  code?: CodeExcerpt;
}

export interface UnreadCode extends Unread {
  /** The changes that the code there may meet, worded like messages. */
  mightApply: string[];
  /** The worst severity among `mightApply`. Null where nothing might apply. */
  severity: FindingSeverity | null;
  /** Present where the check itself has failed, as it has when a provider cannot be had. */
  isFailure?: true;
}

export interface UsedMember {
  member: string;
  token: string;
  /** The inputs that are set. */
  paths: string[];
  places: Span[];
}

/** One provider of one project. */
export interface CheckedPackage {
  package: string;
  /** The project's folder. */
  project: string;
  from: string;
  to: string;
  /**
   * Present where the project gives only a range. The range's newest version was taken, or else its
   * newest that is older than `before`.
   */
  assumed?: { version: string; range: string; file: string; before?: string };
  /** How many changes, docs aside, bear on no line. Present where it was asked for. */
  untouched?: number;
  members: UsedMember[];
}

export interface CheckedProject {
  /** Relative to the folder that was checked, which is `.`. */
  dir: string;
  name: string;
  /** A `Language`, or else the runtime of a project whose code is not read. */
  language: string;
  /** Present where the project has no `Pulumi.yaml`. */
  isLibrary?: true;
}

/** `incomplete` means that the check has failed, or that it found nothing and a change might apply to unread code. */
export type Verdict = "clear" | "findings" | "incomplete";

/** The check of a folder, with every project beneath it. Files are named from that folder. */
export interface ProjectCheck {
  /** The name of the only project, or else of the folder. */
  name: string;
  verdict: Verdict;
  projects: CheckedProject[];
  /** How many source files were read. */
  files: number;
  packages: CheckedPackage[];
  /** By file and line. */
  findings: ProjectFinding[];
  unread: UnreadCode[];
  /** How many findings and unread places a `fieldguide-ignore` comment accepts. They are in neither list. */
  accepted: number;
  /** Anything else that limits the result. */
  notes: string[];
}
