import { expose } from "comlink";
import { indexVersion } from "../../../build/objects/indexVersion";
import { writeHistory } from "../../../build/objects/writeHistory";
import type { ObjectId, PackageEntry, PutObject, VersionEntry } from "../../../format/siteIndex";
import { readSchema } from "../../../read/schema/readSchema";
import { readDroppedText } from "../droppedFiles";
import { freeVersion, withVersion } from "./localSchemaVersions";

interface Request {
  file: File;
  /** What the tab already shows. */
  packages: PackageEntry[];
  /** The shapes of the files opened before. */
  shapes: Map<ObjectId, string>;
  /** Makes this file's object ids unique. Nothing caches them, so they need be no digests. */
  idPrefix: string;
}

export interface IndexedSchema {
  pkg: PackageEntry;
  entry: VersionEntry;
  objects: Map<ObjectId, string>;
  warningCount: number;
}

async function indexSchema({ file, packages, shapes, idPrefix }: Request): Promise<IndexedSchema> {
  const model = readSchema(await readDroppedText(file), { fileName: file.name });

  const objects = new Map<ObjectId, string>();
  const put: PutObject = (value) => {
    const id = `${idPrefix}-${objects.size}`;
    objects.set(id, JSON.stringify(value));
    return id;
  };
  const { name, displayName, description } = model;
  const known = packages.find((pkg) => pkg.name === name);
  const others = known?.versions ?? [];
  const taken = others.map(({ version }) => version);
  const entry = indexVersion({ ...model, version: freeVersion(model.version, taken) }, put);
  const versions = withVersion(others, entry);

  // An indexed package keeps the history of its releases: redoing it would download them all.
  const history =
    known && others.some(({ shape }) => !shapes.has(shape))
      ? known.history
      : writeHistory(
          versions.toReversed().map(({ version, shape }) => ({
            version,
            readShape: (): unknown => JSON.parse(shapes.get(shape) ?? objects.get(shape) ?? ""),
          })),
          put,
        );
  const pkg = { name, displayName, description, ...known, versions, history };
  return { pkg, entry, objects, warningCount: model.warnings.length };
}

export type IndexSchema = typeof indexSchema;

expose(indexSchema);
