import type { Difference, Severity } from "../../model/changes/change";
import { kindOfStatement, type Statement } from "../../model/changes/statements";

export function finding(
  severity: Severity,
  says: Statement,
  before: Difference["before"] = null,
  after: Difference["after"] = null,
): Difference {
  return { kind: kindOfStatement(says), severity, before, after, says };
}
