import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "vitest";
import { rootNodes, walkNodes } from "../../src/model/fieldTree";
import { typeTable } from "../../src/model/types";
import { snippetWriter } from "../../src/snippets/writeSnippet";

// A program is `{name, code}`; its name says what to look at when a check fails.

export const withMethods = (members) =>
  members.flatMap((member) => [member, ...(member.methods ?? [])]);

/** The required and the all-fields program of each member. */
export function programsOf(pkg, form, members = pkg.members) {
  const write = snippetWriter(pkg);
  return withMethods(members).flatMap((member) =>
    ["required", "all"].map((fields) => ({
      name: `${member.id} (${fields})`,
      code: write(member, { form, fields }).code,
      member,
      fields,
    })),
  );
}

function* firstOf(items, count) {
  for (const item of items) {
    if (count-- === 0) return;
    yield item;
  }
}

export const everyNth = (items, n) => items.filter((_, at) => at % n === 0);

/** For each member, a program that names every nth path of both sides: some set, some read. */
export function pickingProgramsOf(pkg, form, members = pkg.members, n = 3) {
  const write = snippetWriter(pkg);
  const types = typeTable(pkg.types);
  return withMethods(members).map((member) => {
    const paths = ["input", "output"].flatMap((side) =>
      everyNth([...firstOf(walkNodes(rootNodes(member, side), types, 8), 300)], n),
    );
    const fields = paths.map(({ path }) => path);
    return {
      name: `${member.id} (picked)`,
      code: write(member, { form, fields }).code,
      member,
      fields,
    };
  });
}

/** Saves programs as `p0.py`, `p1.py`, … */
export function savePrograms(folder, programs, extension) {
  mkdirSync(folder, { recursive: true });
  return programs.map(({ code }, at) => {
    const file = join(folder, `p${at}.${extension}`);
    writeFileSync(file, code);
    return file;
  });
}

/** `test`, or a skipped test that says which program is not on the PATH. */
export function testWith(...commands) {
  const missing = commands.filter((command) => spawnSync(command, ["--help"]).status !== 0);
  if (missing.length === 0) return test;
  console.warn(`Skipped, because the PATH lacks ${missing.join(" and ")}: some snippet checks`);
  return test.skip;
}
