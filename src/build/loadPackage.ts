import type { PackageSettings } from "../acquire/catalog";
import { parseSource, pinNewest } from "../acquire/source";
import { decodeComparison } from "../format/comparisonFile";
import type { GuideFile, Manifest, MemberFile, ModuleFile, TypeFile } from "../format/manifest";
import type { Comparison } from "../model/comparison";
import type { Member } from "../model/member";
import type { Package } from "../model/package";
import { byId } from "../model/text";
import type { NamedType } from "../model/types";
import { loadSettings } from "../read/settings";
import { loadGraph, objectGetter } from "./bundles";
import type { VersionRecord } from "./jobs/versionJobs";
import { comparisonRecord, versionRecord, withRepair, type Kept } from "./records";

/** The record of any SOURCE. Of a range, it takes the newest version. */
export async function loadRecord(
  source: string,
  settings: PackageSettings = {},
): Promise<Kept<VersionRecord>> {
  return versionRecord(await pinNewest(parseSource(source)), await loadSettings(settings));
}

/** Puts a version together again from its files. */
function assemble({ entry, linked, parts }: VersionRecord): Package {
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

/** A whole version, with its docs. */
export async function loadPackage(source: string, settings?: PackageSettings): Promise<Package> {
  const record = await loadRecord(source, settings);
  return withRepair([record], () => assemble(record.result));
}

/** A whole version with a digest for each text, which is far quicker to load. */
export function loadWithoutDocs(record: Kept<VersionRecord>): Promise<Package> {
  return withRepair([record], () => loadGraph(record.result));
}

/** The comparison that a site would store, made only if no site or earlier command has. */
export async function loadComparison(
  before: Kept<VersionRecord>,
  after: Kept<VersionRecord>,
): Promise<Comparison> {
  const kept = await comparisonRecord(before, after);
  const { value, bundle } = kept.result;
  return withRepair([kept], () => decodeComparison(objectGetter([bundle])(value)));
}
