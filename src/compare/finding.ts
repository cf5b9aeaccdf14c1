import type { ChangeKind, Finding, Severity } from "../model/change";

export function finding(
  kind: ChangeKind,
  severity: Severity,
  message: string,
  before: Finding["before"] = null,
  after: Finding["after"] = null,
): Finding {
  return { kind, severity, before, after, message };
}
