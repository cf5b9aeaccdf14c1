import { useSuspenseQuery } from "@tanstack/react-query";
import { ChevronLeft, ChevronRight } from "lucide-react";
import { lazy, useMemo, type ReactNode } from "react";
import type { FieldDiff } from "../../compare/diffGraph";
import { summaryOf } from "../../compare/outlineReport";
import { toRows } from "../../compare/toRows";
import { compareQuery, type VersionPair } from "../../data/compareQuery";
import { countSeverities, type Change, type ChangeSide } from "../../model/change";
import { nearestNode, rootNodes } from "../../model/fieldTree";
import type { Member } from "../../model/member";
import { SIDES } from "../../model/types";
import type { TypeTextContext } from "../../model/typeText";
import { AppLink } from "../../parts/AppLink";
import { KindMark } from "../../parts/KindMark";
import {
  comparePlace,
  memberPlace,
  type PageKind,
  type Params,
  type Place,
} from "../../parts/places";
import { Slot } from "../../parts/Slot";
import { Tabs } from "../../parts/Tabs";
import { useLanguage } from "../../parts/useLanguage";
import { useUrlState } from "../../parts/useUrlState";
import { Loading } from "../../ui/Loading";
import { Message } from "../../ui/Message";
import { Page } from "../../ui/Page";
import { oneSided } from "./alignTrees";
import { useLoadedStack } from "./loadedStack";
import { comparedMemberPlace } from "./MemberChanges";
import { MemberNotes } from "./MemberNotes";
import { SideBySide } from "./SideBySide";
import type { LineView } from "./TreeLine";
import { useMemberPair, type MemberPair, type MemberVersion } from "./useMemberPair";
import { VersionPicker } from "./VersionPicker";

const Declarations = lazy(async () => ({ default: (await import("./Declarations")).Declarations }));

const SIDE_NAMES: Record<ChangeSide, string> = {
  input: "Inputs",
  output: "Outputs",
  config: "Config",
};

const kindOf = ({ kind }: Member): PageKind => (kind === "resource" ? "resource" : "function");

/** The side that a link names, else the one that has its field, else the one with changes. */
function sideToShow({ side, field }: Params, { before, after, changes }: MemberPair): ChangeSide {
  if (side === "input" || side === "output" || side === "config") return side;
  const hasField = SIDES.find((each) =>
    [before, after].some(
      ({ member, types }) =>
        member && field && nearestNode(rootNodes(member, each), field, types)?.path === field,
    ),
  );
  const worst = changes.filter((change) => change.side !== null && change.method === undefined);
  const first = worst.find(
    (change) => change.side === "input" && change.severity === worst[0]?.severity,
  );
  return hasField ?? (first ?? worst[0])?.side ?? "input";
}

function rootsOn(side: ChangeSide, { diff, before, after }: MemberPair): FieldDiff[] {
  const compared = diff?.sides.find((entry) => entry.side === side);
  if (compared || (before.member && after.member)) return compared?.fields.fields ?? [];
  const { inputs = [], outputs = [], config = [] } = before.member ?? after.member ?? {};
  return oneSided(
    { input: inputs, output: outputs, config }[side],
    before.member ? "before" : "after",
  );
}

function ColumnHead({ version, params }: { version: MemberVersion; params: Params }): ReactNode {
  const { info, member } = version;
  const at = { pkg: info, versionInUrl: info.version };
  return (
    <div className="flex h-8 min-w-0 items-center gap-2 px-3 text-sm md:first:border-r">
      <span className="font-semibold">{info.version}</span>
      {member ? (
        <AppLink
          to={memberPlace(at, { id: member.id, kind: kindOf(member) }, params)}
          aria-label={`${member.id} in ${info.version}`}
          className="link truncate text-xs"
        >
          {member.id}
        </AppLink>
      ) : (
        <span className="truncate text-xs text-muted">Not in this version</span>
      )}
    </div>
  );
}

