import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import envPaths from "env-paths";

/** Installs npm packages with their scripts off, outside the checkout, and reuses the folder. */
export async function installedSdks(specs) {
  const key = createHash("sha256").update(specs.join()).digest("hex").slice(0, 12);
  const folder = join(envPaths("fieldguide-tests", { suffix: "" }).cache, `sdks-${key}`);
  const marker = join(folder, "installed");
  if (existsSync(marker)) return folder;
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "package.json"), "{}");
  const flags = ["--ignore-scripts", "--no-audit", "--no-fund", "--prefix", folder];
  await promisify(execFile)("npm", ["install", ...flags, ...specs], { cwd: folder });
  writeFileSync(marker, "");
  return folder;
}
