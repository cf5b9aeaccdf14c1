import type { ChangeKind } from "../model/changes/change";
import { programInputs, type ProgramInputs } from "../program/programInputs";
import type { Use } from "../program/reading";
import {
  type About,
  type CallSite,
  type Checking,
  type Diagnostic,
  type Finding,
  isFinding,
} from "./Diagnostic";
import type { MemberUpgrade } from "./Upgrade";
import { inputChanges, isRewritten } from "./inputChanges";
import { setInputs } from "./places";
import { askRules } from "./rules";

/** The result of checking one call. */
export interface CheckedCall {
  use: Use;
  subject: MemberUpgrade;
  diagnostics: Diagnostic[];
  /** The inputs that the call sets. */
  paths: string[];
}

/** For each kind of refusal, the kinds of change that already report the same fault. */
const TOLD_BY: Partial<Record<About["kind"], ChangeKind[]>> = {
  "output-only": ["became-output-only", "removed"],
  "unknown-input": ["removed", "renamed"],
  "missing-input": ["added", "became-required", "renamed"],
  "wrong-shape": ["type-changed"],
  conflict: ["dependencies-changed"],
  "unmet-group": ["dependencies-changed"],
  "value-not-allowed": ["values-changed", "limits-changed"],
  deprecated: ["deprecated"],
};

function isTold({ about: { kind }, paths, span, severity }: Finding, site: CallSite): boolean {
  if (!paths) return false;
  return site.hits.some((hit) => {
    const { change, path, at, isCertain } = hit;
    if (!isCertain) return false;
    if (paths[0]?.startsWith(`${path}.`) && isRewritten(site, hit)) return true;
    // Every input that a block lacks is told at the same span.
    const isSamePlace =
      (at === span && kind !== "missing-input") || paths.includes(change.newPath ?? path);
    return (
      isSamePlace &&
      TOLD_BY[kind]?.includes(change.kind) &&
      (change.severity === "breaking" || severity === "risky")
    );
  });
}

/** The inputs that take an object or its JSON text, as a policy does. The provider gets text. */
function documentsIn(site: CallSite): string[] {
  return [...setInputs(site)].flatMap(({ field: { type }, place }) =>
    type.kind === "union" && type.options.some(({ kind }) => kind === "string")
      ? `${place.path}.`
      : [],
  );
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
  const whole = { ...site, hits: subject.before ? inputChanges(site) : [] };
  const isInDocument = ({ paths: [path = ""] = [] }: Finding): boolean =>
    checking.upgrade.isBridged && documentsIn(whole).some((above) => path.startsWith(above));
  const diagnostics = askRules("call", whole).filter(
    (one) => !isFinding(one) || !(isTold(one, whole) || isInDocument(one)),
  );
  const paths = [...old.settings, ...next.settings]
    .map(({ path }) => path)
    .filter((path) => path !== "");
  return { use, subject, diagnostics, paths };
}
