import { execFileSync } from "node:child_process";
import { BINARY } from "../../scripts/startFieldguide";

/** Runs the real binary's `build`. */
export function buildSite(sources, out) {
  execFileSync(process.execPath, [BINARY, "build", ...sources, "--out", out], { stdio: "inherit" });
}
