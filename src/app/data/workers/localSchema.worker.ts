import { expose } from "comlink";
import { decodeGraph } from "../../../format/graph/graph";
import type {
  GetObject,
  ObjectId,
  PackageEntry,
  PutObject,
  VersionEntry,
} from "../../../format/siteIndex";
import { writeVersion } from "../../../indexer/objects/linkParts";
import { writeComparison } from "../../../indexer/objects/writeComparison";
import { writeHistory } from "../../../indexer/objects/writeHistory";
import { InputError } from "../../../model/InputError";
import { readSchema } from "../../../read/schema/readSchema";
import { readDroppedText } from "../dropped/droppedFiles";
import { freeVersion, labelledVersion, UNVERSIONED, withVersion } from "./localSchemaVersions";

export interface LocalFile {
  file: File;
  /** Names the schema, if it has no version. */
  label: string;
  /** The versions of the files opened before that are newer, if neither has a version. */
  newer: string[];
}

interface Request extends LocalFile {
  /** What the tab already shows. */
  packages: PackageEntry[];
  /** The graphs of the files opened before. */
  graphs: Map<ObjectId, string>;
  /** Makes this file's object ids unique. They need not be digests, since nothing caches them. */
  idPrefix: string;
}

export interface IndexedSchema {
  pkg: PackageEntry;
  entry: VersionEntry;
  objects: Map<ObjectId, string>;
  warningCount: number;
  /** Whether the file, or its name, states a version. */
  hasVersion: boolean;
}

/** Takes the versions oldest first. */
function writeOwnHistory(versions: VersionEntry[], get: GetObject, put: PutObject): ObjectId {
  const decoded = versions.map(({ search, shape }) =>
    decodeGraph({ outline: get(search), details: get(shape) }),
  );
  const successions = decoded.map((pkg, at) => {
    const before = decoded[at - 1];
    return { version: pkg.version, comparison: before && writeComparison(before, pkg, put) };
  });
  return writeHistory(successions, get, put);
}

async function indexSchema(request: Request): Promise<IndexedSchema> {
  const { file, label, newer, packages, graphs, idPrefix } = request;
  const model = readSchema(await readDroppedText(file), { fileName: file.name });
  const isEmpty =
    model.types.length === 0 &&
    model.members.every(
      ({ role, inputs, config = [] }) => role === "provider" && inputs.length + config.length === 0,
    );
  if (isEmpty) throw new InputError(`${file.name} declares no resource, function or type.`);
  const hasVersion = model.version !== UNVERSIONED;

  const objects = new Map<ObjectId, string>();
  const put: PutObject = (value) => {
    const id = `${idPrefix}-${objects.size}`;
    objects.set(id, JSON.stringify(value));
    return id;
  };
  const get: GetObject = <T>(id: ObjectId) =>
    JSON.parse(objects.get(id) ?? graphs.get(id) ?? "") as T;
  const { name, displayName, description } = model;
  const known = packages.find((pkg) => pkg.name === name);
  const others = known?.versions ?? [];
  const taken = others.map(({ version }) => version);
  const version = freeVersion(hasVersion ? model.version : labelledVersion(label), taken);
  const entry = writeVersion({ ...model, version }, put);
  const versions = withVersion(others, entry, newer);

  // An indexed package keeps the history of its releases: redoing it would download them all.
  const history =
    known && others.some(({ shape }) => !graphs.has(shape))
      ? known.history
      : writeOwnHistory(versions.toReversed(), get, put);
  const pkg = { name, displayName, description, ...known, versions, history };
  return { pkg, entry, objects, warningCount: model.warnings.length, hasVersion };
}

export type IndexSchema = typeof indexSchema;

expose(indexSchema);
