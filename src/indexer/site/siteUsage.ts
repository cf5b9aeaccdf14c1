import semver from "semver";
import { codeDigests } from "../../acquire/cache/codeDigests";
import { cacheKey, type CacheKey, hasEntry } from "../../acquire/cache/entries";
import type { PackageEntry, UsageEntry } from "../../format/siteIndex";
import { getOrMake, groupBy } from "../../model/plainData";
import type { Version } from "../Version";
import { refOf } from "../comparisons";
import { inLanes, inRuns, runJob, sizeOf } from "../jobs/pool";
import type { Bundled } from "../jobs/siteJobs";
import { type Kept, keptUnder, withNeeded } from "../records";
import type { SiteObjects } from "./SiteObjects";
import type { SiteVersion } from "./indexPackage";

/** More shares take less memory each, but each reads the most used members again. */
const SHARES = 4;

const usageKey = ({ key }: Version): CacheKey => cacheKey("usage", codeDigests().site, key);

/** Whether all of a version's examples have been read before. */
export function hasUsageRecord(version: Version): boolean {
  return hasEntry("records", usageKey(version));
}

/** What all of a version's examples set. */
export function usageRecord(version: Version): Promise<Kept<Bundled<UsageEntry>>> {
  const { info, parts } = version;
  const key = usageKey(version);
  const work = { label: `The examples of ${info.name} ${info.version}`, size: sizeOf(parts) };
  return keptUnder(key, async () => {
    const named = parts.map(({ key, members }) => ({
      key,
      members: members.map(({ id, module, moduleIn, name }) => ({ id, module, moduleIn, name })),
    }));
    const shares = await withNeeded([version.needing(parts)], () =>
      Promise.all(
        inRuns(parts, work.size / SHARES).map((run) =>
          runJob(work, "examples", refOf(version, run), named),
        ),
      ),
    );
    // Sending the examples on would take longer than counting them here.
    return runJob({ ...work, size: 0 }, "usage", info.version, shares.flat(), key);
  });
}

/**
 * The versions whose examples a site reads: the newest of each major. Counts shift with every
 * release, so versions would share neither the work nor the files.
 */
export function versionsToRead(versions: readonly string[]): string[] {
  const majors = groupBy(semver.rsort([...versions]), (version) => semver.major(version));
  return [...majors.values()].map(([newest]) => newest);
}

/** The usage of a site's versions, each of which arrives after the version itself. */
export class SiteUsage {
  private readonly reading = new Map<SiteVersion, Promise<void>>();
  /** By package, and then by version. */
  private readonly entries = new Map<string, Map<string, UsageEntry>>();
  /** By package: versions that go without, and show those of the next version that has them. */
  private readonly passedOver = new Map<string, Set<string>>();

  constructor(
    private readonly objects: SiteObjects,
    private readonly onChange: () => void,
  ) {}

  private async readVersion({ version }: SiteVersion): Promise<void> {
    const kept = await usageRecord(version);
    const { value, bundle } = kept.result;
    this.objects.add([bundle], kept);
    const { name } = version.info;
    getOrMake(this.entries, name, () => new Map<string, UsageEntry>()).set(value.version, value);
    this.onChange();
  }

  /** Takes versions of one package. */
  async read(versions: readonly SiteVersion[]): Promise<void> {
    const numberOf = ({ record }: SiteVersion): string => record.result.entry.version;
    const chosen = versionsToRead(versions.map(numberOf));
    for (const version of versions.filter((one) => !chosen.includes(numberOf(one)))) {
      const { name } = version.record.result.info;
      getOrMake(this.passedOver, name, () => new Set<string>()).add(numberOf(version));
    }
    await inLanes(
      versions.filter((one) => chosen.includes(numberOf(one))),
      (version) => getOrMake(this.reading, version, () => this.readVersion(version)),
    );
  }

  addTo(pkg: PackageEntry): PackageEntry {
    let later: UsageEntry | undefined;
    const versions = pkg.versions.map((entry) => {
      const own = this.entries.get(pkg.name)?.get(entry.version);
      later = own ?? later;
      return { ...entry, usage: this.passedOver.get(pkg.name)?.has(entry.version) ? later : own };
    });
    return { ...pkg, versions };
  }
}
