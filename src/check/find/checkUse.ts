import type { RuleKind } from "../../format/checkReport";
import { spellPath } from "../../languages/names";
import type { Change, ChangeKind } from "../../model/changes/change";
import { quote } from "../../model/words/quote";
import { programInputs, type ProgramInputs } from "../../program/programInputs";
import type { Position, Use } from "../../program/reading";
import type { Findings } from "../Findings";
import type { MemberUpgrade } from "../Upgrade";
import { placeText } from "../wording";
import { changesBeneath, inputChanges, type Hit } from "./inputChanges";
import { refusals, type Refusal } from "./refusals";

/** A block, or a value, of which the code does not show enough. */
export interface Gap {
  at: Position;
  path: string;
  changes: Change[];
  isValue?: true;
}

/** What there is to say of one call's inputs. */
export interface UseCheck {
  use: Use;
  subject: MemberUpgrade;
  hits: Hit[];
  refused: Refusal[];
  gaps: Gap[];
  /** The inputs that it sets. */
  paths: string[];
}

/** The changes that already say what a refusal would. */
const TOLD_BY: Record<RuleKind, ChangeKind[]> = {
  "output-only": ["became-output-only", "removed"],
  "unknown-input": ["removed", "renamed"],
  conflict: ["dependencies-changed"],
  "unmet-group": ["dependencies-changed"],
  "value-not-allowed": ["values-changed", "limits-changed"],
  deprecated: ["deprecated"],
};

function isTold({ kind, paths, at, isRefused }: Refusal, hits: readonly Hit[]): boolean {
  return hits.some(({ change, path, at: place }) => {
    // The keys of a block that changed its shape are no further faults.
    if (kind === "unknown-input" && change.kind === "type-changed")
      return paths[0]?.startsWith(`${path}.`);
    const isSamePlace = place === at || paths.includes(change.newPath ?? path);
    return (
      isSamePlace &&
      TOLD_BY[kind].includes(change.kind) &&
      (change.severity === "breaking" || !isRefused)
    );
  });
}

const NOTHING: ProgramInputs = { blocks: [], settings: [] };

export function checkUse(findings: Findings, subject: MemberUpgrade, use: Use): UseCheck {
  const { before, after } = findings.upgrade;
  const takesInputs = use.form !== "lookup" && !subject.isHandWritten;
  const next =
    takesInputs && subject.after ? programInputs(use, subject.after, after.types) : NOTHING;
  const old =
    !takesInputs || !subject.before || before === after
      ? next
      : programInputs(use, subject.before, before.types);
  const all = subject.before ? inputChanges(findings, subject, old, next) : [];
  const hits = all.filter(({ isCertain }) => isCertain);
  const refused = subject.after ? refusals(findings, subject.after, next, use) : [];

  const open = (subject.after ? old.settings : []).filter(({ isOpen }) => isOpen);
  const gaps = open.map(({ at, path }): Gap => {
    const block = old.blocks.find((one) => one.path === path && one.object.openAt === at);
    return { at, path, changes: changesBeneath(subject, path, block) };
  });
  for (const { at, path, change, isCertain } of all)
    if (!isCertain) gaps.push({ at, path, changes: [change], isValue: true });
  const paths = [...old.settings, ...next.settings]
    .map(({ path }) => path)
    .filter((path) => path !== "");
  return { use, subject, hits, refused: refused.filter((one) => !isTold(one, hits)), gaps, paths };
}

export function tellUse(findings: Findings, { subject, hits, refused, gaps }: UseCheck): void {
  const { language, upgrade } = findings;
  const { member, owner, after = member } = subject;
  for (const { at, change, path } of hits) findings.addChange(at, subject, change, path);

  // Borrowed rules may have changed since.
  const asOf = upgrade.after.pkg.rules?.asOf;
  for (const {
    at,
    kind,
    paths: [path = ""],
    sentence,
    isRefused,
  } of refused) {
    const isOfSeveral = kind === "conflict" || kind === "unmet-group";
    const isBorrowed = asOf !== undefined && (isOfSeveral || kind === "value-not-allowed");
    const place = placeText(after, isOfSeveral ? null : "input", path, language);
    findings.add(at, {
      token: after.token,
      member: owner,
      side: "input",
      path,
      kind,
      severity: isRefused && !isBorrowed ? "breaking" : "risky",
      message: `${place}: ${sentence}${isBorrowed ? ` That is the rule as of ${asOf}.` : ""}`,
      isChange: false,
    });
  }

  for (const { at, path, changes, isValue } of gaps) {
    const name = placeText(member, null, "", language);
    const input = quote(spellPath(path, language));
    const reason = isValue
      ? `Whether a change applies to ${input} of ${name} turns on a value that the code does not show.`
      : `The code does not show all of ${path === "" ? "the inputs" : input} of ${name}.`;
    findings.addUnread(at, reason, subject, changes);
  }
}
