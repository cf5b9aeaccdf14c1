import type { Finding } from "../../model/change";
import type { Member } from "../../model/member";
import { joinExamples, proseIn, type Prose } from "../../model/prose";
import type { Field } from "../../model/types";
import type { Evidence } from "../pair/evidence";
import { finding, quote } from "./finding";

/** White space is what a shape's digest takes for it. */
const collapse = (text: string): string => text.replace(/[\0- ]+/g, " ").replace(/^ | $/g, "");

/** Text that is only wrapped anew is the same text. */
export function sameText(a = "", b = ""): boolean {
  return a === b || collapse(a) === collapse(b);
}

function sameProse(a: Prose | undefined, b: Prose | undefined, { knows }: Evidence): boolean {
  if (!sameText(a?.text, b?.text)) return false;
  // Python's spelling of the same words arrives with a newer generator, and is no edit.
  if (!knows.python || a?.python === undefined || b?.python === undefined) return true;
  return sameText(proseIn(a, "python"), proseIn(b, "python"));
}

function docsChange(parts: string[]): Finding[] {
  if (parts.length === 0) return [];
  const list = parts.join(", ").replace(/, (?!.*,)/, " and ");
  return [finding("docs-changed", "docs", `The ${list} changed`)];
}

type Documented = Pick<Field, "description" | "deprecated">;

function changedParts(before: Documented, after: Documented, evidence: Evidence): string[] {
  const parts = sameProse(before.description, after.description, evidence) ? [] : ["description"];
  const stillDeprecated = before.deprecated !== undefined && after.deprecated !== undefined;
  if (stillDeprecated && !sameText(before.deprecated, after.deprecated)) {
    parts.push("deprecation message");
  }
  return parts;
}

/** These are taken out of the description, so its text does not show their change. */
const MARKERS = [
  ["beta", "Beta marker"],
  ["immutable", "Immutable marker"],
  ["inputOnly", "Input only marker"],
] as const;

export function compareFieldDocs(before: Field, after: Field, evidence: Evidence): Finding[] {
  const parts = changedParts(before, after, evidence);
  for (const [fact, name] of MARKERS) {
    if (before.facts?.[fact] !== after.facts?.[fact]) parts.push(name);
  }
  return docsChange(parts);
}

export function compareMemberDocs(before: Member, after: Member, evidence: Evidence): Finding[] {
  const differ = (a: Prose | undefined, b: Prose | undefined): boolean =>
    (evidence.sameOrigin || (!!a?.text && !!b?.text)) && !sameProse(a, b, evidence);
  const parts = changedParts(before, after, evidence);
  if (differ(joinExamples(before.examples), joinExamples(after.examples))) parts.push("examples");
  if (differ(before.importDocs, after.importDocs)) parts.push("import docs");
  return docsChange(parts);
}

export function compareDeprecation(before: Documented, after: Documented): Finding[] {
  if (before.deprecated === undefined && after.deprecated !== undefined) {
    const message = after.deprecated.trim()
      ? `Deprecated: ${quote(after.deprecated)}`
      : "Deprecated";
    return [finding("deprecated", "risky", message, null, after.deprecated)];
  }
  if (before.deprecated !== undefined && after.deprecated === undefined) {
    return [finding("undeprecated", "safe", "No longer deprecated", before.deprecated)];
  }
  return [];
}

/** The old deprecation message usually says what to use instead. */
export function deprecationHint({ deprecated }: Documented): string {
  if (deprecated === undefined) return "";
  return deprecated.trim() ? `; it was deprecated: ${quote(deprecated)}` : "; it was deprecated";
}
