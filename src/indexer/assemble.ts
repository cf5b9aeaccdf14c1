import type { GuideFile, Manifest, MemberFile, ModuleFile, TypeFile } from "../format/manifest";
import type { Member } from "../model/member";
import type { Package } from "../model/package";
import type { NamedType } from "../model/types";
import { byId } from "../model/words/text";
import { objectGetter } from "./bundles";
import type { VersionRecord } from "./jobs/versionJobs";

export type VersionFiles = Pick<VersionRecord, "entry" | "linked" | "parts">;

/** Puts a version together again from its files. */
export function assemble({ entry, linked, parts }: VersionFiles): Package {
  const getLinked = objectGetter([linked]);
  const { info, modules, handWritten, warnings } = getLinked<Manifest>(entry.manifest);
  const get = objectGetter(parts);
  const members: Member[] = [];
  const types = new Map<string, NamedType>();
  const addTypes = (file: TypeFile): void => file.types.forEach((type) => types.set(type.id, type));
  for (const module of modules) {
    const contents = getLinked<ModuleFile>(module.file);
    module.members.forEach(({ file: id }, at) => {
      const file = get<MemberFile>(id);
      const guide = contents.members[at]?.guide;
      members.push(
        guide === undefined ? file.member : { ...file.member, ...get<GuideFile>(guide) },
      );
      addTypes(file);
    });
    for (const { id, file } of contents.types)
      if (file && !types.has(id)) addTypes(get<TypeFile>(file));
  }
  return {
    ...info,
    members: members.sort(byId),
    types: [...types.values()].sort(byId),
    handWritten,
    warnings,
  };
}
