import type { LoadedInput } from "../acquire/openSource";
import type { Origin, PackageBody, PackageInfo } from "../model/package";
import type { ParserWatch } from "./npm/sdkContext";

/** Some of a package's members with all the types that they reach, to be read on its own. */
export interface PackagePart {
  /** Changes with anything that could change what is read. */
  digest: () => string;
  /** Its members' tokens, found without reading it. There may be others among them. */
  tokens: () => string[];
  /** Gives nothing if it turns out to need the rest of the package. */
  read: () => PackageBody | undefined;
}

export interface OpenedPackage {
  info: PackageInfo;
  readWhole: () => PackageBody;
  /** The same parts in the same order on every call, or nothing where it cannot be cut. */
  split: () => PackagePart[] | undefined;
}

type Open = (input: LoadedInput, watch: ParserWatch) => OpenedPackage;

interface Reader {
  /** Whether `split` ever gives parts, so that more than one worker is worth starting. */
  splits: boolean;
  /** Its code loads on first use, since only a worker needs it. */
  load: () => Promise<Open>;
}

export const READERS: Record<Origin, Reader> = {
  npm: { splits: true, load: async () => (await import("./npm/readSdk")).openSdkInput },
  schema: {
    splits: false,
    load: async () => (await import("./schema/openSchemaInput")).openSchemaInput,
  },
};
