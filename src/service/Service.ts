import type { PackageSettings } from "../acquire/catalog";
import { isOnRegistry, parseSource, pinNewest, type Source } from "../acquire/source";
import type { Extent } from "../indexer/PartSupply";
import { Version } from "../indexer/Version";
import { hasUsageRecord } from "../indexer/site/siteUsage";
import type { Comparison } from "../model/changes/comparison";
import type { MemberUsage, UsageLookup } from "../model/exampleUsage";
import type { Language } from "../model/language";
import type { Heading } from "../model/member";
import { loadSettings } from "../read/settings";
import type { Searcher } from "../search/Searcher";
import { recent } from "./recent";
import { FEW_MEMBERS, memberUsage, wholeUsage } from "./usage";

/** Few results of each kind are kept: gcp's searcher, for one, takes about 100 MB. */
const FEW = { max: 6 };

/** A tag or a range keeps its version for as long as a list of versions stays fresh. */
const FRESH = { max: 40, ttl: 5 * 60_000 };

/** Answers questions about providers for the commands, `serve` and MCP, and keeps what they have loaded. */
export class Service {
  private readonly releases = recent<Version>(FRESH);
  private readonly searchers = recent<Searcher>(FEW);
  private readonly comparisons = recent<Comparison>({ max: 20 });
  private readonly usages = recent<{ usage?: MemberUsage }>({ max: 200 });

  /** `parse` may refuse a source. `settingsOf` gives the user's settings for a source. */
  constructor(
    private readonly options: {
      parse?: (text: string) => Source;
      settingsOf?: (text: string) => PackageSettings;
      extent?: Extent;
    } = {},
  ) {}

  /** Takes any SOURCE. Of a range, it takes the newest version. */
  readonly version = async (
    text: string,
    given = this.options.settingsOf?.(text) ?? {},
  ): Promise<Version> => {
    const source = (this.options.parse ?? parseSource)(text);
    const open = async (): Promise<Version> =>
      Version.open(await pinNewest(source), await loadSettings(given), this.options.extent);
    // A file may have been edited since.
    return isOnRegistry(source) ? this.releases(JSON.stringify([source, given]), open) : open();
  };

  searcher(version: Version): Promise<Searcher> {
    return this.searchers(version.key, async () =>
      (await import("./search")).loadSearcher(version),
    );
  }

  /** With a language, the comparison also has the changes that break only that language. */
  comparison(before: Version, after: Version, language?: Language): Promise<Comparison> {
    return this.comparisons([before.key, after.key, language].join(), async () => {
      const { storedComparison } = await import("./compareVersions");
      return storedComparison(before, after, language);
    });
  }

  /** How the examples use each of some members. */
  async usage(version: Version, members: readonly Heading[]): Promise<UsageLookup> {
    if (members.length > FEW_MEMBERS || hasUsageRecord(version)) return wholeUsage(version);
    const found = new Map<string, MemberUsage | undefined>();
    for (const member of members) {
      const { usage } = await this.usages(`${version.key} ${member.id}`, () =>
        memberUsage(version, member),
      );
      found.set(member.id, usage);
    }
    return (id) => found.get(id);
  }
}
