import { codeDigests } from "../../acquire/cache/codeDigests";
import { readJsonEntry, writeEntry } from "../../acquire/cache/entries";
import { openSource } from "../../acquire/openSource";
import { parseSource, pinNewest } from "../../acquire/source";
import type { Shape } from "../../format/shape";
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
