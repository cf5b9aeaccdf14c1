import { beforeAll, describe, expect, test } from "vitest";
import { showExample } from "../../src/snippets/examples/showExample";
import { changedByBlack } from "../snippets/formatters";
import { installedSdks } from "../snippets/installedSdks";
import { testWith } from "../snippets/programs";
import { tempFolder } from "../support/cli";
import { realPackage } from "../support/real";
import { runPython, runTypeScript } from "./mockedRuns";
import { providerOf, shuffledPrograms, withTranslations } from "./translations";
import { CONSTRUCTS, CONFIG } from "./constructs";

const SEED = 13;
/** FIELDGUIDE_EXAMPLES=all runs every example, which takes several minutes. */
const SAMPLE = process.env.FIELDGUIDE_EXAMPLES === "all" ? Infinity : 300;
/** Some examples fail in TypeScript itself, so more are drawn than are compared. */
const DRAWN = SAMPLE * 1.2;
const FORMS = ["dicts", "classes"];
const SDKS = [
  "@pulumi/pulumi@3",
  "@pulumi/gcp@10.1.0",
  "@pulumi/std@2.3.2",
  "@pulumiverse/time@0.1.1",
];

let pkg, provider, drawn, constructs;
beforeAll(async () => {
  pkg = await realPackage("gcp@10.1.0");
  provider = providerOf(pkg);
  drawn = withTranslations(shuffledPrograms(pkg, SEED).slice(0, DRAWN), provider);
  constructs = withTranslations(CONSTRUCTS, provider);
});

test("at least 95% of gcp's examples translate, and the rest say why not", () => {
  const shown = pkg.members
    .flatMap(({ examples = [] }) => examples)
    .filter(({ languages }) => languages.includes("typescript"))
    .map((example) => showExample(example, { language: "python", classes: false }, provider));
  const left = shown.filter(({ translated }) => !translated);
  expect(shown.length).toBeGreaterThan(4000);
  expect(left.length / shown.length).toBeLessThan(0.05);
  expect(left.filter(({ language, whyNot }) => language !== "typescript" || !whyNot)).toEqual([]);
});

testWith("black")(
  "Black leaves the translations as they are",
  () => {
    const programs = [...constructs, ...drawn].flatMap((program, at) =>
      // Black is slow, so an example of the sample is checked in one form.
      FORMS.filter(
        (_, form) => at < constructs.length || SAMPLE === Infinity || at % 2 === form,
      ).map((form) => ({ name: `${program.name} (${form})`, code: program[form].code })),
    );
    const planted = { name: "planted", code: "x = f( 1 )\n" };
    expect(changedByBlack([planted, ...programs], tempFolder())).toEqual([
      { ...planted, formatted: "x = f(1)\n" },
    ]);
  },
  0,
);

const hasSdk = Boolean(process.env.FIELDGUIDE_TEST_PYTHON);
if (!hasSdk) console.warn("Skipped, because FIELDGUIDE_TEST_PYTHON is not set: running examples");

describe.runIf(hasSdk)("under the real SDKs with mocks", { timeout: 0 }, () => {
  const env = { PULUMI_CONFIG: JSON.stringify(CONFIG) };
  let folder;
  beforeAll(async () => {
    folder = await installedSdks(SDKS);
  });

  function withResults(programs) {
    const results = runTypeScript(programs, provider, folder, env);
    return programs.map((program, at) => ({ ...program, expected: results[at] }));
  }

  function expectSameInPython(programs) {
    runPython(programs, provider, FORMS, env).forEach((results, at) => {
      const { name, expected } = programs[at];
      expect.soft(results, name).toEqual(FORMS.map(() => expected));
    });
  }

  test("a seeded sample asks the engine for the same in both languages", () => {
    const sample = withResults(drawn)
      // Where the translation mends a slip, the TypeScript does something else.
      .filter(({ expected, dicts }) => !expected.error && dicts.slips.length === 0)
      .slice(0, SAMPLE);
    expect(sample.length).toBeGreaterThanOrEqual(300);
    expect(sample.flatMap(({ expected }) => expected.requests).length).toBeGreaterThan(600);
    expectSameInPython(sample);
  });

  test("so does each construct that gcp's examples seldom use", () => {
    expect(constructs.map(({ name }) => name)).toEqual(CONSTRUCTS.map(({ name }) => name));
    const programs = withResults(constructs);
    expect(programs.flatMap(({ expected }) => expected.error ?? [])).toEqual([]);
    expectSameInPython(programs);
  });

  test("a respelled map key would be noticed", () => {
    const [program] = withResults(constructs.filter(({ name }) => name === "maps"));
    const dicts = {
      ...program.dicts,
      code: program.dicts.code.replace("costCenter", "cost_center"),
    };
    const [[result]] = runPython([{ ...program, dicts }], provider, ["dicts"], env);
    expect(result.error).toBeUndefined();
    expect(result).not.toEqual(program.expected);
  });
});
