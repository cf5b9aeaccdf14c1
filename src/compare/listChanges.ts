import type { Change } from "../model/change";
import type { MemberDiff } from "./diffMember";
import { placeFindings, type PlacedFinding } from "./placeFindings";

const keyOf = ({ path, kind }: PlacedFinding): string => `${kind} ${path}`;

/** A member's changes and its methods', each at its path. */
export function listChanges(diff: MemberDiff, owner: MemberDiff = diff): Change[] {
  const own = diff.before ?? diff.after;
  const member = owner.before ?? owner.after;
  if (!own || !member) return [];
  const whose: Omit<Change, keyof PlacedFinding | "side"> = {
    token: own.token,
    member: member.id,
    memberKind: member.kind === "resource" ? "resource" : "function",
    module: member.module,
  };
  if (diff !== owner) whose.method = own.name;
  if (diff.after && diff.after.token !== own.token) whose.newToken = diff.after.token;
  if (owner.after && owner.after.id !== member.id) whose.newMember = owner.after.id;

  const changes: Change[] = diff.findings.map((found) => ({
    ...whose,
    side: null,
    path: "",
    ...found,
  }));
  let inputs: PlacedFinding[] = [];
  for (const { side, fields } of diff.sides) {
    let placed = placeFindings(fields);
    if (side === "input") inputs = placed;
    if (side === "config") {
      // Most settings are also inputs of the provider, and are told there.
      const told = new Set(inputs.map(keyOf));
      placed = placed.filter((found) => !told.has(keyOf(found)));
    }
    for (const found of placed) changes.push({ ...whose, side, ...found });
  }
  return changes.concat(diff.methods.flatMap((method) => listChanges(method, owner)));
}
