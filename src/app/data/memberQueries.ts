import type { GuideFile, Manifest, ModuleFile, TypeEntry } from "../../format/manifest";
import type { ObjectId } from "../../format/siteIndex";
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

async function findType(manifest: Manifest, id: string): Promise<ListedType | null> {
  const module = manifest.modules.findLast(({ name }) => name === "" || id.startsWith(`${name}.`));
  if (!module) return null;
  const { types } = await queryClient.ensureQueryData(objectQuery<ModuleFile>(module.file));
  const entry = types.find((type) => type.id === id);
  const file = entry?.file ?? membersOf(manifest).get(entry?.usedBy[0] ?? "")?.file;
  return entry && file ? { ...entry, file } : null;
}

/** Gives null where the version has no such type. */
export function typeQuery(manifest: Manifest, id: string): TypeQuery {
  const { name, version } = manifest.info;
  return { queryKey: ["type", name, version, id], queryFn: () => findType(manifest, id) };
}
