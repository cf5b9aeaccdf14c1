// Preloaded into a measured process and its workers, each of which alone knows its own peak memory.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { isMainThread } from "node:worker_threads";

if (isMainThread) {
  const report = join(process.env.USAGE_FOLDER, String(process.pid));
  writeFileSync(report, "");
  process.on("exit", () => {
    const life = { from: performance.timeOrigin, to: Date.now() };
    writeFileSync(report, JSON.stringify({ ...process.resourceUsage(), ...life }));
  });
}
