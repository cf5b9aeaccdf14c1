import type { Member } from "./member";
import type { NamedType } from "./types";

/** Flags the resources whose Python `…Args` name is taken by an input type of their module. */
export function markInitArgs(members: readonly Member[], types: readonly NamedType[]): void {
  const taken = new Set(
    types.filter((type) => type.kind === "object" && type.input).map((type) => type.id),
  );
  for (const member of members) {
    if (member.kind === "resource" && taken.has(member.id)) member.initArgs = true;
  }
}
