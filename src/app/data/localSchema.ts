import { localObjects, queryClient } from "./objects";
import { addLocalPackage, siteQuery } from "./siteQuery";
import { workerClient } from "./workerClient";
import type { IndexedSchema, IndexSchema } from "./workers/localSchema.worker";

export type OpenedSchema = Omit<IndexedSchema, "objects">;

const reader = workerClient<IndexSchema>(
  "The reader",
  () => new Worker(new URL("./workers/localSchema.worker.ts", import.meta.url), { type: "module" }),
);

async function openNow(file: File): Promise<OpenedSchema> {
  const { packages } = await queryClient.ensureQueryData(siteQuery);
  const graphIds = packages
    .flatMap(({ versions }) => versions)
    .flatMap(({ search, shape }) => [search, shape]);
  const graphs = new Map([...localObjects].filter(([id]) => graphIds.includes(id)));
  try {
    const idPrefix = `local-${localObjects.size}`;
    const { objects, ...opened } = await reader.call((index) =>
      index({ file, packages, graphs, idPrefix }),
    );
    addLocalPackage(opened.pkg, objects);
    return opened;
  } finally {
    // A worker for each file, so that the memory of a large one is given back.
    reader.stop();
  }
}

let queue: Promise<unknown> = Promise.resolve();

/** Reads a schema file and adds it to this tab's site. Files take turns, as each builds on the last. */
export function openLocalSchema(file: File): Promise<OpenedSchema> {
  const opened = queue.then(() => openNow(file));
  queue = opened.catch(() => undefined);
  return opened;
}
