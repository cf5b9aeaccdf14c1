import { useMemo } from "react";
import { reaches } from "../../../compare/narrow/reaches";
import type { Change } from "../../../model/changes/change";
import { splitId } from "../../../model/ids";
import { useProjectUse } from "../../data/useProjectUse";

export type ChangeTest = (change: Change) => boolean;

/**
 * Whether a change bears on a member of which the project sets `paths`: it is to the member itself,
 * to one of those inputs, or to what leaving out their neighbour means. Any output may be read.
 */
export function bearsOn(change: Change, paths: ReadonlySet<string>): boolean {
  if (change.side === null) return true;
  if (change.side === "output") return change.severity === "breaking";
  if (paths.has(change.path)) return true;
  const parent = splitId(change.path).module;
  const isLeftOut = {
    isSet: false,
    scalars: [],
    items: 0,
    isSetAt: (path: string) => paths.has(path),
  };
  return (parent === "" || paths.has(parent)) && reaches(change, isLeftOut);
}

/** Under `serve DIR`, tells the changes that concern the project. Elsewhere it gives nothing. */
export function useConcernsProject(name: string): ChangeTest | undefined {
  const used = useProjectUse(name);
  return useMemo(
    () =>
      used &&
      ((change) => {
        const paths = used.get(change.member) ?? used.get(change.newMember ?? change.member);
        return paths !== undefined && bearsOn(change, paths);
      }),
    [used],
  );
}
