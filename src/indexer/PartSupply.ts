import { setImmediate } from "node:timers/promises";
import { EXPECTED_RATIO, isGzipped } from "../acquire/files/gzip";
import { MB } from "../acquire/files/limits";
import { isZipped } from "../acquire/files/zip";
import { type Input, type LoadedInput, openSource } from "../acquire/openSource";
import type { PinnedSource } from "../acquire/source";
import { READERS } from "../read/readers";
import type { Settings } from "../read/settings";
import type { Batch, Contents, OpenedSource } from "./jobs/OpenedSource";
import { inRuns, runJob, sizeOf, SMALL_BYTES, startWorkers } from "./jobs/pool";

/** This process holds no two sources of this size, which azure-native has. */
const HEAVY_BYTES = 128 * MB;

/** An unpacked source is let go after this long without a question. */
const OPEN_MS = 10_000;

/**
 * How much of a version will be read. Much of one version is dealt out to the workers. One of many
 * is left to a single worker, so that this process never holds many sources.
 */
export type Extent = "some" | "much" | "one of many";

let versionsOpening = 0;

const BATCH_BYTES = 5 * MB;

/** Deals a batch's parts out to the workers. Neighbours stay together, since they repeat docs. */
async function storeInWorkers(batch: Batch): Promise<void> {
  const work = { label: batch.label, size: sizeOf(batch.parts) };
  const runs = inRuns(batch.parts, BATCH_BYTES);
  await Promise.all(runs.map((parts) => runJob(work, "parts", { ...batch, parts })));
}

/** Where a version's parts come from. The source is fetched and unpacked only if one is missing. */
export class PartSupply {
  private opened: Promise<OpenedSource> | undefined;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly source: PinnedSource,
    private readonly settings: Settings,
  ) {}

  /** Lets go of the unpacked source. */
  readonly close = (): void => void (this.opened = undefined);

  private hold(open: () => Promise<OpenedSource>): Promise<OpenedSource> {
    clearTimeout(this.timer);
    this.timer = setTimeout(this.close, OPEN_MS).unref();
    (this.opened ??= open()).catch(this.close);
    return this.opened;
  }

  open(): Promise<OpenedSource> {
    return this.hold(async () => {
      const { load, ...located } = await openSource(this.source);
      const { content, keep } = await load();
      const opened = await this.openHere({ ...located, content });
      keep();
      return opened;
    });
  }

  private async openHere(input: LoadedInput): Promise<OpenedSource> {
    const { OpenedSource } = await import("./jobs/OpenedSource");
    return OpenedSource.open(input, this.settings, storeInWorkers);
  }

  async list({ load, ...located }: Input, extent: Extent): Promise<Contents> {
    versionsOpening++;
    try {
      const { content, keep } = await load();
      const input = { ...located, content };
      const size = unpackedSize(content);
      // Versions that were asked for together get to count themselves first.
      await setImmediate();
      if (size > SMALL_BYTES && extent !== "some") startWorkers();
      const isHeavy = size > HEAVY_BYTES && versionsOpening > 1;
      const contents = await (extent === "one of many" || isHeavy || !READERS[input.origin].splits
        ? runJob({ label: input.label, size }, "version", input, this.settings)
        : (await this.hold(() => this.openHere(input))).contents());
      keep();
      return contents;
    } finally {
      versionsOpening--;
    }
  }
}

function unpackedSize(content: LoadedInput["content"]): number {
  if (content instanceof Map)
    return [...content.values()].reduce((sum, { length }) => sum + length, 0);
  return content.length * (isGzipped(content) || isZipped(content) ? EXPECTED_RATIO : 1);
}
