import type { MemberUsage, UsageLookup } from "../model/exampleUsage";
import { splitId } from "../model/ids";
import { getOrMake, groupBy } from "../model/plainData";
import type { GetObject, ObjectId, PutObject, UsageEntry } from "./siteIndex";

/** Names a `ModuleUsage` for each module that the examples use. */
export type UsageFile = [module: string, file: ObjectId][];

export type ModuleUsage = [member: string, usage: MemberUsage][];

/** The counts and references of a whole version, without its values. */
export type UsageOverview = [
  member: string,
  instances: number,
  fields: [path: string, count: number, ...referenced: string[]][],
][];

export function writeUsage(version: string, usage: ModuleUsage, put: PutObject): UsageEntry {
  const modules = groupBy(usage, ([id]) => splitId(id).module);
  const file: UsageFile = [...modules].map(([module, members]) => [module, put(members)]);
  const overview: UsageOverview = usage.map(([id, { instances, fields }]) => [
    id,
    instances,
    fields.map(({ path, count, references }) => [
      path,
      count,
      ...new Set(references.map(({ member }) => member)),
    ]),
  ]);
  return { version, file: put(file), overview: put(overview) };
}

/** The `ModuleUsage` that would hold a member. */
export function usageFileOf(file: UsageFile, memberId: string): ObjectId | undefined {
  const { module } = splitId(memberId);
  return file.find(([name]) => name === module)?.[1];
}

/** Decodes a module when one of its members is first asked for. */
export function usageLookup(entry: UsageEntry, get: GetObject): UsageLookup {
  const file = get<UsageFile>(entry.file);
  const modules = new Map<ObjectId, Map<string, MemberUsage>>();
  return (memberId) => {
    const id = usageFileOf(file, memberId);
    if (id === undefined) return undefined;
    return getOrMake(modules, id, () => new Map(get<ModuleUsage>(id))).get(memberId);
  };
}
