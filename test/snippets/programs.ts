import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { compileFunction } from "node:vm";
import { test } from "vitest";
import { rootNodes, walkNodes } from "../../src/model/fieldTree";
import { typeTable } from "../../src/model/types";
import { wholeUsage } from "../../src/service/usage";
import { controlsOf } from "../../src/snippets/controls";
import { selectFields } from "../../src/snippets/snippetRequest";
import { snippetWriter } from "../../src/snippets/writeSnippet";
import { realVersion } from "../support/real";

// A program is `{name, code}`; its name says what to look at when a check fails.

/** A package whose programs take values from its examples, as the command's do. */
export async function withUsage(source) {
  const version = await realVersion(source);
  return { ...(await version.excerpt()), usageOf: await wholeUsage(version) };
}

/** Like `snippetWriter`, giving the code alone. */
export function codeWriter(pkg) {
  const write = snippetWriter(pkg, pkg.usageOf);
  return (member, form, fields) => {
    return write(member, { form, ...selectFields([fields].flat()) }).code;
  };
}

/** The arguments of the last call in a TypeScript program of gcp that exports nothing. */
export function lastArguments(code) {
  let last;
  const note = (args) => {
    last = args;
    return anything;
  };
  const anything = new Proxy(function () {}, {
    get: () => anything,
    construct: (_, args) => note(args),
    apply: (_, self, args) => note(args),
  });
  compileFunction(code.replace(/^import .*/gm, ""), ["gcp", "pulumi"])(anything, anything);
  return last;
}

export const withMethods = (members) =>
  members.flatMap((member) => [member, ...(member.methods ?? [])]);

/** A program of each member for each choice of fields. */
export function programsOf(pkg, form, members = pkg.members, choices = ["required", "all"]) {
  const write = codeWriter(pkg);
  return withMethods(members).flatMap((member) =>
    choices.map((fields) => ({
      name: `${member.id} (${fields})`,
      code: write(member, form, fields),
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
  const write = codeWriter(pkg);
  const types = typeTable(pkg.types);
  return withMethods(members).map((member) => {
    const paths = ["input", "output"].flatMap((side) =>
      everyNth([...firstOf(walkNodes(rootNodes(member, side), types, 8), 300)], n),
    );
    const fields = paths.map(({ path }) => path);
    return {
      name: `${member.id} (picked)`,
      code: write(member, form, fields),
      member,
      fields,
    };
  });
}

/** For each member, its Typical program with a given value in every control, a second item in each list, and its references made real. */
export function builtProgramsOf(pkg, form, members = pkg.members) {
  const write = snippetWriter(pkg, pkg.usageOf);
  const types = typeTable(pkg.types);
  return members.map((member) => {
    const { inputs } = write(member, { form, fields: [], typical: true });
    const controls = controlsOf(inputs, {
      member,
      types,
      info: pkg,
      usage: pkg.usageOf?.(member.id),
    });
    const create = controls.filter(({ refersTo }) => refersTo).map(({ node }) => node.path);
    const fields = controls
      .filter(({ refersTo }) => !refersTo)
      .flatMap(({ node: { path }, list, kind, current, offered }) => {
        const hostile = 'a "b" \\ ${c} $$ {d}: #e\n';
        const value = kind === "text" ? hostile : (offered.at(-1) ?? current ?? 1);
        const paths = list ? [path, `${list}[1]${path.slice(list.length)}`] : [path];
        return paths.map((one) => `${one}=${value}`);
      });
    const { code } = write(member, { form, fields, create, typical: true });
    return { name: `${member.id} (built)`, code, member, fields };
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
