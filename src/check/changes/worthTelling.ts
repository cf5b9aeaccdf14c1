import { looseForm } from "../../compare/aspects/compareValues";
import type { Change } from "../../model/changes/change";
import { lastName } from "../../model/ids";
import type { Field, Scalar } from "../../model/types";

// A comparison lists whatever differs. A line of a program is told only what its owner should act on.

/** A flag or text that is left out has this value anyway. */
const isBlank = (value: Scalar): boolean => ["false", ""].includes(looseForm(value));

/** Whether a default makes `pulumi destroy` fail, or leave the resource behind. */
function blocksDeletion(path: string, value: Scalar | undefined): boolean {
  if (value === undefined || !/^delet(e|ion)(Protection|Policy)/.test(lastName(path))) return false;
  return !/^(false|disabled?|delete|default|none)$/.test(looseForm(value));
}

/** `input` gives the field in the target. */
function matters({ says, path, guide }: Change, input: () => Field | undefined): boolean {
  const isInGuide = guide !== undefined;
  switch (says.what) {
    case "addedWithDefault": {
      if (isBlank(says.value)) return false;
      if (isInGuide || blocksDeletion(path, says.value)) return true;
      // A provider gives a new input the default that keeps its old behaviour. But one that the SDK
      // sends shows in a preview, and one that the provider fills in may force a replacement.
      return (input()?.default ?? (says.replaces && input()?.rules?.default)) !== undefined;
    }
    case "addedProtection":
      return (
        isInGuide || blocksDeletion(path, (input()?.rules?.lastKnown ?? input()?.rules)?.default)
      );
    case "defaultAdded":
      return !isBlank(says.value);
    case "defaultRemoved":
      return !isBlank(says.value) && (says.isDeclared || isInGuide);
    case "documentedValuesChanged":
      // Docs are often cut short, so a value that they drop may well be accepted.
      return isInGuide;
    case "enumMembersRenamed":
      // No value is affected, and a line that has an old name gets a finding of its own.
      return false;
    default:
      return true;
  }
}

/** Whether a change says what a guide's note on the same field is about. */
function explains(change: Change, note: Change): boolean {
  if (note.says.what !== "guideNote" || note.path === "") return false;
  if (change.side !== note.side || change.path !== note.path) return false;
  const isOfDefault = change.kind === "default-changed" || change.kind === "added";
  if (note.says.concerns === "default") return isOfDefault;
  return !isOfDefault && change.kind !== "guide-note" && change.kind !== "deprecated";
}

/**
 * Filters one member's changes. A guide's note that a change explains becomes that change's link.
 */
export function worthTelling(
  changes: readonly Change[],
  inputOf: (change: Change) => Field | undefined,
): Change[] {
  const serious = changes.filter(({ severity }) => severity !== "safe");
  const notes = serious.filter(({ kind }) => kind === "guide-note");
  return serious
    .filter((one) => !notes.includes(one) || !serious.some((change) => explains(change, one)))
    .map((change) => {
      const note = notes.find((one) => explains(change, one));
      return note ? { ...change, guide: change.guide ?? note.guide } : change;
    })
    .filter((change) => matters(change, () => inputOf(change)));
}
