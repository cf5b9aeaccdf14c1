import type { Finding, Severity } from "../../model/changes/change";
import { kindOfStatement, type Statement } from "../../model/changes/statements";

export function finding(
  severity: Severity,
  says: Statement,
  before: Finding["before"] = null,
  after: Finding["after"] = null,
): Finding {
  return { kind: kindOfStatement(says), severity, before, after, says };
}
