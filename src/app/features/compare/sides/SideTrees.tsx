import { useMemo, type ReactNode } from "react";
import type { FieldDiff } from "../../../../compare/pair/diffGraph";
import type { ChangeSide } from "../../../../model/change";
import type { Member } from "../../../../model/member";
import type { TypeTextContext } from "../../../../model/typeText";
import type { VersionPair } from "../../../data/compareQuery";
import { useLanguage } from "../../../shared/language";
import { comparePlace, type PageKind } from "../../../shared/navigation/places";
import { useUrlState } from "../../../shared/navigation/useUrlState";
import { oneSided } from "./alignTrees";
import { SideBySide } from "./SideBySide";
import type { LineView } from "./TreeLine";
import type { MemberPair, MemberVersion } from "./useMemberPair";

export const SIDE_NAMES: Record<ChangeSide, string> = {
  input: "Inputs",
  output: "Outputs",
  config: "Config",
};

export const kindOf = ({ kind }: Member): PageKind =>
  kind === "resource" ? "resource" : "function";

function rootsOn(side: ChangeSide, { diff, before, after }: MemberPair): FieldDiff[] {
  const compared = diff?.sides.find((entry) => entry.side === side);
  if (compared || (before.member && after.member)) return compared?.fields.fields ?? [];
  const { inputs = [], outputs = [], config = [] } = before.member ?? after.member ?? {};
  return oneSided(
    { input: inputs, output: outputs, config }[side],
    before.member ? "before" : "after",
  );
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
  const [{ show, unchanged, lang }] = useUrlState();
  const [name, from, to] = [pair.pkg.name, pair.from.version, pair.to.version];
  const roots = useMemo(() => rootsOn(side, memberPair), [side, memberPair]);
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
    const target = { id: member.id, kind: kindOf(member) };
    return {
      contexts: { before: contextOf(memberPair.before), after: contextOf(memberPair.after) },
      knowsPython: memberPair.comparison.evidence.knows.python,
      placeOf: ({ path }) =>
        comparePlace(name, from, to, target, { field: path, side, show, unchanged, lang }),
    };
  }, [name, from, to, memberPair, member, side, language, show, unchanged, lang]);
  return (
    <SideBySide
      label={`${SIDE_NAMES[side]}, old and new`}
      roots={roots}
      view={view}
      heads={heads}
    />
  );
}
