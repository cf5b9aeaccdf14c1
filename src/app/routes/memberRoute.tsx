import { useQuery, useSuspenseQuery } from "@tanstack/react-query";
import { createRoute, Navigate, notFound } from "@tanstack/react-router";
import { useMemo, type ReactNode } from "react";
import type { MemberFile, TypeFile } from "../../format/manifest";
import { resolveMember } from "../../languages/spellings";
import { typeTable, type NamedType } from "../../model/types";
import { memberNamesQuery, typeQuery, type ListedType } from "../data/memberQueries";
import { objectQuery, queryClient, useObject } from "../data/objects";
import { findListedMember, membersOf, type ListedMember } from "../data/release";
import { MemberPage, type MemberSlots } from "../features/member/MemberPage";
import { MissingMember } from "../features/member/MissingMember";
import { TypePage } from "../features/member/TypePage";
import { Deferred } from "../shared/loading/Deferred";
import { memberPlace } from "../shared/navigation/places";
import { useUrlState } from "../shared/navigation/useUrlState";
import { Loading } from "../ui/messages";
import { usePathParams } from "./params";
import {
  DeclarationsSlot,
  ExamplesSlot,
  FieldUsageSlot,
  GeneratedExampleSlot,
  HistorySlot,
  MissingFieldSlot,
  MissingMemberSlot,
  ReferencesSlot,
  SnippetSlot,
  TypeHistorySlot,
} from "./slots";
import { loadManifest, useVersion, versionRoute } from "./versionRoute";

const KINDS = ["resources", "functions", "types"];

const SLOTS: MemberSlots = {
  Snippet: SnippetSlot,
  History: HistorySlot,
  MissingField: MissingFieldSlot,
  Declarations: DeclarationsSlot,
  Examples: ExamplesSlot,
  FieldUsage: FieldUsageSlot,
  References: ReferencesSlot,
  GeneratedExample: GeneratedExampleSlot,
};

function LoadedMember({ listed }: { listed: ListedMember }): ReactNode {
  const { release, manifest } = useVersion();
  const file = useObject<MemberFile>(listed.file);
  const types = useMemo(() => typeTable(file.types), [file]);
  return (
    <MemberPage
      subject={{ release, manifest, types, member: file.member }}
      guide={file.guide}
      slots={SLOTS}
    />
  );
}

/** The id is not the manifest's, but may be a token, or Python's or Terraform's name. */
function UnlistedMember({ id }: { id: string }): ReactNode {
  const { release, manifest } = useVersion();
  const [params] = useUrlState();
  const { data: names = [], isPending } = useQuery(memberNamesQuery(release.entry));
  const isCalled = usePathParams().kinds === "functions";
  if (isPending) return <Loading />;
  const found = (isCalled && resolveMember(names, `data.${id}`)) || resolveMember(names, id);
  const listed = found && membersOf(manifest).get(found.id);
  if (listed) return <Navigate to={memberPlace(release, listed).path} search={params} replace />;
  return (
    <MissingMember release={release} manifest={manifest} id={id}>
      <Deferred>
        <MissingMemberSlot release={release} id={id} />
      </Deferred>
    </MissingMember>
  );
}

function MemberGate({ id }: { id: string }): ReactNode {
  const { release, manifest } = useVersion();
  const [params] = useUrlState();
  const listed = findListedMember(manifest, id);
  if (listed?.id === id) return <LoadedMember key={id} listed={listed} />;
  if (listed) return <Navigate to={memberPlace(release, listed).path} search={params} replace />;
  return <UnlistedMember id={id} />;
}

function LoadedType({ listed }: { listed: ListedType }): ReactNode {
  const { release, manifest } = useVersion();
  const file = useObject<TypeFile>(listed.file);
  const types = useMemo(() => typeTable(file.types), [file]);
  const subject = { release, manifest, types, type: types.get(listed.id) as NamedType };
  return (
    <TypePage
      subject={subject}
      usedBy={listed.usedBy}
      Declarations={DeclarationsSlot}
      History={TypeHistorySlot}
    />
  );
}

function TypeGate({ id }: { id: string }): ReactNode {
  const { release, manifest } = useVersion();
  const listed = useSuspenseQuery(typeQuery(manifest, id)).data;
  const [params] = useUrlState();
  if (!listed) return <MissingMember release={release} manifest={manifest} id={id} />;
  if (listed.id === id) return <LoadedType key={id} listed={listed} />;
  const { path } = memberPlace(release, { kind: "type", id: listed.id });
  return <Navigate to={path} search={params} replace />;
}

export const memberRoute = createRoute({
  getParentRoute: () => versionRoute,
  // A token has slashes, which few will escape.
  path: "$kinds/$id/$",
  async loader({ context, params }) {
    // eslint-disable-next-line @typescript-eslint/only-throw-error -- the router's way to say 404
    if (!KINDS.includes(params.kinds)) throw notFound();
    const manifest = await loadManifest(context.site, params);
    if (!manifest) return;
    const listed =
      params.kinds === "types"
        ? await queryClient.ensureQueryData(typeQuery(manifest, params.id))
        : findListedMember(manifest, params.id);
    if (listed) await queryClient.ensureQueryData(objectQuery(listed.file));
  },
  component: function MemberOrType(): ReactNode {
    const { kinds, id: start, _splat: rest } = memberRoute.useParams();
    const id = rest ? `${start}/${rest}` : start;
    return kinds === "types" ? <TypeGate id={id} /> : <MemberGate id={id} />;
  },
});
