import type { Difference } from "../../model/changes/change";
import type { Evidence } from "../../model/changes/comparison";
import type { DocsPart } from "../../model/changes/statements";
import type { Member } from "../../model/member";
import { joinExamples, type Prose, proseIn } from "../../model/prose";
import type { Field } from "../../model/types";
import { finding } from "./finding";

/** Collapses white space, counting the same characters as `digestText` does. */
const collapse = (text: string): string => text.replace(/[\0- ]+/g, " ").replace(/^ | $/g, "");

/** Text that is only wrapped anew is the same text. */
export function sameText(a = "", b = ""): boolean {
  return a === b || collapse(a) === collapse(b);
}

function sameProse(a: Prose | undefined, b: Prose | undefined, { knows }: Evidence): boolean {
  // An npm package and a wheel share no language, and so an edit cannot be told from a respelling.
  const [shared] = knows.languages;
  if (shared === undefined) return true;
  if (!sameText(a && proseIn(a, shared), b && proseIn(b, shared))) return false;
  // Another language's spelling of the same words arrives with a newer generator, and is no edit.
  return knows.languages.every((language) => {
    const [was, is] = [a?.textIn?.[language], b?.textIn?.[language]];
    return was === undefined || is === undefined || sameText(was, is);
  });
}

function docsChange(parts: DocsPart[]): Difference[] {
  return parts.length === 0 ? [] : [finding("docs", { what: "docsChanged", parts })];
}

type Documented = Pick<Field, "description" | "deprecated">;

function changedParts(before: Documented, after: Documented, evidence: Evidence): DocsPart[] {
  const parts: DocsPart[] = sameProse(before.description, after.description, evidence)
    ? []
    : ["description"];
  const stillDeprecated = before.deprecated !== undefined && after.deprecated !== undefined;
  if (
    stillDeprecated &&
    !evidence.onlyTypeScript &&
    !sameText(before.deprecated, after.deprecated)
  ) {
    parts.push("deprecation message");
  }
  return parts;
}

/** These markers are taken out of the description, so its text does not show their change. */
const MARKERS = [
  ["beta", "Beta marker"],
  ["immutable", "Immutable marker"],
  ["inputOnly", "Input only marker"],
] as const;

export function compareFieldDocs(before: Field, after: Field, evidence: Evidence): Difference[] {
  const parts = changedParts(before, after, evidence);
  for (const [fact, name] of MARKERS) {
    if (before.facts?.[fact] !== after.facts?.[fact]) parts.push(name);
  }
  return docsChange(parts);
}

export function compareMemberDocs(before: Member, after: Member, evidence: Evidence): Difference[] {
  const differ = (a: Prose | undefined, b: Prose | undefined): boolean =>
    (evidence.sameOrigin || (!!a?.text && !!b?.text)) && !sameProse(a, b, evidence);
  const parts = changedParts(before, after, evidence);
  if (differ(joinExamples(before.examples), joinExamples(after.examples))) parts.push("examples");
  if (differ(before.importDocs, after.importDocs)) parts.push("import docs");
  return docsChange(parts);
}

export function compareDeprecation(before: Documented, after: Documented): Difference[] {
  const [was, is] = [before.deprecated, after.deprecated];
  if (was === undefined && is !== undefined) {
    return [finding("risky", { what: "deprecated", reason: is }, null, is)];
  }
  return was !== undefined && is === undefined
    ? [finding("safe", { what: "undeprecated" }, was)]
    : [];
}
