import { use, useMemo, type ReactNode } from "react";
import type { FieldDiff } from "../../../../../compare/pair/diffGraph";
import type { TypeTextContext } from "../../../../../languages/typeText";
import type { ChangeSide } from "../../../../../model/changes/change";
import type { Member } from "../../../../../model/member";
import type { VersionPair } from "../../../../data/compareQuery";
import { useLanguage } from "../../../../shared/language";
import { comparePlace, pageKindOf, stringifyParams } from "../../../../shared/navigation/places";
import { useUrlState } from "../../../../shared/navigation/useUrlState";
import { NO_PATHS, ProjectPaths } from "../../../../shared/fields/projectPaths";
import { oneSided } from "./alignTrees";
import { markFindings } from "./markFindings";
import { SideBySide } from "./SideBySide";
import type { LineView } from "./TreeLine";
import { rootsOf, type MemberPair, type MemberVersion } from "../useMemberPair";

export const SIDE_NAMES: Record<ChangeSide, string> = {
  input: "Inputs",
  output: "Outputs",
  config: "Config",
};

function diffsOn(side: ChangeSide, { diff, before, after }: MemberPair): FieldDiff[] {
  const compared = diff?.sides.find((entry) => entry.side === side);
  if (compared || (before.member && after.member)) return compared?.fields.fields ?? [];
  const { inputs = [], outputs = [], config = [] } = before.member ?? after.member ?? {};
  return oneSided(
    { input: inputs, output: outputs, config }[side],
    before.member ? "before" : "after",
  );
}

function fateOf({ before, after }: MemberPair, { kind }: Member): string | undefined {
  if (before.member && after.member) return undefined;
  return before.member
    ? `Every field goes with the ${kind}`
    : `Every field is new with the ${kind}`;
}

interface SideTreesProps {
  pair: VersionPair;
  memberPair: MemberPair;
  member: Member;
  side: ChangeSide;
  heads: ReactNode;
}

/** A member's inputs, outputs or config, old beside new. */
export function SideTrees({ pair, memberPair, member, side, heads }: SideTreesProps): ReactNode {
  const language = useLanguage();
  const [{ field, ...params }] = useUrlState();
  // As text, which stays the same while the selected field changes.
  const kept = stringifyParams({ ...params, side });
  const [name, from, to] = [pair.pkg.name, pair.from.version, pair.to.version];
  const setPaths = use(ProjectPaths)(member.id);
  const projectPaths = side === "output" ? NO_PATHS : setPaths;
  const roots = useMemo(
    () =>
      markFindings(
        diffsOn(side, memberPair),
        memberPair.changes.filter((change) => change.side === side),
      ),
    [side, memberPair],
  );
  // The same from one selected field to the next, so that a step redraws two rows and not all.
  const view = useMemo((): LineView => {
    const contextOf = ({ info, types }: MemberVersion): TypeTextContext => ({
      types,
      language,
      side: side === "output" ? side : "input",
      sdk: info.sdk,
      knowsIntegers: info.knows.integers,
      inFunction: member.kind === "function",
    });
    const target = { id: member.id, kind: pageKindOf(member) };
    return {
      contexts: { before: contextOf(memberPair.before), after: contextOf(memberPair.after) },
      versions: memberPair,
      roots: { before: rootsOf(memberPair.before, side), after: rootsOf(memberPair.after, side) },
      proseLanguages: memberPair.comparison.evidence.knows.languages,
      projectPaths,
      placeOf: ({ path }) =>
        comparePlace(name, from, to, target, {
          field: path,
          ...Object.fromEntries(new URLSearchParams(kept)),
        }),
    };
  }, [name, from, to, memberPair, member, side, language, kept, projectPaths]);
  return (
    <SideBySide
      label={`${SIDE_NAMES[side]}, old and new`}
      member={member.id}
      roots={roots}
      view={view}
      fate={fateOf(memberPair, member)}
      heads={heads}
    />
  );
}
