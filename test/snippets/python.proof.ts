import { execFileSync, spawnSync } from "node:child_process";
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect } from "vitest";
import { tempFolder } from "../support/cli";
import { corpusJson, describeWithCorpus } from "../support/corpus";
import { realPackage } from "../support/real";
import { pickingProgramsOf, programsOf, savePrograms, testWith, withUsage } from "./programs";

const FORMS = ["python", "python-classes"];
const beside = (name) => fileURLToPath(new URL(name, import.meta.url));

describeWithCorpus("Python against the listing of pulumi-gcp 8.25.0", () => {
  const sdk = corpusJson("gcp/python-sdk-8.25.0.json.gz");
  const test = testWith("python3");

  function problemsOf(programs, form) {
    const listed = programs.map(({ name, code, member, fields }) => ({
      name,
      code,
      token: member.token,
      classes: form === "python-classes" || member.role === "provider",
      complete: fields === "all",
    }));
    const input = JSON.stringify({ sdk, programs: listed });
    return JSON.parse(execFileSync("python3", [beside("check_against_sdk.py")], { input }));
  }

  test.each(FORMS)("every resource agrees in the %s form", async (form) => {
    const pkg = await withUsage("gcp@8.25.0");
    const resources = pkg.members.filter(({ kind }) => kind === "resource");
    expect(resources.map(({ token }) => token).sort()).toEqual(
      [...Object.keys(sdk.resources), "pulumi:providers:gcp"].sort(),
    );
    expect(problemsOf(programsOf(pkg, form, resources), form)).toEqual([]);
  });

  test("planted errors are found", async () => {
    const pkg = await realPackage("gcp@8.25.0");
    const bucket = pkg.members.filter(({ id }) => id === "storage.Bucket");
    const [, all] = programsOf(pkg, "python-classes", bucket);
    const code = all.code
      .replace(/ {4}location=.*\n/, "")
      .replace("not_found_page", "notFoundPage")
      .replace(/max_age_seconds=\d+/, "max_age_seconds=1.5")
      .replace("BucketVersioningArgs", "BucketVersioning");
    expect(problemsOf([{ ...all, name: "x", code }], "python-classes").sort()).toEqual([
      "x: cors.max_age_seconds is not of type integer",
      "x: location is missing",
      "x: versioning is not a gcp.storage.BucketVersioningArgs",
      "x: website.notFoundPage does not exist",
    ]);
  });
});

/** Has Pulumi's own generator write the Python SDK, and gives the folder that holds it. */
function generateSdk(schema, folder) {
  const python = { ...schema.language?.python, inputTypes: "classes-and-dicts" };
  const file = join(folder, "schema.json");
  const language = { ...schema.language, python };
  writeFileSync(file, JSON.stringify({ ...schema, version: "1.0.0", language }));
  execFileSync("pulumi", ["package", "gen-sdk", file, "--language", "python", "-o", folder], {
    env: {
      ...process.env,
      PULUMI_HOME: join(folder, "home"),
      PULUMI_SKIP_UPDATE_CHECK: "true",
      PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION: "true",
    },
  });
  const root = join(folder, "python");
  // The SDK hides its TypedDicts from mypy for speed. Here they are the point.
  for (const name of readdirSync(root, { recursive: true })) {
    if (!name.endsWith("_inputs.py")) continue;
    const source = readFileSync(join(root, name), "utf8");
    writeFileSync(join(root, name), source.replaceAll("if not MYPY:", "if True:"));
  }
  copyFileSync(beside("pulumi.pyi"), join(root, "pulumi.pyi"));
  return { root, file };
}

function mypyErrors(root, programs) {
  const files = savePrograms(root, programs, "py");
  const flags = [
    "--follow-imports=silent",
    "--ignore-missing-imports",
    "--check-untyped-defs",
    "--no-error-summary",
  ];
  const { stdout, stderr } = spawnSync("mypy", [...flags, ...files], {
    cwd: root,
    encoding: "utf8",
  });
  return `${stdout}${stderr}`
    .split("\n")
    .filter((line) => line !== "" && !line.includes(": note: "))
    .map((line) => line.replace(/^p(\d+)\.py/, (_, at) => programs[at].name));
}

describeWithCorpus("Python under mypy, against an SDK that Pulumi generates", () => {
  testWith("pulumi", "mypy").each([
    "schemas/docker/3.6.1.json",
    "schemas/docker-build/0.0.3.json",
    "schemas/command/0.11.1.json",
    "format-tests/output-funcs.json",
    "format-tests/output-funcs-tfbridge20.json",
  ])("%s", async (path) => {
    const { root, file } = generateSdk(corpusJson(path), tempFolder());
    const pkg = await realPackage(file);
    const programs = FORMS.flatMap((form) => [
      ...programsOf(pkg, form),
      ...pickingProgramsOf(pkg, form),
    ]);
    const { code } = programs.find((program) => /^ {4}\w+=/m.test(program.code));
    const planted = { name: "planted", code: code.replace(/^ {4}\w+=/m, "    no_such_field=") };
    const errors = mypyErrors(root, [...programs, planted]);
    expect(errors.filter((error) => !error.startsWith("planted"))).toEqual([]);
    expect(errors).not.toEqual([]);
  });
});
