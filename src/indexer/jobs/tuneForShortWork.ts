import { setFlagsFromString } from "node:v8";

/**
 * Where work lasts a few seconds and every core has some, the optimising compiler's own thread only
 * takes time from it. Making that later and less thorough saves a quarter. A V8 that lacks these
 * flags ignores them, which it would not on the command line.
 */
export function tuneForShortWork(): void {
  setFlagsFromString("--no-turbo-inlining");
  setFlagsFromString("--interrupt-budget=600000");
  // Left alone, garbage grows to several times the live heap before it is collected.
  setFlagsFromString("--heap-growing-percent=50");
}
