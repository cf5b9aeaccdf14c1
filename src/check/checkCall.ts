import type { ChangeKind } from "../model/changes/change";
import { programInputs, type ProgramInputs } from "../program/programInputs";
import type { Use } from "../program/reading";
import { type About, type Checking, type Diagnostic, type Finding, isFinding } from "./Diagnostic";
import type { MemberUpgrade } from "./Upgrade";
import { type Hit, inputChanges } from "./inputChanges";
import { askRules } from "./rules";

/** What there is to say of one call. */
export interface CheckedCall {
  use: Use;
  subject: MemberUpgrade;
  diagnostics: Diagnostic[];
  /** The inputs that it sets. */
  paths: string[];
}

/** The changes that already say what a refusal would. */
const TOLD_BY: Partial<Record<About["kind"], ChangeKind[]>> = {
  "output-only": ["became-output-only", "removed"],
  "unknown-input": ["removed", "renamed"],
  conflict: ["dependencies-changed"],
  "unmet-group": ["dependencies-changed"],
  "value-not-allowed": ["values-changed", "limits-changed"],
  deprecated: ["deprecated"],
};

function isTold(
  { about: { kind }, paths, span, severity }: Finding,
  hits: readonly Hit[],
): boolean {
  if (!paths) return false;
  return hits.some(({ change, path, at, isCertain }) => {
    if (!isCertain) return false;
    // The keys of a block that changed its shape are no further faults.
    if (kind === "unknown-input" && change.kind === "type-changed")
      return paths[0]?.startsWith(`${path}.`);
    const isSamePlace = at === span || paths.includes(change.newPath ?? path);
    return (
      isSamePlace &&
      TOLD_BY[kind]?.includes(change.kind) &&
      (change.severity === "breaking" || severity === "risky")
    );
  });
}

const NOTHING: ProgramInputs = { blocks: [], settings: [] };

export function checkCall(checking: Checking, subject: MemberUpgrade, use: Use): CheckedCall {
  const { before, after } = checking.upgrade;
  const takesInputs = use.form !== "lookup" && !subject.isHandWritten;
  const next =
    takesInputs && subject.after ? programInputs(use, subject.after, after.types) : NOTHING;
  const old =
    !takesInputs || !subject.before || before === after
      ? next
      : programInputs(use, subject.before, before.types);
  const site = { ...checking, use, subject, old, next };
  const hits = subject.before ? inputChanges(site) : [];
  const diagnostics = askRules("call", { ...site, hits }).filter(
    (one) => !isFinding(one) || !isTold(one, hits),
  );
  const paths = [...old.settings, ...next.settings]
    .map(({ path }) => path)
    .filter((path) => path !== "");
  return { use, subject, diagnostics, paths };
}
