import { describe, expect, it } from "vitest";
import { Service } from "../../src/service/Service";
import { checkProject } from "../../src/service/checkProject";
import { providerOf, shuffledPrograms, withTranslations } from "../examples/translations";
import { tempFolder } from "../support/cli";
import { realPackage } from "../support/real";
import { writeFiles } from "../support/tinyProvider";
import { pyrightErrors, tscErrors } from "./compilers";

// FIELDGUIDE_WHOLE_PROOF=1 takes every example, and prints the figures.
const isWhole = Boolean(process.env.FIELDGUIDE_WHOLE_PROOF);
const [OLD, NEW] = ["7.30.2", "10.1.0"];
const service = new Service();
const hasPython = Boolean(process.env.FIELDGUIDE_TEST_PYTHON);
if (!hasPython)
  console.warn("Skipped, because FIELDGUIDE_TEST_PYTHON is not set: check against pyright");

async function prove(programs, runtime, errorsOf) {
  const refusedBefore = new Set((await errorsOf(programs, `gcp@${OLD}`)).map(({ file }) => file));
  const accepted = Object.fromEntries(
    Object.entries(programs).filter(([file]) => !refusedBefore.has(file)),
  );
  const errors = await errorsOf(accepted, `gcp@${NEW}`);
  const dir = writeFiles(tempFolder(), {
    ...accepted,
    "Pulumi.yaml": `name: examples\nruntime: ${runtime}`,
  });
  const { findings, unread } = await checkProject(dir, {
    from: [`gcp@${OLD}`],
    to: [`gcp@${NEW}`],
    service,
  });
  const breaking = findings.filter(({ severity }) => severity === "breaking");

  const rejected = new Set(errors.map(({ file }) => file));
  const missed = errors.filter(
    ({ file, line, lastLine }) =>
      !breaking.some((one) => one.file === file && one.line >= line && one.line <= lastLine),
  );
  const alarms = breaking.filter(({ file }) => !rejected.has(file));
  const others = Object.keys(accepted).length - rejected.size;
  const alarmed = new Set(alarms.map(({ file }) => file)).size;
  const alarmLines = alarms
    .map(
      ({ file, line, message }) =>
        `${file}:${line} ${programs[file].split("\n")[line - 1]} ${message}`,
    )
    .join("\n");
  if (isWhole) {
    const counts = {
      programs: Object.keys(programs).length,
      rejected: rejected.size,
      errors: errors.length,
    };
    console.log(runtime, {
      ...counts,
      missed: missed.length,
      others,
      alarmed,
      unread: unread.length,
    });
    console.log(alarmLines);
  }
  expect(rejected.size).toBeGreaterThan(2);
  expect(
    missed.map(
      ({ file, line, message }) =>
        `${file}:${line} ${programs[file].split("\n")[line - 1]} ${message.slice(0, 300)}`,
    ),
  ).toEqual([]);
  expect(alarmed, alarmLines).toBeLessThanOrEqual(Math.ceil(others / 100));
}

describe(
  `the examples of gcp ${OLD}, checked for ${NEW}`,
  { timeout: isWhole ? 3_600_000 : undefined },
  () => {
    it("have a breaking finding wherever tsc has an error, and hardly any other", async () => {
      const sample = shuffledPrograms(await realPackage(`gcp@${OLD}`), 14).slice(
        0,
        isWhole ? Infinity : 300,
      );
      await prove(
        Object.fromEntries(sample.map(({ source }, at) => [`p${at}.ts`, source])),
        "nodejs",
        tscErrors,
      );
    });

    it.skipIf(!hasPython)("do so in Python, for pyright", async () => {
      const pkg = await realPackage(`gcp@${OLD}`);
      const sample = withTranslations(
        shuffledPrograms(pkg, 14).slice(0, isWhole ? Infinity : 120),
        providerOf(pkg),
      );
      await prove(
        Object.fromEntries(sample.map(({ classes }, at) => [`p${at}.py`, classes.code])),
        "{ name: python, options: { typechecker: pyright } }",
        pyrightErrors,
      );
    });
  },
);
