import { useMemo, type ReactNode } from "react";
import type { Manifest } from "../../../../format/manifest";
import type { VersionEntry } from "../../../../format/siteIndex";
import { memberName } from "../../../../languages/names";
import { groupBy } from "../../../../model/plainData";
import { plural } from "../../../../model/words/text";
import { useObject } from "../../../data/objects";
import type { ListedMember, Release } from "../../../data/release";
import { useLanguage } from "../../../shared/language";
import { AppLink } from "../../../shared/navigation/AppLink";
import {
  comparePlace,
  memberPlace,
  ROOT_MODULE,
  type Place,
} from "../../../shared/navigation/places";
import { Badge } from "../../../ui/Badge";
import { Breakable, Section } from "../../../ui/layout";
import { useRestoredState } from "../../../ui/returning";
import { memberNews } from "./memberNews";

const MODULES_AT_FIRST = 6;
const MEMBERS_AT_FIRST = 2;

/** Resources with short names, since a long name is mostly a part or a policy of one of them. */
function chiefOf(members: readonly ListedMember[]): ListedMember[] {
  return members
    .toSorted((a, b) => Number(!!a.kind) - Number(!!b.kind) || a.name.length - b.name.length)
    .slice(0, MEMBERS_AT_FIRST);
}

function countOf(members: readonly ListedMember[]): string {
  const functions = members.filter(({ kind }) => kind === "function").length;
  const counts = [
    members.length > functions && plural(members.length - functions, "resource"),
    functions > 0 && plural(functions, "function"),
  ];
  return counts.filter(Boolean).join(" and ");
}

interface NewsProps {
  title: string;
  members: ListedMember[];
  placeOf: (member: ListedMember) => Place;
  isNewModule?: (name: string) => boolean;
}

/** Members by module, the module with the most first. */
function News({ title, members, placeOf, isNewModule }: NewsProps): ReactNode {
  const language = useLanguage();
  const [showsAll, setShowsAll] = useRestoredState(title, false);
  if (members.length === 0) return null;
  const groups = [...groupBy(members, ({ module }) => module)].sort(
    (a, b) => b[1].length - a[1].length,
  );
  const isCut =
    !showsAll &&
    (groups.length > MODULES_AT_FIRST || groups.some(([, own]) => own.length > MEMBERS_AT_FIRST));
  const shown = isCut ? groups.slice(0, MODULES_AT_FIRST) : groups;
  return (
    <div>
      <h3 className="mb-1 flex justify-between gap-3 font-medium">
        {title}: {countOf(members)}
        {isCut && (
          <button
            type="button"
            className="link shrink-0 text-xs font-normal"
            onClick={() => setShowsAll(true)}
          >
            Show all
          </button>
        )}
      </h3>
      <dl className="divide-y border-y">
        {shown.map(([module, own]) => (
          <div
            key={module.name}
            className="grid gap-x-3 py-0.5 leading-6 sm:grid-cols-[10rem_minmax(0,1fr)]"
          >
            <dt
              title={module.product}
              className="font-mono text-xs leading-6 wrap-anywhere text-muted"
            >
              {module.name || ROOT_MODULE}{" "}
              {isNewModule?.(module.name) && <Badge tone="accent">new</Badge>}
            </dt>
            <dd className="flex flex-wrap gap-x-3 text-xs leading-6 wrap-anywhere">
              {(isCut ? chiefOf(own) : own).map((member) => (
                <AppLink
                  key={member.id}
                  to={placeOf(member)}
                  title={member.id}
                  className="font-mono hover:underline"
                >
                  <Breakable>
                    {memberName({ kind: member.kind ?? "resource", name: member.name }, language)}
                  </Breakable>
                </AppLink>
              ))}
              {isCut && own.length > MEMBERS_AT_FIRST && (
                <span className="text-muted">and {own.length - MEMBERS_AT_FIRST} more</span>
              )}
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

interface WhatIsNewProps {
  release: Release;
  manifest: Manifest;
  previous: VersionEntry;
}

/** The members that came and went since the indexed version before this one. */
export function WhatIsNew({ release, manifest, previous }: WhatIsNewProps): ReactNode {
  const earlier = useObject<Manifest>(previous.manifest);
  const { added, removed, deprecated } = useMemo(
    () => memberNews(earlier, manifest),
    [earlier, manifest],
  );
  const pair = [release.pkg.name, previous.version, release.entry.version] as const;
  const here = (member: ListedMember): Place => memberPlace(release, member);
  return (
    <Section
      title={`What is new since ${previous.version}`}
      aside={
        <AppLink to={comparePlace(...pair)} className="link">
          Every change, and what breaks
        </AppLink>
      }
      className="min-w-0 text-sm"
    >
      <div className="space-y-4">
        {added.length + removed.length + deprecated.length === 0 && (
          <p className="text-muted">
            No resource or function came or went. Their fields may have changed.
          </p>
        )}
        <News
          title="Added"
          members={added}
          placeOf={here}
          isNewModule={(name) => !earlier.modules.some((module) => module.name === name)}
        />
        <News title="Deprecated" members={deprecated} placeOf={here} />
        <News
          title="Removed"
          members={removed}
          placeOf={(member) => comparePlace(...pair, member)}
        />
      </div>
    </Section>
  );
}
