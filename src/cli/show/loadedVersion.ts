import type { VersionRecord } from "../../indexer/jobs/versionJobs";
import { loadUsage, loadWithDocs } from "../../indexer/loadPackage";
import type { Kept } from "../../indexer/records";
import type { UsageLookup } from "../../model/exampleUsage";
import type { Member } from "../../model/member";
import type { Package } from "../../model/package";
import { typeTable, type TypeTable } from "../../model/types";

/** All that is known of one version, ready for look-ups. */
export interface LoadedVersion {
  info: Package;
  members: ReadonlyMap<string, Member>;
  types: TypeTable;
  usageOf: UsageLookup;
}

export async function loadVersion(record: Kept<VersionRecord>): Promise<LoadedVersion> {
  // The examples are read in a worker meanwhile.
  const [usageOf, info] = await Promise.all([loadUsage(record), loadWithDocs(record)]);
  const members = new Map(info.members.map((member) => [member.id, member]));
  return { info, members, types: typeTable(info.types), usageOf };
}
