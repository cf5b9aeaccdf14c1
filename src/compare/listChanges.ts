import type { Change } from "../model/change";
import type { MemberDiff } from "./diffMember";
import { placeFindings, type PlacedFinding } from "./placeFindings";
import { quoteList } from "./quote";

const keyOf = ({ path, found }: PlacedFinding): string => `${found.kind} ${path}`;

/** A member's changes and its methods', each at its path. */
export function listChanges(diff: MemberDiff, owner: MemberDiff = diff): Change[] {
  const own = diff.before ?? diff.after;
  const member = owner.before ?? owner.after;
  if (!own || !member) return [];
  // Spelt out, since spreading tens of thousands of objects takes longer than comparing.
  const changeOn = (side: Change["side"], placed: PlacedFinding): Change => {
    const { found, options } = placed;
    return {
      token: own.token,
      newToken: diff.after?.token === own.token ? undefined : diff.after?.token,
      member: member.id,
      newMember: owner.after?.id === member.id ? undefined : owner.after?.id,
      memberKind: member.kind === "resource" ? "resource" : "function",
      module: member.module,
      method: diff === owner ? undefined : own.name,
      side,
      path: placed.path,
      newPath: placed.newPath,
      holders: placed.holders,
      places: placed.places,
      recursive: placed.recursive,
      kind: found.kind,
      severity: found.severity,
      before: found.before,
      after: found.after,
      message:
        options.length === 0 ? found.message : `${found.message} (in ${quoteList(options.sort())})`,
      likely: found.likely,
      values: found.values,
      nesting: found.nesting,
      inOptions: options.length > 0 || undefined,
    };
  };

  const changes = diff.findings.map((found) => changeOn(null, { found, path: "", options: [] }));
  let inputs: PlacedFinding[] = [];
  for (const { side, fields } of diff.sides) {
    let placed = placeFindings(fields);
    if (side === "input") inputs = placed;
    if (side === "config") {
      // Most settings are also inputs of the provider, and are told there.
      const told = new Set(inputs.map(keyOf));
      placed = placed.filter((each) => !told.has(keyOf(each)));
    }
    for (const each of placed) changes.push(changeOn(side, each));
  }
  return changes.concat(diff.methods.flatMap((method) => listChanges(method, owner)));
}