/** Steps through the members in the overview's order: those that break come first. */
function Neighbours({ pair, own }: { pair: VersionPair; own: Change | undefined }): ReactNode {
  const { changes } = useSuspenseQuery(compareQuery(pair, useLoadedStack())).data;
  const members = useMemo(() => {
    const firsts = new Map<string, Change>();
    for (const change of changes) if (!firsts.has(change.member)) firsts.set(change.member, change);
    return [...firsts.values()];
  }, [changes]);
  const at = members.findIndex(({ member }) => member === own?.member);
  if (at < 0) return null;
  const step = (label: string, to: Change | undefined, icon: ReactNode): ReactNode =>
    to && (
      <AppLink
        to={comparedMemberPlace(pair, to)}
        aria-label={`${label} changed member`}
        title={to.member}
        className="control w-7 px-0"
      >
        {icon}
      </AppLink>
    );
  return (
    <nav aria-label="Changed members" className="flex items-center gap-1.5 text-xs text-muted">
      Member {at + 1} of {members.length.toLocaleString("en-US")}
      {step("Previous", members[at - 1], <ChevronLeft size={14} />)}
      {step("Next", members[at + 1], <ChevronRight size={14} />)}
    </nav>
  );
}

interface SideTreesProps {
  pair: VersionPair;
  memberPair: MemberPair;
  member: Member;
  side: ChangeSide;
  heads: ReactNode;
}

function SideTrees({ pair, memberPair, member, side, heads }: SideTreesProps): ReactNode {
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

export function MemberComparisonPage({ pair, id }: { pair: VersionPair; id: string }): ReactNode {
  const { pkg, from, to } = pair;
  const language = useLanguage();
  const [params] = useUrlState();
  const memberPair = useMemberPair(pair, id);
  const { changes, before, after } = memberPair;
  const side = sideToShow(params, memberPair);
  const member = before.member ?? after.member;
  const overview = comparePlace(pkg.name, from.version, to.version);
  if (!member) {
    const back = (
      <AppLink to={overview} className="control control-primary">
        See all changes
      </AppLink>
    );
    return (
      <Message title={`Neither version has ${id}`} actions={back}>
        It is not in {pkg.name} {from.version}, nor in {to.version}.
      </Message>
    );
  }

  const target = { id: member.id, kind: kindOf(member) };
  const placeWith = (more: Params): Place =>
    comparePlace(pkg.name, from.version, to.version, target, { ...params, ...more });
  const onSide = (each: ChangeSide): number =>
    new Set(
      changes.filter((change) => change.side === each && !change.method).map(({ path }) => path),
    ).size;
  const showsDeclarations = params.tab === "declarations";
  const sideTabs = (["input", "output", "config"] as const)
    .filter((each) => each !== "config" || each === side || onSide(each) > 0)
    .map((each) => ({
      label: SIDE_NAMES[each],
      count: onSide(each),
      to: placeWith({ side: each, tab: undefined, field: undefined }),
      current: each === side && !showsDeclarations,
    }));
  const fieldParams = { field: params.field, side: side === "output" ? side : undefined };
  const heads = (
    <div className="grid grid-cols-2 rounded-t-lg border bg-panel">
      <ColumnHead version={before} params={fieldParams} />
      <ColumnHead version={after} params={fieldParams} />
    </div>
  );

  return (
    <Page title={`${member.id}: ${pkg.name} ${from.version} → ${to.version}`} wide>
      <div className="mb-1 flex min-h-7 items-center justify-between gap-3">
        <AppLink to={overview} className="link text-sm">
          All changes in {pkg.name}
        </AppLink>
        <Slot>
          <Neighbours pair={pair} own={changes[0]} />
        </Slot>
      </div>
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
        <h1 className="flex min-w-0 items-center gap-2 text-lg font-semibold wrap-anywhere">
          <KindMark kind={target.kind} />
          {member.id}
        </h1>
        <VersionPicker
          pair={pair}
          placeOf={(a, b) => comparePlace(pkg.name, a, b, target, params)}
        />
        <p className="text-sm text-muted md:ml-auto">
          {summaryOf(countSeverities(toRows(changes)))}
        </p>
      </div>
      <MemberNotes key={`notes ${member.id}`} pair={memberPair} language={language} />
      <Tabs
        label="Views"
        className="mt-2"
        tabs={[
          ...sideTabs,
          {
            label: "Declarations",
            to: placeWith({ tab: "declarations", field: undefined }),
            current: showsDeclarations,
          },
        ]}
      />
      {showsDeclarations ? (
        <Slot fallback={<Loading />}>
          <Declarations before={before} after={after} heads={heads} />
        </Slot>
      ) : (
        <SideTrees
          key={[member.id, side, from.version, to.version].join()}
          pair={pair}
          memberPair={memberPair}
          member={member}
          side={side}
          heads={heads}
        />
      )}
    </Page>
  );
}
