import { useEffect, type ReactNode } from "react";
import { summaryOf } from "../../../../compare/report/outlineReport";
import { toRows } from "../../../../compare/report/rows";
import { spellId } from "../../../../languages/names";
import { resolvePath } from "../../../../languages/spellings";
import { countSeverities, type ChangeSide } from "../../../../model/changes/change";
import type { VersionPair } from "../../../data/compareQuery";
import { Deferred } from "../../../shared/loading/Deferred";
import { KindMark } from "../../../shared/KindMark";
import { useLanguage } from "../../../shared/language";
import { useStackDrop, StackProblem, LostStackNotice } from "../../../shared/loadedStack";
import { AppLink } from "../../../shared/navigation/AppLink";
import {
  comparePlace,
  memberPlace,
  pageKindOf,
  type Params,
  type Place,
} from "../../../shared/navigation/places";
import { Tabs } from "../../../shared/navigation/Tabs";
import { useUrlState } from "../../../shared/navigation/useUrlState";
import { Breakable, Page } from "../../../ui/layout";
import { Message } from "../../../ui/messages";
import { resumeNextPage } from "../../../ui/returning";
import { carriedIn } from "../filters";
import { VersionPicker } from "../VersionPicker";
import { Declarations } from "./Declarations";
import { MemberNotes } from "./MemberNotes";
import { Neighbours } from "./Neighbours";
import { SIDE_NAMES, SideTrees } from "./tree/SideTrees";
import { rootsOf, useMemberPair, type MemberPair, type MemberVersion } from "./useMemberPair";

const CHANGE_SIDES = ["input", "output", "config"] as const;

interface LinkedField {
  side: ChangeSide;
  /** In the schema's spelling. */
  path: string;
}

/** The field that a link names in any spelling, on the side that it names or else the first that has it. */
function linkedField(
  { side, field }: Params,
  { before, after }: MemberPair,
): LinkedField | undefined {
  if (!field) return undefined;
  const sides = CHANGE_SIDES.filter((each) => side === undefined || each === side);
  for (const each of sides) {
    for (const version of [before, after]) {
      const { node, isExact } = resolvePath(rootsOf(version, each), field, version.types);
      if (node && isExact) return { side: each, path: node.path };
    }
  }
  return undefined;
}

/** The side with the worst changes, and the inputs where they tie. */
function sideWithChanges({ changes }: MemberPair): ChangeSide {
  const worst = changes.filter((change) => change.side !== null && change.method === undefined);
  const first = worst.find(
    (change) => change.side === "input" && change.severity === worst[0]?.severity,
  );
  return (first ?? worst[0])?.side ?? "input";
}

function ColumnHead({ version, params }: { version: MemberVersion; params: Params }): ReactNode {
  const { info, member } = version;
  const at = { pkg: info, versionInUrl: info.version };
  return (
    <div className="flex h-8 min-w-0 items-center gap-2 px-3 text-sm md:first:border-r">
      <span className="font-semibold">{info.version}</span>
      {member ? (
        <AppLink
          to={memberPlace(at, { id: member.id, kind: pageKindOf(member) }, params)}
          aria-label={`${member.id} in ${info.version}`}
          className="link truncate text-xs"
        >
          {member.id}
        </AppLink>
      ) : (
        <span className="truncate text-xs text-muted">
          {version.isHandWritten ? "Hand-written, and not read" : "Not in this version"}
        </span>
      )}
    </div>
  );
}

export function MemberComparisonPage({ pair, id }: { pair: VersionPair; id: string }): ReactNode {
  const { pkg, from, to } = pair;
  const language = useLanguage();
  const [params, update] = useUrlState();
  useStackDrop();
  const memberPair = useMemberPair(pair, id);
  const { changes, before, after } = memberPair;
  const linked = linkedField(params, memberPair);
  const side =
    CHANGE_SIDES.find((each) => each === params.side) ??
    linked?.side ??
    sideWithChanges(memberPair);
  const respelled = linked?.path === params.field ? undefined : linked?.path;
  useEffect(() => {
    if (respelled !== undefined) update({ field: respelled }, { replace: true });
  }, [respelled, update]);
  const member = before.member ?? after.member;
  const overview = comparePlace(pkg.name, from.version, to.version, undefined, carriedIn(params));
  if (!member) {
    const back = (
      <AppLink to={overview} className="control control-primary">
        See all changes
      </AppLink>
    );
    if (before.isHandWritten || after.isHandWritten) {
      const having = [before, after].filter(({ isHandWritten }) => isHandWritten);
      return (
        <Message title={`${id} is hand-written code`} actions={back}>
          It is in the SDK of {having.map(({ info }) => info.version).join(" and ")}, but its fields
          are not read, and so not compared.
        </Message>
      );
    }
    return (
      <Message title={`Neither version has ${id}`} actions={back}>
        It is not in {pkg.name} {from.version}, nor in {to.version}.
      </Message>
    );
  }

  const target = { id: member.id, kind: pageKindOf(member) };
  const placeWith = (more: Params): Place =>
    comparePlace(pkg.name, from.version, to.version, target, { ...params, ...more });
  const onSide = (each: ChangeSide): number =>
    new Set(
      changes.filter((change) => change.side === each && !change.method).map(({ path }) => path),
    ).size;
  const showsDeclarations = params.tab === "declarations";
  const sideTabs = CHANGE_SIDES.filter(
    (each) => each !== "config" || each === side || onSide(each) > 0,
  ).map((each) => ({
    label: SIDE_NAMES[each],
    count: before.member && after.member && onSide(each),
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
        <AppLink to={overview} onClick={resumeNextPage} className="link text-sm">
          All changes in {pkg.name}
        </AppLink>
        <Deferred>
          <Neighbours pair={pair} own={changes[0]} />
        </Deferred>
      </div>
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
        <h1 className="flex min-w-0 items-center gap-2 text-lg font-semibold wrap-anywhere">
          <KindMark kind={target.kind} />
          <span className="min-w-0">
            <Breakable>{spellId(member.id, language, member.token)}</Breakable>
          </span>
        </h1>
        <VersionPicker
          pair={pair}
          placeOf={(a, b) => comparePlace(pkg.name, a, b, target, params)}
        />
        <p className="text-sm text-muted md:ml-auto">
          {summaryOf(countSeverities(toRows(changes)))}
        </p>
      </div>
      <StackProblem />
      <LostStackNotice />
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
        <Declarations before={before} after={after} heads={heads} />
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
