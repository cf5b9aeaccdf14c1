import type { ObjectId } from "../../../format/siteIndex";
import { localObjects, localPackages, queryClient } from "../objects";
import { rememberOpened } from "./openedBefore";
import { addLocalPackage, siteQuery } from "../siteQuery";
import { workerClient } from "../workerClient";
import type { IndexedSchema, IndexSchema, LocalFile } from "../workers/localSchema.worker";

export type OpenedSchema = Omit<IndexedSchema, "objects">;

const reader = workerClient<IndexSchema>(
  "The reader",
  () =>
    new Worker(new URL("../workers/localSchema.worker.ts", import.meta.url), { type: "module" }),
);

let openings = 0;
const objectsByPackage = new Map<string, ObjectId[]>();

/** Reads a schema file and adds it to this tab's site. Each builds on the last, so call it in turn. */
export async function openLocalSchema(local: LocalFile): Promise<OpenedSchema> {
  const { packages } = await queryClient.ensureQueryData(siteQuery);
  const graphIds = packages
    .flatMap(({ versions }) => versions)
    .flatMap(({ search, shape }) => [search, shape]);
  const graphs = new Map([...localObjects].filter(([id]) => graphIds.includes(id)));
  try {
    const idPrefix = `local-${openings++}`;
    const { objects, ...opened } = await reader.call((index) =>
      index({ ...local, packages, graphs, idPrefix }),
    );
    addLocalPackage(opened.pkg, objects);
    const { name } = opened.pkg;
    rememberOpened(name, opened.entry.version, local.file.name);
    objectsByPackage.set(name, [...(objectsByPackage.get(name) ?? []), ...objects.keys()]);
    return opened;
  } finally {
    // A worker for each file, so that the memory of a large one is given back.
    reader.stop();
  }
}

/** Takes all of a package's files out of this tab's site, since their history is made together. */
export async function closeLocalSchemas(name: string): Promise<void> {
  localPackages.delete(name);
  await queryClient.refetchQueries({ queryKey: siteQuery.queryKey });
  for (const id of objectsByPackage.get(name) ?? []) localObjects.delete(id);
  objectsByPackage.delete(name);
}
