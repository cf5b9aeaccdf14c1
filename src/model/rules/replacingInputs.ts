import { rootNodes, walkNodes, type FieldNode } from "../fieldTree";
import type { Member } from "../member";
import { replacementOf, type Evidence } from "./nodeFacts";
import type { Knowledge } from "../package";
import { plural } from "../words/text";
import type { TypeTable } from "../types";

/** Some resources have a million paths. */
const MAX_VISITS = 20_000;

export interface ReplacingInputs {
  /** By their evidence, and shallowest first. */
  byEvidence: Map<Evidence, FieldNode[]>;
  /** Sentences that say why the list may not be whole. */
  caveats: string[];
}

/** The inputs whose change replaces a resource. */
export function replacingInputs(
  member: Member,
  types: TypeTable,
  knows: Knowledge,
): ReplacingInputs {
  const found: Record<Evidence, FieldNode[]> = { provider: [], schema: [], docs: [] };
  let [visits, unknown] = [0, 0];
  for (const node of walkNodes(rootNodes(member, "input"), types)) {
    if (++visits > MAX_VISITS) break;
    const replacement = replacementOf(node, member.kind, knows);
    if (replacement?.answer === "yes" || replacement?.answer === "conditional")
      found[replacement.from].push(node);
    if (replacement?.answer === "unknown") unknown++;
  }
  const groups = Object.entries(found) as [Evidence, FieldNode[]][];
  const byEvidence = new Map(
    groups
      .filter(([, nodes]) => nodes.length > 0)
      .map(([from, nodes]) => [from, nodes.toSorted((a, b) => a.depth - b.depth)]),
  );
  const isCutOff = visits > MAX_VISITS;
  const caveats = [
    byEvidence.size === 0 && unknown === 0 && !isCutOff && "No input declares it.",
    unknown > 0 && `Unknown for ${plural(unknown, byEvidence.size > 0 ? "other input" : "input")}.`,
    isCutOff && "It has too many inputs to look at them all.",
    member.hasCustomDiff && "The provider has code that may replace it for other reasons too.",
  ];
  return { byEvidence, caveats: caveats.filter((text) => typeof text === "string") };
}
