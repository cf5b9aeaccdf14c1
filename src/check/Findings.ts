import type { ProjectFinding, UnreadCode } from "../format/checkReport";
import { bySeverity, type Change } from "../model/changes/change";
import type { Language } from "../model/language";
import { getOrMake } from "../model/plainData";
import { compareText } from "../model/words/text";
import type { Position } from "../program/reading";
import type { MemberUpgrade, Upgrade } from "./Upgrade";
import { changeMessage } from "./wording";

export type Found = Omit<ProjectFinding, keyof Position | "package">;

/** What is found of one package. */
export class Findings {
  readonly upgrade: Upgrade;
  readonly language: Language;
  /** The changes that bear on some line, or may. */
  readonly touched = new Set<Change>();
  private readonly found = new Map<string, ProjectFinding>();
  private readonly gaps = new Map<string, UnreadCode>();

  constructor(upgrade: Upgrade, language: Language) {
    this.upgrade = upgrade;
    this.language = language;
  }

  get findings(): ProjectFinding[] {
    return [...this.found.values()];
  }

  get unread(): UnreadCode[] {
    return [...this.gaps.values()];
  }

  /** A loop or a shared constant brings the same finding again. */
  add({ file, line, column }: Position, found: Found): void {
    const key = `${file}:${line}:${column} ${found.message}`;
    if (this.found.has(key)) return;
    this.found.set(key, { package: this.upgrade.after.pkg.name, file, line, column, ...found });
  }

  /** `path` is where the program meets the change, which may have several. */
  addChange(at: Position, subject: MemberUpgrade, change: Change, path = change.path): void {
    const { token, side, kind, guide } = change;
    const severity = change.severity === "breaking" ? "breaking" : "risky";
    const message = changeMessage(change, path, subject, this.upgrade, this.language);
    this.touched.add(change);
    this.add(at, {
      token,
      member: subject.owner,
      side,
      path,
      kind,
      severity,
      message,
      guide,
      isChange: true,
    });
  }

  addUnread(
    { file, line }: Position,
    reason: string,
    subject?: MemberUpgrade,
    changes: readonly Change[] = [],
  ): void {
    const gap = getOrMake(this.gaps, `${file}:${line} ${reason}`, () => ({
      file,
      line,
      reason,
      mightApply: [],
    }));
    if (!subject) return;
    const messages = changes.toSorted(bySeverity).map((change) => {
      this.touched.add(change);
      return changeMessage(change, change.path, subject, this.upgrade, this.language);
    });
    gap.mightApply = [...new Set([...gap.mightApply, ...messages])];
  }
}

export function byLine(a: { file: string; line: number; column?: number }, b: typeof a): number {
  return compareText(a.file, b.file) || a.line - b.line || (a.column ?? 0) - (b.column ?? 0);
}
