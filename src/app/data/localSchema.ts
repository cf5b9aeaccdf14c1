import { wrap } from "comlink";
import { localObjects, queryClient } from "./objects";
import { addLocalPackage, siteQuery } from "./siteQuery";
import type { IndexedSchema, IndexSchema } from "./workers/localSchema.worker";

export type OpenedSchema = Omit<IndexedSchema, "objects">;

const STOPPED = "The reader stopped. If the site was rebuilt since this tab was opened, reload it.";

async function openNow(file: File): Promise<OpenedSchema> {
  const { packages } = await queryClient.ensureQueryData(siteQuery);
  const shapes = new Map(
    packages
      .flatMap(({ versions }) => versions)
      .flatMap(({ shape }) => {
        const text = localObjects.get(shape);
        return text === undefined ? [] : [[shape, text] as const];
      }),
  );
  const worker = new Worker(new URL("./workers/localSchema.worker.ts", import.meta.url), {
    type: "module",
  });
  try {
    const { objects, ...opened } = await Promise.race([
      wrap<IndexSchema>(worker)({ file, packages, shapes, idPrefix: `local-${localObjects.size}` }),
      new Promise<never>((_, reject) => (worker.onerror = () => reject(new Error(STOPPED)))),
    ]);
    addLocalPackage(opened.pkg, objects);
    return opened;
  } finally {
    // A worker for each file, so that the memory of a large one is given back.
    worker.terminate();
  }
}

let queue: Promise<unknown> = Promise.resolve();

/** Reads a schema file and adds it to this tab's site. Files take turns, as each builds on the last. */
export function openLocalSchema(file: File): Promise<OpenedSchema> {
  const opened = queue.then(() => openNow(file));
  queue = opened.catch(() => undefined);
  return opened;
}
