import { expose } from "comlink";
import {
  borrowTexts,
  type DescriptionSearchFile,
  type StoredDescriptions,
  type TextsFile,
} from "../../../format/descriptions";
import type { GraphOutline } from "../../../format/graph/graph";
import {
  removalsBefore,
  type History,
  type HistoryEvent,
  type Removal,
} from "../../../format/history";
import type { Manifest, MemberFile } from "../../../format/manifest";
import { objectPath, type ObjectId, type VersionEntry } from "../../../format/siteIndex";
import type { UsageOverview } from "../../../format/usage";
import type { Lifetime } from "../../../model/rules/lifetimes";
import type { ErrorSources } from "../../../preview/explain/errors";
import { withErrorRules, type SearchAnswer, type SearchRequest } from "../../../search/answer";
import { Searcher } from "../../../search/Searcher";
import { parseIndexFile } from "../indexFiles";
import { membersOf } from "../release";

export interface SearchSource extends Pick<
  VersionEntry,
  "version" | "manifest" | "search" | "descriptionSearch"
> {
  history: ObjectId;
  /** Absent until the examples have been read. */
  usage: ObjectId | undefined;
}

type ReadText = (id: ObjectId) => Promise<string>;

/** Keeps the work for the latest key, unless it failed: then the next call tries again. */
function keepLatest<T>(): (key: string, start: () => Promise<T>) => Promise<T> {
  let latest: { key: string; work: Promise<T> } | undefined;
  return (key, start) => {
    if (latest?.key === key) return latest.work;
    const started = (latest = { key, work: start() });
    started.work.catch(() => {
      if (latest === started) latest = undefined;
    });
    return started.work;
  };
}

export class SearchService {
  private readonly searchers = keepLatest<Searcher>();
  private readonly descriptions = keepLatest<StoredDescriptions>();
  private readonly manifests = keepLatest<Manifest>();
  private readonly usage = keepLatest<UsageOverview>();

  private readText: ReadText | undefined;

  /** The page does the fetching, since only it knows the files of a schema that was dropped on it. */
  connect(readText: ReadText): void {
    this.readText = readText;
  }

  async prepare(source: SearchSource): Promise<void> {
    await this.searcherOf(source);
  }

  async answer(source: SearchSource, request: SearchRequest): Promise<SearchAnswer> {
    return (await this.searcherOf(source)).answer(request);
  }

  /** Loads what the answer wants first. */
  async answerFully(source: SearchSource, request: SearchRequest): Promise<SearchAnswer> {
    const searcher = await this.searcherOf(source);
    const { descriptionSearch, usage } = source;
    let answer = searcher.answer(request);
    if (answer.wants.includes("descriptions")) {
      const stored = await this.descriptions(descriptionSearch, () =>
        this.readDescriptions(descriptionSearch),
      );
      searcher.addDescriptions(() => stored);
      answer = searcher.answer(request);
    }
    if (!answer.wants.includes("usage")) return withErrorRules(answer, this.errorSources(source));
    searcher.addUsage(usage === undefined ? [] : await this.usage(usage, () => this.read(usage)));
    return searcher.answer(request);
  }

  private errorSources({ version, manifest, history }: SearchSource): ErrorSources {
    return {
      member: async (id) => {
        const listed = membersOf(await this.manifests(manifest, () => this.read(manifest))).get(id);
        return listed && this.read<MemberFile>(listed.file);
      },
      past: async ({ id, module }) => {
        const { releases, modules, lifetimes } = await this.read<History>(history);
        const entryIn = async <T>(files: History["modules"]): Promise<T | undefined> => {
          const file = new Map(files).get(module);
          return file === undefined
            ? undefined
            : new Map(await this.read<[string, T][]>(file)).get(id);
        };
        return {
          version,
          versions: releases.map((release) => release.version),
          events: await entryIn<HistoryEvent[]>(modules),
          lifetime: await entryIn<Lifetime>(lifetimes),
        };
      },
    };
  }

  private async read<T>(id: ObjectId): Promise<T> {
    return parseIndexFile((await this.readText?.(id)) ?? "", objectPath(id)) as T;
  }

  private searcherOf(source: SearchSource): Promise<Searcher> {
    return this.searchers(JSON.stringify(source), async () => {
      const [searcher, removals] = await Promise.all([
        this.read<GraphOutline>(source.search).then((outline) => new Searcher(outline)),
        this.read<History>(source.history).then(async ({ releases, removals }) =>
          removalsBefore(source.version, releases, await this.read<Removal[]>(removals)),
        ),
      ]);
      searcher.addRemovals(removals);
      // After any query that is already waiting.
      setTimeout(() => searcher.warmUp());
      return searcher;
    });
  }

  private async readDescriptions(id: ObjectId): Promise<StoredDescriptions> {
    const file = await this.read<DescriptionSearchFile>(id);
    if ("texts" in file) return file;
    const pools = await Promise.all(file.pools.map((pool) => this.read<TextsFile>(pool)));
    return { uses: file.uses, texts: borrowTexts(file, pools) };
  }
}

expose(new SearchService());
