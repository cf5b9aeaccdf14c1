import { codeDigests } from "../../acquire/cache/codeDigests";
import { cacheKey, type CacheKey, hasEntry, readEntry } from "../../acquire/cache/entries";
import type { LoadedInput } from "../../acquire/openSource";
import { InputError } from "../../model/InputError";
import { headingOf } from "../../model/member";
import type { PackageBody, PackageInfo, Warning } from "../../model/package";
import { withoutAbsent } from "../../model/plainData";
import {
  type Inventory,
  type OpenedPackage,
  type PackagePart,
  type Reader,
  READERS,
} from "../../read/readers";
import { type Supplement, supplementOf } from "../../read/rules/supplement";
import { tableFile } from "../../read/rules/table/shippedFiles";
import { type Settings, settleInfo } from "../../read/settings";
import { StoredPart } from "../StoredPart";
import { joinStems } from "../WantedNames";
import { writeBundle } from "../bundles";
import { writePart } from "../objects/writePart";

/** A part of a version, as its contents list it. */
export interface ListedPart extends Omit<Inventory, "typeNames">, Pick<PackagePart, "size"> {
  /** From `joinStems`. */
  typeStems: string;
  /** Of its bundle. Versions that have the same part have the same key. */
  key: CacheKey;
  /** Present where the part had to be read in order to be listed. */
  warnings?: Warning[];
}

/** What a version has and where, known before most of it is read. */
export interface Contents {
  info: PackageInfo;
  /** Changes with anything in the version. */
  key: CacheKey;
  /** The digest of the table of rules that the parts' keys rest on. */
  table?: string;
  parts: ListedPart[];
  /** Those of a provider's source, which belong to no part. */
  warnings: Warning[];
}

/** Parts to read and store. It is plain data, and holds no more of the source than those parts. */
export interface Batch {
  label: string;
  info: PackageInfo;
  frame: unknown;
  settings: Settings;
  parts: { key: CacheKey; source: unknown; size: number }[];
}

/** The readers speak of "its file", since they do not know the source's name. */
async function naming<T>(label: string, read: () => T | Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    const isUnnamed = error instanceof InputError && !error.message.includes(label);
    throw isUnnamed ? new InputError(`${label}: ${error.message}`) : error;
  }
}

/** Reads each part, joins it with the provider's rules, and writes its bundle. */
export async function storeBatch({ label, info, frame, settings, parts }: Batch): Promise<void> {
  const read = (await READERS[info.origin].load()).partReader(frame);
  const { apply } = supplementOf(info, settings);
  const knownWords = new Map<string, string>();
  for (const { key, source } of parts) {
    const body = apply(await naming(label, () => read(source)));
    writeBundle(key, (put) => writePart(body, info.name, put, knownWords));
  }
}

/** A source that is unpacked and cut into parts, none of which need be read yet. */
export class OpenedSource {
  private readonly info: PackageInfo;
  private readonly supplement: Supplement;
  private readonly parts: Map<CacheKey, PackagePart>;
  private readonly read: (source: unknown) => PackageBody;

  private constructor(
    private readonly label: string,
    private readonly opened: OpenedPackage,
    reader: Reader,
    private readonly settings: Settings,
    private readonly storeAll: typeof storeBatch,
  ) {
    const settled = settleInfo(opened.info, settings);
    const { origin, key, of } = (this.supplement = supplementOf(settled, settings));
    this.info = { ...settled, ...withoutAbsent({ rules: origin }) };
    const shared = cacheKey(codeDigests().version, settled.name, key);
    this.parts = new Map(
      opened.parts.map((part) => [
        cacheKey(shared, part.digest(), of && part.tokens().map(of)),
        part,
      ]),
    );
    this.read = reader.partReader(opened.frame);
  }

  /** `storeAll` may hand a batch to other processes. */
  static async open(
    input: LoadedInput,
    settings: Settings,
    storeAll = storeBatch,
  ): Promise<OpenedSource> {
    const reader = await READERS[input.origin].load();
    const opened = await naming(input.label, () => reader.open(input));
    const info = { ...opened.info, version: input.version ?? opened.info.version };
    return new OpenedSource(input.label, { ...opened, info }, reader, settings, storeAll);
  }

  private part(key: CacheKey): PackagePart {
    const part = this.parts.get(key);
    if (!part) throw new InputError(`${this.label} changed during the run. Start again.`);
    return part;
  }

  /** Writes the bundles that the cache lacks. A repair also finds those that are damaged. */
  async store(keys: Iterable<CacheKey> = this.parts.keys(), isRepair = false): Promise<void> {
    const parts = [...keys]
      .filter((key) => !(isRepair ? readEntry : hasEntry)("objects", key))
      .map((key) => ({ key, source: this.part(key).source, size: this.part(key).size }));
    const { label, info, settings } = this;
    if (parts.length > 0)
      await this.storeAll({ label, info, frame: this.opened.frame, settings, parts });
  }

  /** A part without the provider's rules and without a bundle, which takes half the time. */
  skim(key: CacheKey): Promise<PackageBody> {
    return naming(this.label, () => this.read(this.part(key).source));
  }

  keysMentioning(pattern: RegExp): CacheKey[] {
    return [...this.parts].flatMap(([key, part]) => (part.mentions(pattern) ? key : []));
  }

  private listUnread(part: PackagePart): Inventory | undefined {
    const { nameOf } = this.supplement;
    const inventory = nameOf && part.list();
    for (const heading of inventory?.members ?? []) heading.terraformName = nameOf?.(heading);
    return inventory;
  }

  /** Lists the parts. Only those that cannot be listed otherwise are read. */
  async contents(): Promise<Contents> {
    const listed = [...this.parts].map(([key, part]) => ({
      key,
      part,
      inventory: this.listUnread(part),
    }));
    const unusual = listed.flatMap(({ key, inventory }) => (inventory ? [] : key));
    await this.store(unusual, true);
    const parts = listed.map(({ key, part: { size }, inventory }): ListedPart => {
      if (inventory) {
        const { typeNames, ...listed } = inventory;
        return { key, size, ...listed, typeStems: joinStems(typeNames) };
      }
      const { members, types, handWritten, warnings } = new StoredPart(key).summary;
      const typeStems = joinStems(types.map(({ name }) => name));
      return { key, size, members: members.map(headingOf), typeStems, handWritten, warnings };
    });
    const { info, label } = this;
    if (this.opened.whyEmpty && parts.every(({ members }) => members.length === 0))
      throw new InputError(
        `${label}: ${this.opened.whyEmpty(parts.flatMap(({ warnings = [] }) => warnings))}`,
      );
    const { warnings = [] } = this.supplement;
    const key = cacheKey(info, [...this.parts.keys()]);
    return { info, key, table: tableFile(info.name)?.digest, parts, warnings };
  }
}
