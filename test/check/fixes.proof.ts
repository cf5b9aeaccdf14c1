import { readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { isFinding } from "../../src/check/Diagnostic";
import { Upgrade } from "../../src/check/Upgrade";
import { checkCall } from "../../src/check/checkCall";
import { wordDiagnostic } from "../../src/check/rules";
import { walk } from "../../src/check/walk";
import { NAMING } from "../../src/languages/naming";
import { CODE_READERS } from "../../src/languages/readers";
import { readProgram } from "../../src/program/evaluate/readProgram";
import { Service } from "../../src/service/Service";
import { checkProject } from "../../src/service/checkProject";
import { excerptsOfBoth } from "../../src/service/compareVersions";
import { fixedFiles, writeFixes } from "../../src/service/fixes";
import { providerOf, shuffledPrograms, withTranslations } from "../examples/translations";
import { tempFolder } from "../support/cli";
import { writeFiles } from "../support/tinyProvider";
import { pyrightErrors, tscErrors } from "./compilers";
import { followAdvice } from "./followAdvice";

// FIELDGUIDE_WHOLE_PROOF=1 takes every example.
const isWhole = Boolean(process.env.FIELDGUIDE_WHOLE_PROOF);
const hasPython = Boolean(process.env.FIELDGUIDE_TEST_PYTHON);
if (!hasPython)
  console.warn("Skipped, because FIELDGUIDE_TEST_PYTHON is not set: fixes against pyright");
const service = new Service();

const LANGUAGES = {
  typescript: { runtime: "nodejs", errorsOf: tscErrors },
  python: {
    runtime: "{ name: python, options: { typechecker: pyright } }",
    errorsOf: pyrightErrors,
  },
};

/** Few examples have anything to fix, so a sample draws on the members whose inputs break. */
async function examplesOf(pair, comparison, language) {
  const broken = comparison.changes.filter(
    ({ severity, side }) => severity === "breaking" && side === "input",
  );
  const ids = new Set(broken.map(({ member }) => member));
  const pkg = await pair[0].excerpt(isWhole ? undefined : ids);
  const members = pkg.members.filter(({ id }) => isWhole || ids.has(id));
  const programs = shuffledPrograms({ members }, 20).slice(0, isWhole ? Infinity : 250);
  const named = programs.flatMap(({ source }) => source.match(/(?<=\b(?:gcp|aws)\.)[\w.]+/g) ?? []);
  const sources =
    language === "python"
      ? withTranslations(programs, providerOf(await pair[0].excerpt(named))).map(
          ({ classes }) => classes.code,
        )
      : programs.map(({ source }) => source);
  return Object.fromEntries(
    sources.map((source, at) => [`p${at}.${NAMING[language].extension}`, source]),
  );
}

/** A field is the same one after its rename. */
const faultsIn = (diagnostics, renames = []) =>
  diagnostics.filter(isFinding).map(({ about: { kind, path } }) => {
    const rename = renames.find((one) => `${path}.`.startsWith(`${one.path}.`));
    return `${kind} ${rename ? rename.newPath + path.slice(rename.path.length) : path}`;
  });

async function proveAdvice(programs, pair, comparison, language) {
  const importName = NAMING[language].packageName(pair[0].info);
  const reading = readProgram(
    {
      files: Object.keys(programs),
      read: (file) => programs[file],
      isProvider: (name) => name === importName,
    },
    await CODE_READERS[language](),
  );
  const names = [...reading.uses, ...reading.mentions].map(({ name }) => name);
  const upgrade = new Upgrade(...(await excerptsOfBoth(pair, comparison, names)), comparison);
  const faults = [];
  let followed = 0;
  for (const call of walk(reading, { upgrade, language, importName }).calls) {
    const advised = followAdvice(call, upgrade);
    if (advised.length === 0) continue;
    followed += advised.length;
    const renames = call.subject.changes.filter(
      ({ kind, newPath }) => kind === "renamed" && newPath,
    );
    const allowed = faultsIn(
      call.diagnostics.filter((one) => !advised.includes(one)),
      renames,
    );
    for (const one of checkCall({ upgrade, language }, call.subject, call.use).diagnostics) {
      if (faultsIn([one], renames).some((fault) => !allowed.includes(fault)))
        faults.push(`${one.span.file}:${one.span.line} ${wordDiagnostic(one, language)}`);
    }
  }
  expect.soft(faults).toEqual([]);
  return followed;
}

async function proveFixes(programs, [from, to], language) {
  const { runtime, errorsOf } = LANGUAGES[language];
  const dir = realpathSync(
    writeFiles(tempFolder(), { ...programs, "Pulumi.yaml": `name: examples\nruntime: ${runtime}` }),
  );
  const check = async () => (await checkProject(dir, { from: [from], to: [to], service })).findings;
  const before = await check();
  const files = fixedFiles(dir, before);
  writeFixes(files);
  const after = await check();

  expect(fixedFiles(dir, after)).toEqual([]);
  // What was told together with a fixed fault stays, as a deprecation does under a new name.
  const isOld = ({ file, token, kind, path, message }) =>
    before.some(
      (one) =>
        one.file === file &&
        one.token === token &&
        ((one.kind === kind && one.path === path && !one.edits) ||
          (one.path === path &&
            one.edits &&
            one.kind !== kind &&
            one.message.includes(message.split("`: ")[1])) ||
          (kind === "deprecated" && one.message.includes("Deprecated"))),
    );
  expect
    .soft(after.filter((one) => !isOld(one)).map(({ file, message }) => `${file} ${message}`))
    .toEqual([]);

  const mended = files
    .map(({ name }) => name)
    .filter(
      (name) => !after.some(({ file, severity }) => file === name && severity === "breaking"),
    );
  const errors = await errorsOf(
    Object.fromEntries(mended.map((name) => [name, readFileSync(join(dir, name), "utf8")])),
    to,
  );
  // Some examples never compiled.
  const rejected = Object.fromEntries(errors.map(({ file }) => [file, programs[file]]));
  const neverCompiled = new Set(
    (errors.length > 0 ? await errorsOf(rejected, from) : []).map(({ file }) => file),
  );
  expect.soft(errors.filter(({ file }) => !neverCompiled.has(file))).toEqual([]);
  const fixes = files.flatMap(({ findings }) => findings).length;
  return {
    findings: before.length,
    fixes,
    mended: mended.length,
    accepted: mended.length - Object.keys(rejected).length,
  };
}

describe.each([
  ["gcp@7.30.2", "gcp@10.1.0"],
  ["aws@6.83.4", "aws@7.48.0"],
])(
  "the examples of %s, mended for %s",
  { timeout: isWhole ? 3_600_000 : undefined },
  (...sources) => {
    async function prove(language) {
      const pair = await Promise.all(sources.map((source) => service.version(source)));
      const comparison = await service.comparison(...pair);
      const programs = await examplesOf(pair, comparison, language);
      const advice = await proveAdvice(programs, pair, comparison, language);
      const counts = await proveFixes(programs, sources, language);
      console.log(sources[0], language, {
        programs: Object.keys(programs).length,
        advice,
        ...counts,
      });
      expect(advice).toBeGreaterThan(5);
      expect(counts.accepted).toBeGreaterThan(0);
    }

    it("have no new finding, and satisfy tsc where all was fixable", () => prove("typescript"));
    // Pyright takes long over each SDK that it has not met, so a sample leaves out the larger one.
    it.skipIf(!hasPython || (!isWhole && sources[0].startsWith("aws")))(
      "do so in Python, for pyright",
      () => prove("python"),
    );
  },
);
