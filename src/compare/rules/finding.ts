import type { Finding, Severity } from "../../model/change";
import { kindOfStatement, type Statement } from "../../model/statements";

export function finding(
  severity: Severity,
  says: Statement,
  before: Finding["before"] = null,
  after: Finding["after"] = null,
): Finding {
  return { kind: kindOfStatement(says), severity, before, after, says };
}
