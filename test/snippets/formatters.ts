import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { format } from "prettier";
import { savePrograms } from "./programs";

// Each gives the programs that its formatter would change, and throws on a syntax error.

export async function changedByPrettier(programs) {
  const changed = [];
  for (const { name, code } of programs) {
    const formatted = await format(code, { parser: "typescript" });
    if (formatted !== code) changed.push({ name, code, formatted });
  }
  return changed;
}

export function changedByBlack(programs, folder) {
  const files = savePrograms(folder, programs, "py");
  execFileSync("black", ["--quiet", "--fast", "--workers=1", folder], {
    env: { ...process.env, BLACK_CACHE_DIR: join(folder, "cache") },
  });
  return programs
    .map(({ name, code }, at) => ({ name, code, formatted: readFileSync(files[at], "utf8") }))
    .filter(({ code, formatted }) => formatted !== code);
}
