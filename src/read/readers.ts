import type { LoadedInput } from "../acquire/openSource";
import type { Heading } from "../model/member";
import type { Origin, Package, PackageBody, PackageInfo, Warning } from "../model/package";

/** What a part declares. */
export interface Inventory extends Pick<Package, "handWritten"> {
  members: Heading[];
  /** As an SDK spells them, without their modules. There may be others among them. */
  typeNames: string[];
}

/** Some of a package's members with all the types that they reach, to be read on its own. */
export interface PackagePart<Source = unknown> {
  /** Plain data, so that a worker can read it. */
  source: Source;
  /** Bytes of source, which tell whether reading it is worth a worker. */
  size: number;
  /** Changes with anything that could change what is read. */
  digest: () => string;
  /** Gives nothing where only reading it can tell. */
  list: () => Inventory | undefined;
  /** Its members' tokens. There may be others among them. */
  tokens: () => string[];
  /** False only if none of its examples matches. */
  mentions: (pattern: RegExp) => boolean;
}

export interface OpenedPackage<Frame = unknown, Source = unknown> {
  info: PackageInfo;
  /** What reading any part needs besides the part, as plain data. */
  frame: Frame;
  /** The same parts in the same order, whenever the same source is opened. */
  parts: PackagePart<Source>[];
  /** Present where a package without members is an error. */
  whyEmpty?: (warnings: readonly Warning[]) => string;
}

/** Declared as a method, so that a reader of any source fits the table. */
type PartReader<Source> = { read(source: Source): PackageBody }["read"];

/** Opening a source is quick, and reading its parts is most of the work. */
export interface Reader<Frame = unknown, Source = unknown> {
  open(input: LoadedInput): OpenedPackage<Frame, Source> | Promise<OpenedPackage<Frame, Source>>;
  /** The function's calls share what they have learned. */
  partReader(frame: Frame): PartReader<Source>;
}

interface ReaderRow {
  /** False where opening a source reads all of it, so that a large one is opened by a worker. */
  splits: boolean;
  /** Its code loads on first use, since a warm command needs none. */
  load: () => Promise<Reader>;
}

export const READERS: Record<Origin, ReaderRow> = {
  npm: { splits: true, load: async () => (await import("./npm/readSdk")).sdkReader },
  pypi: {
    splits: true,
    load: async () => (await import("./python/readPythonSdk")).pythonSdkReader,
  },
  schema: { splits: false, load: async () => (await import("./schema/schemaReader")).schemaReader },
};
