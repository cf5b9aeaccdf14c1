import type { GraphOutline } from "../../format/graph/graph";
import type { GuideFile, Manifest, ModuleFile, TypeEntry } from "../../format/manifest";
import type { ObjectId, VersionEntry } from "../../format/siteIndex";
import { idOfToken } from "../../model/ids";
import type { Member } from "../../model/member";
import { fetchObject, objectQuery, queryClient } from "./objects";
import { membersOf, type ListedMember } from "./release";

interface GuideQuery {
  queryKey: readonly ["guide", string | undefined, string | undefined];
  queryFn: () => Promise<GuideFile>;
}

async function fetchGuide({ module, id }: ListedMember): Promise<GuideFile> {
  const { members } = await queryClient.ensureQueryData(objectQuery<ModuleFile>(module.file));
  const guide = members.find((member) => member.id === id)?.guide;
  return guide === undefined ? {} : fetchObject<GuideFile>(guide);
}

/** A member's examples and import docs. Empty where it has none, or where there is no member. */
export function guideQuery(listed: ListedMember | undefined): GuideQuery {
  return {
    queryKey: ["guide", listed?.module.file, listed?.id],
    queryFn: () => (listed ? fetchGuide(listed) : Promise.resolve({})),
  };
}

export interface ListedType extends TypeEntry {
  /** A file that holds the type: its own, or that of a member that reaches it. */
  file: ObjectId;
}

interface TypeQuery {
  queryKey: readonly ["type", string, string, string];
  queryFn: () => Promise<ListedType | null>;
}

/** Takes a token or a class too: `pulumi_gcp.storage.BucketCorArgs`. */
async function findType(manifest: Manifest, typed: string): Promise<ListedType | null> {
  const { name: pkg, sdk } = manifest.info;
  const modules = manifest.modules.map(({ name }) => name);
  const [first = "", ...others] = (typed.includes(":") ? idOfToken(typed) : typed).split(".");
  const hasPackage =
    [pkg, ...Object.values(sdk).map(({ packageName }) => packageName)].includes(first) &&
    !modules.includes(first);
  const id = (hasPackage ? others : [first, ...others]).join(".");
  const module = manifest.modules.findLast(({ name }) => name === "" || id.startsWith(`${name}.`));
  if (!module) return null;
  const { types } = await queryClient.ensureQueryData(objectQuery<ModuleFile>(module.file));
  const entry =
    types.find((type) => type.id === id) ??
    types.find((type) => type.id === id.replace(/(Args(Dict)?|Result)$/, ""));
  const file = entry?.file ?? membersOf(manifest).get(entry?.usedBy[0] ?? "")?.file;
  return entry && file ? { ...entry, file } : null;
}

/** Gives null where the version has no such type. */
export function typeQuery(manifest: Manifest, id: string): TypeQuery {
  // Files opened in the tab may have the same name and version, one after the other.
  const { name, version } = manifest.info;
  return {
    queryKey: ["type", `${name} ${version}`, manifest.modules[0]?.file ?? "", id],
    queryFn: () => findType(manifest, id),
  };
}

export type MemberNames = Pick<Member, "id" | "kind" | "token" | "aliases" | "terraformName">;

async function fetchMemberNames({ search }: VersionEntry): Promise<MemberNames[]> {
  const [{ decodeHolders }, outline] = await Promise.all([
    import("../../format/graph/graph"),
    fetchObject<GraphOutline>(search),
  ]);
  return decodeHolders(outline).flatMap(({ owner }) => {
    if (owner.kind !== "resource" && owner.kind !== "function") return [];
    const { id, kind, token, aliases, terraformName } = owner;
    return { id, kind, token, aliases, terraformName };
  });
}

/** The names that the manifest leaves out. They cost a large file, so ask only once the ids have failed. */
export function memberNamesQuery(entry: VersionEntry): {
  queryKey: readonly ["member names", ObjectId];
  queryFn: () => Promise<MemberNames[]>;
} {
  return { queryKey: ["member names", entry.search], queryFn: () => fetchMemberNames(entry) };
}
