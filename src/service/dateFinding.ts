import type { ProjectFinding } from "../format/checkReport";
import { spellPath } from "../languages/names";
import { idOfToken, lastName } from "../model/ids";
import type { Language } from "../model/language";
import { absenceOf, datesOf, turnText, type Turn } from "../model/rules/lifetimes";
import { quote } from "../model/words/quote";
import { lifetimeOfNamed } from "../read/rules/lifetimeOf";

type Dated = Pick<ProjectFinding, "package" | "token" | "path" | "kind" | "message">;

const ABSENT: readonly Dated["kind"][] = ["removed", "unknown-input", "unknown-name"];

function turnOf({ package: name, token, path, kind }: Dated, version: string): Turn | undefined {
  if (kind === "deprecated")
    return datesOf(lifetimeOfNamed(name, token), path, version, true).deprecated;
  return ABSENT.includes(kind) ? absenceOf(lifetimeOfNamed(name, token), path, version) : undefined;
}

/** A finding's message, with the true release of what the target version lacks or deprecates. */
export function datedMessage(finding: Dated, version: string, language: Language): string {
  const turn = turnOf(finding, version);
  if (!turn) return finding.message;
  const { path, token, message } = finding;
  const subject = path === "" ? idOfToken(token) : spellPath(lastName(path), language);
  return `${message} ${quote(subject)} ${turnText(turn, version)}.`;
}
