import type { FindingSeverity, ProjectCheck, Verdict } from "../../format/checkReport";
import { bySeverity } from "../../model/changes/change";

type Outcome = Pick<ProjectCheck, "files" | "findings" | "unread">;

/** Why the check has failed, whatever it found: a provider cannot be had, or no code was read. */
export function failuresOf({ files, unread }: Outcome): string[] {
  const causes = unread.filter(({ isFailure }) => isFailure).map(({ reason }) => reason);
  return causes.length === 0 && files === 0 ? ["No code was read."] : [...new Set(causes)];
}

/** Whether a finding, or a change that might apply to unread code, is at least this severe. */
export function meets({ findings, unread }: Outcome, least: FindingSeverity): boolean {
  return [...findings, ...unread].some(
    ({ severity }) => severity !== null && bySeverity({ severity }, { severity: least }) <= 0,
  );
}

export function verdictOf(outcome: Outcome): Verdict {
  if (failuresOf(outcome).length > 0) return "incomplete";
  if (outcome.findings.length > 0) return "findings";
  return meets(outcome, "risky") ? "incomplete" : "clear";
}
