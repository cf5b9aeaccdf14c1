// Which changes might apply where the evaluator stopped following a program.

import { NAMING } from "../../languages/naming";
import { bySeverity, type Change, type ChangeKind } from "../../model/changes/change";
import { lastName } from "../../model/ids";
import { getOrMake, groupBy } from "../../model/plainData";
import { foldName, foldPath } from "../../model/words/nameForms";
import type { PassedKey } from "../../program/reading";
import type { Checking } from "../Diagnostic";
import type { Upgrade } from "../Upgrade";

/** A whole SDK has thousands of changes, of which the worst few decide the gate. */
const MAX_LISTED = 20;

const worst = (changes: readonly Change[]): Change[] =>
  changes.toSorted(bySeverity).slice(0, MAX_LISTED);

/** The changes that a call with any arguments might meet. */
export const bearsOnCallers = ({ side, severity, kind }: Change): boolean =>
  side !== "output" && (severity === "breaking" || severity === "risky") && kind !== "not-compared";

/** The changes of every member in a module, or in the whole SDK where the name is empty. */
export function changesInModule(upgrade: Upgrade, name: string): Change[] {
  const meaning = name === "" ? { module: "" } : upgrade.before.meaningOf(name);
  if (!meaning || !("module" in meaning)) return [];
  const prefix = meaning.module === "" ? "" : `${meaning.module}.`;
  return worst(
    upgrade.changes.filter((change) => bearsOnCallers(change) && change.member.startsWith(prefix)),
  );
}

/** The kinds of change that affect an input that is set, and not one that is left out. */
const OF_SET_INPUTS: ChangeKind[] = [
  "removed",
  "renamed",
  "type-changed",
  "became-output-only",
  "values-changed",
];

const byLastName = new WeakMap<Upgrade, Map<string, Change[]>>();

/**
 * The changes of the inputs that a key may become, if a library passes it on. One plain word, such
 * as `name`, says too little, unless the callee or a key above it names the member too.
 */
export function changesOfKey(
  { upgrade, language }: Checking,
  callee: string,
  { path, madeBy }: PassedKey,
): Change[] {
  const index = getOrMake(byLastName, upgrade, () =>
    groupBy(
      upgrade.changes.filter(
        (change) =>
          bearsOnCallers(change) && change.side === "input" && OF_SET_INPUTS.includes(change.kind),
      ),
      (change) => foldName(lastName(change.path)),
    ),
  );
  const key = path.at(-1) ?? "";
  const written = `.${foldPath(path.join("."))}`;
  const hints = [callee, ...path.slice(0, -1)].map(foldName);
  const changes = (index.get(foldName(key)) ?? []).filter((change) => {
    const [name, member] = [lastName(change.path), lastName(change.member)];
    if (key !== name && key !== NAMING[language].spell(name)) return false;
    if (madeBy?.name === `${change.member}Args`) return change.path === name;
    if (madeBy) return foldPath(madeBy.name).startsWith(foldPath(change.member));
    if (!written.endsWith(`.${foldPath(change.path)}`)) return false;
    return /[A-Z.]/.test(change.path) || hints.some((hint) => hint.includes(foldName(member)));
  });
  return worst(changes);
}
