import type { Shape } from "../../format/shape";
import { readJsonEntry, writeEntry } from "../../sources/cache/cacheEntry";
import { codeDigests } from "../../sources/cache/codeDigests";
import { openSource } from "../../sources/openSource";
import { parseSource } from "../../sources/parseSource";
import { pinNewest } from "../../sources/pinSource";
import { readInWorker } from "./runInWorker";

async function loadShape(source: string): Promise<Shape> {
  const input = await openSource(await pinNewest(parseSource(source)));
  const key = ["shape", codeDigests.indexer, input.key, input.version];
  const cached = await readJsonEntry<Shape>("packages", key);
  if (cached) return cached;
  const json = await readInWorker("shape", input, {});
  await writeEntry("packages", key, Buffer.from(json));
  return JSON.parse(json) as Shape;
}

/** The shape of each SOURCE. They are cached apart from the far larger models, and made in parallel. */
export function loadShapes(sources: readonly string[]): Promise<Shape[]> {
  return Promise.all(sources.map(loadShape));
}
