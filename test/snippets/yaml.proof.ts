import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { parse } from "yaml";
import { getOrMake } from "../../src/model/plainData";
import { showExample } from "../../src/snippets/examples/showExample";
import { providerOf } from "../examples/translations";
import {
  builtProgramsOf,
  everyNth,
  lastArguments,
  pickingProgramsOf,
  programsOf,
  withUsage,
} from "./programs";

let pkg, members;
beforeAll(async () => {
  pkg = await withUsage("gcp@10.1.0");
  members = everyNth(pkg.members, 8);
});

const written = new Map();
const programsIn = (form) =>
  getOrMake(written, form, () => [
    ...programsOf(pkg, form, members, ["typical", "all"]).filter(
      ({ member }) => member.kind !== "method",
    ),
    ...builtProgramsOf(pkg, form, members),
  ]);

/** Whether some inputs are those of a TypeScript program, in which a function stands for a value that is no literal. */
function agrees(inputs, typeScript) {
  if (typeof typeScript === "function") return true;
  if (typeof typeScript !== "object") return inputs === typeScript;
  const keys = Object.keys(typeScript);
  return (
    Object.keys(inputs ?? {}).length === keys.length &&
    keys.every((key) => agrees(inputs[key], typeScript[key]))
  );
}

function argumentsIn(code, { positional }) {
  const given = lastArguments(code);
  if (positional) return Object.fromEntries(given.map((value, at) => [positional[at], value]));
  return given.find((one) => typeof one === "object") ?? {};
}

test("each program, read back, has the inputs of the TypeScript", () => {
  const expected = programsIn("typescript");
  const unescaped = (_, value) => (typeof value === "string" ? value.replaceAll("$$", "$") : value);
  const differing = programsIn("yaml").filter(({ code, member }, at) => {
    const { resources = {}, variables = {} } = parse(code, unescaped);
    const inputs =
      member.kind === "resource"
        ? Object.values(resources).at(-1).properties
        : Object.values(variables).at(-1)["fn::invoke"].arguments;
    return !agrees(inputs, argumentsIn(expected[at].code, member));
  });
  expect(expected.length).toBeGreaterThan(700);
  expect(differing.map(({ name }) => name)).toEqual([]);
});

/** npm has no schema, so the engine gets one that is made from the model. */
function schemaOf({ name, version, members: all, types }) {
  const tokenOf = (id, side) => `${name}:${side}/t:T${id.replaceAll(".", "_")}`;
  const typeSpec = (type, side) => {
    if (type.kind === "array") return { type: "array", items: typeSpec(type.items, side) };
    if (type.kind === "map")
      return { type: "object", additionalProperties: typeSpec(type.items, side) };
    if (type.kind === "named") return { $ref: `#/types/${tokenOf(type.id, side)}` };
    return ["string", "number", "integer", "boolean"].includes(type.kind)
      ? { type: type.kind }
      : { $ref: "pulumi.json#/Any" };
  };
  const objectSpec = (fields = [], side) => ({
    type: "object",
    properties: Object.fromEntries(fields.map((field) => [field.name, typeSpec(field.type, side)])),
    required: fields.filter((field) => field.required).map((field) => field.name),
  });
  const resourceSpec = ({ inputs, outputs }) => {
    const { properties, required } = objectSpec(inputs, "input");
    return {
      ...objectSpec(outputs, "output"),
      inputProperties: properties,
      requiredInputs: required,
    };
  };
  const byToken = (kind, specOf) =>
    Object.fromEntries(
      all.filter((one) => one.kind === kind && !one.role).map((one) => [one.token, specOf(one)]),
    );
  return {
    ...{ name, version, meta: { moduleFormat: "(.*)(?:/[^/]*)" } },
    provider: resourceSpec(all.find(({ role }) => role === "provider")),
    resources: byToken("resource", resourceSpec),
    functions: byToken("function", (one) => ({
      inputs: objectSpec(one.inputs, "input"),
      outputs: objectSpec(one.outputs, "output"),
    })),
    types: Object.fromEntries(
      types.flatMap((type) =>
        ["input", "output"]
          .filter((side) => type[side])
          .map((side) => [tokenOf(type.id, side), objectSpec(type[side], side)]),
      ),
    ),
  };
}

