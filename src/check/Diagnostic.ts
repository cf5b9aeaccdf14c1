import type { ProjectFinding } from "../format/checkReport";
import type { Change } from "../model/changes/change";
import type { Language } from "../model/language";
import type { Edit } from "../program/edits";
import type { ProgramInputs } from "../program/programInputs";
import type { Gap, OutputValue, ProgramReading, SdkName, Use } from "../program/reading";
import type { Span } from "../program/span";
import type { MemberUpgrade, Upgrade } from "./Upgrade";
import type { Hit } from "./inputChanges";
import type { OutputField } from "./places";

/** The subject of a finding, as `check --format json` gives it. */
export type About = Pick<ProjectFinding, "token" | "member" | "side" | "path" | "kind">;

interface Found {
  severity: "breaking" | "risky";
  about: About;
  /** Present where the finding comes from a change of the upgrade, not a rule of the target. */
  change?: Change;
  /** The inputs that a rule of the target speaks of. */
  paths?: string[];
  /** Edits that together fix the finding, and keep the program's meaning. */
  edits?: Edit[];
  /** The finding stands only if every call or read that shares its code has the same fault. */
  unlessShared?: true;
  /** Other rules' findings on the same place and field. */
  also?: Finding[];
}

interface NotRead {
  severity: "unread";
  /** The input whose value the code does not show. Empty for all the inputs of a call. */
  path?: string;
  mightApply: Finding[];
}

/**
 * A rule's report on some code. `data` is all that the rule's `word` needs, which never quotes a
 * value from the code.
 */
export type Report<Data> = { span: Span; data: Data } & (Found | NotRead);

export type Diagnostic<Data = unknown> = Report<Data> & { rule: string };
export type Finding<Data = unknown> = Diagnostic<Data> & Found;
export type UnreadPlace = Diagnostic & NotRead;

export const isFinding = (diagnostic: Diagnostic): diagnostic is Finding =>
  diagnostic.severity !== "unread";
export const isUnread = (diagnostic: Diagnostic): diagnostic is UnreadPlace =>
  diagnostic.severity === "unread";

export interface Checking {
  upgrade: Upgrade;
  language: Language;
  /** Whether a type checker must accept a file. By default, it must. */
  isTypeChecked?: (file: string) => boolean;
  openedConfigs?: ProgramReading["openedConfigs"];
}

/** A call of a member, with its arguments laid over each version's fields. */
export interface CallSite extends Checking {
  use: Use;
  subject: MemberUpgrade;
  old: ProgramInputs;
  next: ProgramInputs;
  hits: Hit[];
}

/** An output that is read, with the field that it is in each version that has it. */
export interface ReadSite extends Checking {
  read: OutputValue;
  subject: MemberUpgrade;
  old: OutputField | undefined;
  next: OutputField | undefined;
}

/** The places at which `walk.ts` asks each rule. */
export interface Sites {
  call: CallSite;
  /** A call of something that neither version has. */
  strayCall: Checking & { use: Use };
  read: ReadSite;
  /** A class, type, enum member, module or setting that the program names. */
  mention: Checking & { mention: SdkName };
  /** A place where reading stopped. */
  gap: Checking & { gap: Gap };
  /** Each member that is used, once. `isLost` if one of its resources reaches unread code. */
  member: Checking & { subject: MemberUpgrade; reading: ProgramReading; isLost: boolean };
}

export type Visitors<Data> = {
  [Kind in keyof Sites]?: (site: Sites[Kind]) => Iterable<Report<Data>>;
};

export interface Rule<Data = unknown> extends Visitors<Data> {
  name: string;
  /** Whole sentences, with names as Markdown code spans. */
  word(data: Data, language: Language): string;
}
