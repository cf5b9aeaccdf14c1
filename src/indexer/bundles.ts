import { digestOf } from "../acquire/cache/digestOf";
import { type CacheKey, readEntry, writeEntry } from "../acquire/cache/entries";
import type { GetObject, ObjectId, PutObject } from "../format/siteIndex";
import { InputError } from "../model/InputError";

// A bundle is one entry of the cache with all the objects that one job made, so that each object is
// encoded, digested and written once, and a version costs one file for each part:
//
//   [["ab12…", 5210], …]   a line with the id and length of each object
//   {…}{…}                 the objects
//   {…}                    the value that the job gave

/** Where some objects are. */
export interface BundleRef {
  key: CacheKey;
  objects: ObjectId[];
}

export interface Bundle<Value> {
  value: () => Value;
  objects: Map<ObjectId, Buffer>;
}

/** The cache lacks a bundle, or holds a damaged one. Running its job again mends that. */
export class LostBundle extends InputError {
  override name = "LostBundle";

  constructor() {
    super("The cache was emptied during the run. Start again.");
  }
}

export function objectIdOf(bytes: Uint8Array): ObjectId {
  return digestOf(bytes).slice(0, 16);
}

/** Stores what `make` puts, together with the value that it gives. */
export function writeBundle<Value>(
  key: CacheKey,
  make: (put: PutObject) => Value,
): { value: Value; bundle: BundleRef } {
  const objects = new Map<ObjectId, Buffer>();
  const value = make((object) => {
    const bytes = Buffer.from(JSON.stringify(object));
    const id = objectIdOf(bytes);
    objects.set(id, bytes);
    return id;
  });
  const contents = JSON.stringify([...objects].map(([id, { length }]) => [id, length]));
  writeEntry("objects", key, [
    Buffer.from(`${contents}\n`),
    ...objects.values(),
    Buffer.from(JSON.stringify(value)),
  ]);
  return { value, bundle: { key, objects: [...objects.keys()] } };
}

export function parseObject<T>(bytes: Buffer | undefined): T {
  if (!bytes) throw new LostBundle();
  return JSON.parse(bytes.toString()) as T;
}

export function readBundle<Value>(key: CacheKey): Bundle<Value> {
  const bytes = readEntry("objects", key);
  if (!bytes) throw new LostBundle();
  let at = bytes.indexOf("\n") + 1;
  const contents = parseObject<[ObjectId, number][]>(bytes.subarray(0, at));
  const objects = new Map(contents.map(([id, length]) => [id, bytes.subarray(at, (at += length))]));
  return { objects, value: () => parseObject<Value>(bytes.subarray(at)) };
}

/** Reads objects by id from their bundles. Asking in the bundles' order reads each bundle once. */
export function objectReader(): (key: CacheKey | undefined, id: ObjectId) => Buffer {
  let open: Bundle<unknown> | undefined;
  return (key, id) => {
    if (key && !open?.objects.has(id)) open = readBundle(key);
    const bytes = open?.objects.get(id);
    if (!bytes) throw new LostBundle();
    return bytes;
  };
}

export function objectGetter(bundles: Iterable<BundleRef>): GetObject {
  const keys = new Map<ObjectId, CacheKey>();
  for (const { key, objects } of bundles) for (const id of objects) keys.set(id, key);
  const read = objectReader();
  return <T>(id: ObjectId) => parseObject<T>(read(keys.get(id), id));
}