const hasEngine = Boolean(process.env.FIELDGUIDE_TEST_GO);
if (!hasEngine)
  console.warn("Skipped, because FIELDGUIDE_TEST_GO is not set: Pulumi's YAML engine");

describe.runIf(hasEngine)("Pulumi's own YAML engine", { timeout: 0 }, () => {
  let engine;
  beforeAll(() => {
    const cwd = mkdtempSync(join(tmpdir(), "fieldguide-test-"));
    cpSync(join(import.meta.dirname, "yamlEngine"), cwd, { recursive: true });
    execFileSync(
      process.env.FIELDGUIDE_TEST_GO,
      ["build", "-mod=mod", "-gcflags=all=-N -l", "-o", "engine"],
      { cwd },
    );
    engine = join(cwd, "engine");
    return () => rmSync(cwd, { recursive: true });
  }, 0);

  function run(programs) {
    const input = JSON.stringify({
      schema: schemaOf(pkg),
      programs: programs.map(({ code, runs, config }) => ({ code, runs, config })),
    });
    const results = JSON.parse(execFileSync(engine, { input, maxBuffer: Infinity }));
    return programs.map((program, at) => ({ ...program, ...results[at] }));
  }
  const errorsOf = (results) =>
    results.filter(({ error }) => error).map(({ name, error }) => `${name}: ${error}`);

  test("type-checks the programs, and refuses a planted field", () => {
    const picking = pickingProgramsOf(pkg, "yaml", members).filter(
      ({ member }) => member.kind !== "method",
    );
    const planted = {
      name: "planted",
      code: "resources: {a: {type: gcp:pubsub:Topic, properties: {colour: red}}}",
    };
    expect(errorsOf(run([...programsIn("yaml"), ...picking, planted]))).toEqual([
      expect.stringMatching(/^planted.*colour/s),
    ]);
  });

  test("asks for the inputs that the TypeScript does", () => {
    const expected = programsIn("typescript");
    const programs = programsIn("yaml").flatMap((program, at) => {
      // Mocks have no files, and no outputs for a reference to read.
      const { config = {}, configuration, resources, variables } = parse(program.code);
      if (
        configuration ||
        /fn::file/.test(program.code) ||
        Object.keys({ ...resources, ...variables }).length > 1
      )
        return [];
      const values = Object.entries(config).map(([key, { type }]) => [
        `example:${key}`,
        type === "boolean" ? "true" : "1",
      ]);
      return {
        ...program,
        runs: true,
        config: Object.fromEntries(values),
        inputs: argumentsIn(expected[at].code, program.member),
      };
    });
    const results = run(programs);
    expect(results.length).toBeGreaterThan(400);
    expect(errorsOf(results)).toEqual([]);
    expect(
      results
        .filter(({ requests, inputs }) => !requests || !agrees(requests[0], inputs))
        .map(({ name }) => name),
    ).toEqual([]);
  });

  test("type-checks nearly all translated examples, the rest being wrong as published", () => {
    const provider = providerOf(pkg);
    const programs = members
      .flatMap(({ id, examples = [] }) =>
        examples.map((example) => [id, showExample(example, { language: "yaml" }, provider)]),
      )
      .filter(([, { translated, undeclared }]) => translated && undeclared.length === 0)
      .flatMap(([name, { passages }]) =>
        passages.flatMap(({ code }) => (code ? { name, code } : [])),
      )
      .filter(({ code }) => !/(?:type|function): (?!gcp:)\w+:/.test(code));
    const errors = errorsOf(run(programs));
    expect(programs.length).toBeGreaterThan(200);
    expect(errors.length / programs.length).toBeLessThan(0.03);
  });
});
