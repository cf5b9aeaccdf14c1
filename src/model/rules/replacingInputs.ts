import { rootNodes, walkNodes, type FieldNode } from "../fieldTree";
import type { Member } from "../member";
import { canReplace, replacementOf, type Evidence } from "./nodeFacts";
import { CUSTOM_DIFF_CAVEAT, TRIGGER_WORDS, triggerOf, type Trigger } from "./replacementWords";
import type { Knowledge } from "../package";
import { plural } from "../words/text";
import type { TypeTable } from "../types";

/** Bounds the walk, since some resources have a million paths. */
const MAX_VISITS = 20_000;

const EVIDENCE: Evidence[] = ["provider", "schema", "docs"];

export interface ReplacingInputs {
  /** By trigger and then by evidence, each with its shallowest inputs first. */
  groups: { trigger: Trigger; from: Evidence; nodes: FieldNode[] }[];
  /** Sentences that say why the list may not be whole. */
  caveats: string[];
}

/** The inputs whose change replaces a resource. */
export function replacingInputs(
  member: Member,
  types: TypeTable,
  knows: Knowledge,
): ReplacingInputs {
  const groups = (Object.keys(TRIGGER_WORDS) as Trigger[]).flatMap((trigger) =>
    EVIDENCE.map((from) => ({ trigger, from, nodes: [] as FieldNode[] })),
  );
  let [visits, unknown] = [0, 0];
  for (const node of walkNodes(rootNodes(member, "input"), types)) {
    if (++visits > MAX_VISITS) break;
    const replacement = replacementOf(node, member.kind, knows);
    if (replacement?.answer === "unknown") unknown++;
    else if (replacement && canReplace(replacement)) {
      const trigger = triggerOf(node, types, knows);
      groups
        .find((group) => group.trigger === trigger && group.from === replacement.from)
        ?.nodes.push(node);
    }
  }
  const found = groups.filter(({ nodes }) => nodes.length > 0);
  for (const { nodes } of found) nodes.sort((a, b) => a.depth - b.depth);
  const isCutOff = visits > MAX_VISITS;
  const caveats = [
    found.length === 0 && unknown === 0 && !isCutOff && "No input declares it.",
    unknown > 0 && `Unknown for ${plural(unknown, found.length > 0 ? "other input" : "input")}.`,
    isCutOff && "It has too many inputs to look at them all.",
    member.hasCustomDiff && CUSTOM_DIFF_CAVEAT,
  ];
  return { groups: found, caveats: caveats.filter((text) => typeof text === "string") };
}
