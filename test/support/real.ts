import { loadPackage } from "../../src/indexer/loadPackage";

/** A published package, such as `gcp@9.0.0`. It is downloaded and parsed once, then cached on disk. */
export const realPackage = (spec) => loadPackage(spec);
