import { join } from "node:path";

/** Fieldguide's own folder. This file lies two levels beneath it, in `src/` and in the bundle. */
export const PACKAGE_ROOT = join(import.meta.dirname, "../..");
