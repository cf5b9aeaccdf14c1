import { childNodes, rootNodes, walkNodes, type FieldNode } from "../fieldTree";
import type { Member } from "../member";
import type { Knowledge } from "../package";
import { objectsIn } from "../typeGraph";
import type { Field, TypeTable } from "../types";
import { replacementOf, type Replacement } from "./nodeFacts";
import { isKnown, type ReplacesWhen } from "./rules";

/** The changes of an input that replace its resource. `presence` is adding or removing a block. */
export type Trigger = "always" | "presence" | ReplacesWhen;

export interface ReplacementWords {
  /** For a badge. */
  label: string;
  sentence: string;
  /** Above a list of such inputs. */
  heading: string;
}

export const TRIGGER_WORDS: Record<Trigger, ReplacementWords> = {
  always: { label: "replaces", sentence: "The resource is replaced.", heading: "Replaced by" },
  presence: {
    label: "replaces if added or removed",
    sentence: "Adding or removing it replaces the resource. Its fields have rules of their own.",
    heading: "By adding or removing",
  },
  decreased: {
    label: "replaces if decreased",
    sentence: "Decreasing it replaces the resource.",
    heading: "By decreasing",
  },
  increased: {
    label: "replaces if increased",
    sentence: "Increasing it replaces the resource.",
    heading: "By increasing",
  },
  removed: {
    label: "replaces if removed",
    sentence: "Removing it replaces the resource.",
    heading: "By removing",
  },
  sometimes: {
    label: "sometimes replaces",
    sentence: "Some changes of it replace the resource. A preview shows which.",
    heading: "Sometimes by",
  },
};

export const UNKNOWN_WORDS = {
  label: "replacement unknown",
  sentence: "Whether it replaces the resource is unknown.",
};

/** For a resource whose provider has code that could not be followed. */
export const CUSTOM_DIFF_CAVEAT =
  "The provider has code that may replace it for other reasons too.";

export const ALL_UNKNOWN_NOTE =
  "The provider's rules are not known here, so an unmarked input may still replace the resource.";

/** The most fields of a block that are searched for one that is updated in place. */
const MAX_VISITS = 500;

function allFieldsReplace(block: FieldNode, types: TypeTable, knows: Knowledge): boolean {
  let visits = 0;
  for (const node of walkNodes(childNodes(block, types), types)) {
    const answer = replacementOf(node, "resource", knows)?.answer ?? "yes";
    if (answer !== "yes" || ++visits > MAX_VISITS) return false;
  }
  return true;
}

/** A field's trigger by its own rule alone, for when the fields beneath it are not at hand. */
export function fieldTrigger(
  { type }: Field,
  replacement: Replacement,
  types: TypeTable,
): Trigger | undefined {
  if (replacement.answer === "conditional") return replacement.when;
  if (replacement.answer !== "yes") return undefined;
  const isBlock = objectsIn(type, types).length > 0;
  return isBlock && replacement.from === "provider" ? "presence" : "always";
}

/** The changes of an input that replace its resource. Undefined where none is known to. */
export function triggerOf(
  node: FieldNode,
  types: TypeTable,
  knows: Knowledge,
): Trigger | undefined {
  const replacement = replacementOf(node, "resource", knows);
  const input = node.input ?? node;
  const trigger = replacement && fieldTrigger(input.field, replacement, types);
  return trigger === "presence" && allFieldsReplace(input, types, knows) ? "always" : trigger;
}

/** Whether nothing but the docs tells what replaces a resource. That is said once, not on each row. */
export function lacksAllRules(member: Member, knows: Knowledge): boolean {
  const inputs = rootNodes(member, "input");
  return (
    !knows.replacement &&
    inputs.length > 0 &&
    !inputs.some(({ field }) => isKnown(field.rules, "replaces"))
  );
}

export interface ReplacementMark {
  label: string;
  sentence: string;
  isKnown: boolean;
}

export function markOf(trigger: Trigger | undefined): ReplacementMark | undefined {
  return trigger && { ...TRIGGER_WORDS[trigger], isKnown: true };
}

/** A row's replacement mark. An unmarked row declares no replacement, unless `lacksAllRules`. */
export function replacementMark(
  node: FieldNode,
  member: Member | undefined,
  types: TypeTable,
  knows: Knowledge,
): ReplacementMark | undefined {
  if (node.side !== "input" || (member && member.kind !== "resource")) return undefined;
  if (replacementOf(node, "resource", knows)?.answer !== "unknown") {
    return markOf(triggerOf(node, types, knows));
  }
  const isException = member && !member.role && !lacksAllRules(member, knows);
  return isException ? { ...UNKNOWN_WORDS, isKnown: false } : undefined;
}
