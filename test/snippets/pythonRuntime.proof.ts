import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { beforeAll, describe, expect, test } from "vitest";
import { moduleName } from "../../src/languages/names";
import { everyDeclaration } from "./declared";
import {
  builtProgramsOf,
  everyNth,
  codeWriter,
  lastArguments,
  withMethods,
  withUsage,
} from "./programs";

const python = process.env.FIELDGUIDE_TEST_PYTHON;
if (!python) console.warn("Skipped, because FIELDGUIDE_TEST_PYTHON is not set: runs of Python");

/** The paths of all the keys, with `[]` for a list. */
function keysOf(value, path = "") {
  if (Array.isArray(value)) return value.flatMap((item) => keysOf(item, `${path}[]`));
  if (typeof value !== "object" || value === null) return [];
  // The engine's mark of a secret, or of an asset.
  if ("4dabf18193072939515e22adb298388d" in value) return keysOf(value.value, path);
  return Object.entries(value).flatMap(([key, inner]) => [
    `${path}.${key}`,
    ...keysOf(inner, `${path}.${key}`),
  ]);
}

/** TypeScript's keys go to the engine as they are written, and `tsc` has checked them. */
function keysOfTypeScript(code, member) {
  const args = lastArguments(code);
  if (member.positional) return member.positional.slice(0, args.length).map((name) => `.${name}`);
  return keysOf(args.find((argument) => typeof argument === "object"));
}

/** A provider's nested settings travel as JSON. */
function keysSent(sent, member) {
  if (sent.error) return [sent.error];
  const { inputs } = sent.find(({ token }) => token === member.token);
  const decode = (value) => (/^[[{]["{]/.test(value) ? JSON.parse(value) : value);
  const entries = Object.entries(inputs).map(([key, value]) => [
    key,
    member.role === "provider" && typeof value === "string" ? decode(value) : value,
  ]);
  return keysOf(Object.fromEntries(entries));
}

describe.skipIf(!python)("under the real pulumi and pulumi_gcp 10.1.0", () => {
  const differences = [];
  let invented;
  let counts;

  beforeAll(async () => {
    const pkg = await withUsage("gcp@10.1.0");
    const write = codeWriter(pkg);
    const programs = withMethods(pkg.members).flatMap((member) => {
      const codeIn = (form) => write(member, form, "all");
      const expected = keysOfTypeScript(codeIn("typescript"), member);
      return ["python", "python-classes"].map((form) => ({
        name: `${member.id} (${form})`,
        code: codeIn(form),
        member,
        expected,
      }));
    });
    const sample = everyNth(pkg.members, 10);
    const inTypeScript = builtProgramsOf(pkg, "typescript", sample);
    programs.push(
      ...builtProgramsOf(pkg, "python", sample)
        .map((program, at) => ({
          ...program,
          expected: keysOfTypeScript(inTypeScript[at].code, program.member),
        }))
        // A program that creates more than its member has no one set of keys.
        .filter(({ code }) => code.match(/^\w+ = gcp\./gm)?.length === 1),
    );
    const provider = programs.find(({ name }) => name === "Provider (python)");
    const asDict = provider.code.replace(/gcp\.ProviderBatchingArgs\(/, "dict(");
    programs.push({ ...provider, name: "planted", code: asDict });

    const declarations = everyDeclaration(pkg, "python").map(({ owner, side, text }) => {
      const within = owner.kind === "object" && side === "output" ? "outputs" : "";
      const module = ["pulumi_gcp", moduleName(owner, "python"), within].filter(Boolean).join(".");
      return { module, code: text };
    });
    declarations.push({
      module: "pulumi_gcp",
      code: "class PlantedResult: ...\ndef zone_from_id(planted): ...",
    });

    const output = execFileSync(
      python,
      [fileURLToPath(import.meta.resolve("./run_with_mocks.py"))],
      {
        input: JSON.stringify({ programs: programs.map(({ code }) => code), declarations }),
        // The provider takes defaults from the environment.
        env: { PATH: process.env.PATH },
        maxBuffer: Infinity,
        stdio: "pipe",
      },
    );
    const answer = JSON.parse(output);
    invented = answer.invented;
    for (const [at, { name, member, expected }] of programs.entries()) {
      const [got, wanted] = [new Set(keysSent(answer.sent[at], member)), new Set(expected)];
      for (const key of got) if (!wanted.has(key)) differences.push(`${name} sends ${key}`);
      for (const key of wanted) if (!got.has(key)) differences.push(`${name} lacks ${key}`);
    }
    const keys = programs.reduce((sum, { expected }) => sum + expected.length, 0);
    counts = { programs: programs.length, keys, declarations: declarations.length };
  }, 900_000);

  test("both forms of every member send TypeScript's keys, at every depth", () => {
    expect(counts.keys).toBeGreaterThan(50_000);
    expect(differences.filter((line) => !line.startsWith("planted"))).toEqual([]);
  });

  test("a dict planted in the provider is seen to go untranslated", () => {
    expect(differences).toContain("planted sends .batching.send_after");
  });

  test("every declared class, function, keyword, key and property exists", () => {
    expect(counts.declarations).toBeGreaterThan(10_000);
    expect(invented).toEqual(["pulumi_gcp.PlantedResult", "pulumi_gcp.zone_from_id.planted"]);
  });
});
