import { LRUCache } from "lru-cache";
import { codeDigests } from "../acquire/cache/codeDigests";
import {
  cacheKey,
  type CacheKey,
  hasEntry,
  readEntry,
  readRecord,
  writeRecord,
} from "../acquire/cache/entries";
import { openSource } from "../acquire/openSource";
import type { PinnedSource } from "../acquire/source";
import type { Heading } from "../model/member";
import type { Excerpt, PackageBody, PackageFrame, PackageInfo } from "../model/package";
import { getOrMake } from "../model/plainData";
import { byId } from "../model/words/text";
import { tableFile } from "../read/rules/table/shippedFiles";
import type { Settings } from "../read/settings";
import { type Extent, PartSupply } from "./PartSupply";
import { joinBodies, StoredPart } from "./StoredPart";
import { WantedNames } from "./WantedNames";
import type { Contents, ListedPart } from "./jobs/OpenedSource";
import { runJob, sizeOf } from "./jobs/pool";
import type { VersionRecord } from "./jobs/versionJobs";
import { frameOf } from "./objects/linkParts";
import { type Kept, keptUnder, type Needed, withNeeded } from "./records";

/** Versions have most parts in common, and a site holds a hundred of them. */
const knownParts = new LRUCache<CacheKey, ListedPart>({ max: 10_000 });

/** One version of a provider, whose parts are read when a question first needs them. */
export class Version {
  readonly info: PackageInfo;
  /** Changes with anything in it. */
  readonly key: CacheKey;
  readonly parts: readonly ListedPart[];
  readonly headings: readonly Heading[];
  /** Its warnings are those that are known without reading every part. */
  readonly frame: PackageFrame;
  private readonly loaded = new LRUCache<CacheKey, StoredPart>({ max: 300 });

  private constructor(
    readonly label: string,
    private readonly contents: Contents,
    private readonly supply: PartSupply,
  ) {
    ({ info: this.info, key: this.key, parts: this.parts } = contents);
    this.headings = this.parts.flatMap(({ members }) => members).sort(byId);
    this.frame = frameOf(this.info, [...this.parts, contents]);
  }

  static async open(
    source: PinnedSource,
    settings: Settings = {},
    extent: Extent = "some",
  ): Promise<Version> {
    const input = await openSource(source);
    const given = { ...settings, provider: settings.provider?.key };
    const key = cacheKey("contents", codeDigests().version, input.key, input.version, given);
    const supply = new PartSupply(source, settings);
    let contents = readRecord<Contents>(key);
    // The package, and so its table, is not known until the source has been opened once.
    if (!contents || contents.table !== tableFile(contents.info.name)?.digest)
      writeRecord(key, (contents = await supply.list(input, extent)));
    const parts = contents.parts.map((part) => getOrMake(knownParts, part.key, () => part));
    return new Version(input.label, { ...contents, parts }, supply);
  }

  /** For a job that reads some of its parts' bundles. */
  needing(parts: readonly ListedPart[]): Required<Needed> {
    const store = async (isRepair: boolean): Promise<void> => {
      const isThere = isRepair ? readEntry : hasEntry;
      const keys = parts.flatMap(({ key }) => (isThere("objects", key) ? [] : key));
      if (keys.length > 0) await (await this.supply.open()).store(keys, isRepair);
    };
    return { ready: () => store(false), repair: () => store(true) };
  }

  private stored({ key }: ListedPart): StoredPart {
    return getOrMake(this.loaded, key, () => new StoredPart(key));
  }

  private excerptOf(bodies: PackageBody[]): Excerpt {
    const { handWritten } = this.frame;
    const body = joinBodies([...bodies, { warnings: this.contents.warnings }]);
    return { ...this.info, ...body, handWritten, headings: this.headings };
  }

  /** The members and types that some names, in any SDK's spelling, may mean. Without names, all. */
  excerpt(names?: Iterable<string>): Promise<Excerpt> {
    const wanted = names && new WantedNames(names);
    const parts = wanted ? this.parts.filter((part) => wanted.isIn(part)) : this.parts;
    return withNeeded([this.needing(parts)], () =>
      this.excerptOf(parts.map((part) => this.stored(part).body(wanted?.has))),
    );
  }

  async partsMentioning(pattern: RegExp): Promise<readonly ListedPart[]> {
    if (this.parts.length === 1) return this.parts;
    const keys = new Set((await this.supply.open()).keysMentioning(pattern));
    return this.parts.filter(({ key }) => keys.has(key));
  }

  /** Parts whose fields may lack the provider's rules. It is the quickest way to their examples. */
  async skim(parts: readonly ListedPart[]): Promise<PackageBody[]> {
    if (this.parts.length === 1) return parts.length > 0 ? [await this.excerpt()] : [];
    const opened = await this.supply.open();
    return Promise.all(parts.map(({ key }) => opened.skim(key)));
  }

  /** Reads every part, and links them. */
  record(): Promise<Kept<VersionRecord>> {
    const { info, label, parts } = this;
    const key = cacheKey("linked", this.key);
    const request = { info, keys: parts.map((part) => part.key), warnings: this.contents.warnings };
    const needed = this.needing(parts);
    return keptUnder(key, async (isRepair) => {
      if (isRepair) await needed.repair();
      return withNeeded([needed], () => {
        this.supply.close();
        return runJob({ label, size: sizeOf(parts) }, "link", request, key);
      });
    });
  }
}
