import { cacheKey, type CacheKey, readRecord, writeRecord } from "../../acquire/cache/entries";
import { registrySource } from "../../acquire/source";
import type { Arrival, SiteIndexer } from "../../indexer/site/SiteIndexer";
import { InputError } from "../../model/InputError";

/** Each remembered release costs time at every start, so the oldest are forgotten. */
const MAX_REMEMBERED = 30;

type Added = [name: string, version: string];

/**
 * The releases that pages have added to a site. The same command in the same folder restores them.
 */
export class AddedReleases {
  private readonly key: CacheKey;

  constructor(
    private readonly indexer: SiteIndexer,
    command: unknown,
  ) {
    this.key = cacheKey("added releases", process.cwd(), command);
  }

  private remembered(): Added[] {
    return readRecord<Added[]>(this.key) ?? [];
  }

  /** `name` is a package of the site, or else any that a registry has. */
  async add(name: string, version: string): Promise<Arrival> {
    const registryName = this.indexer.registryNameOf(name) ?? name;
    const arrival = await this.indexer.addRelease(registrySource(registryName, version));
    const added: Added = [
      this.indexer.registryNameOf(arrival.name) ?? registryName,
      arrival.version,
    ];
    const others = this.remembered().filter((each) => each.join() !== added.join());
    writeRecord(this.key, [...others, added].slice(-MAX_REMEMBERED));
    return arrival;
  }

  /** Adds the remembered releases again, and gives the errors of any that can no longer be had. */
  async restore(): Promise<InputError[]> {
    const failures: InputError[] = [];
    for (const [name, version] of this.remembered()) {
      await this.indexer.addRelease(registrySource(name, version)).catch((error: unknown) => {
        if (!(error instanceof InputError)) throw error;
        failures.push(error);
      });
    }
    return failures;
  }
}
