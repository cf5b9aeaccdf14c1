import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { parse } from "@babel/parser";
import { traverseFast } from "@babel/types";
import ts from "typescript";
import { compareText } from "../../src/model/words/text";

const beside = (name) => fileURLToPath(new URL(name, import.meta.url));

/** A value of a type, different at each path. It has the fields whose names are among `words`. */
function sampleOf(type, path, words, types) {
  const sample = (inner, step) => sampleOf(inner, `${path}.${step}`, words, types);
  if (type.kind === "array") return [0, 1].map((at) => sample(type.items, at));
  if (type.kind === "map") return { someKey: sample(type.items, "someKey") };
  if (type.kind === "number" || type.kind === "integer") return path.length;
  if (type.kind === "boolean") return true;
  const fields = type.kind === "named" ? types.get(type.id).output : type.fields;
  if (!fields) return path;
  const read = fields.filter(({ name }) => words.has(name) && !path.split(".").includes(name));
  return Object.fromEntries(read.map(({ name, type }) => [name, sample(type, name)]));
}

/** What the mocks answer, by token. The runners put a resource's name for `$NAME`. */
function outputsFor(source, { members, types }) {
  const words = new Set(source.match(/(?<=\.)\w+/g));
  const outputs = {};
  for (const [, id] of source.matchAll(/\bgcp\.([\w.]+?)(?:Output)?\(/g)) {
    const member = members.get(id);
    if (member) outputs[member.token] = sampleOf({ fields: member.outputs }, "$NAME", words, types);
  }
  for (const [, name] of source.matchAll(/\bstd\.(\w+?)(?:Output)?\(/g))
    outputs[`std:index:${name}`] = {
      result: name === "split" ? [..."abcdefgh"] : `${name}-result`,
    };
  return outputs;
}

function stepsOf(node) {
  if (node.type === "Identifier") return [node.name];
  const owner = /MemberExpression$/.test(node.type) ? stepsOf(node.object) : undefined;
  return owner && [...owner, String(node.property.name ?? node.property.value)];
}

/** Gives each undeclared variable just the properties that the program reads from it. */
function standInsFor(source, undeclared) {
  const chains = [];
  const tree = parse(source, {
    sourceType: "module",
    plugins: ["typescript"],
    errorRecovery: true,
  });
  traverseFast(tree, (node) => void chains.push(stepsOf(node) ?? []));
  const valueAt = (steps) => {
    const next = chains
      .filter((chain) => steps.every((step, at) => chain[at] === step))
      .flatMap((chain) => chain[steps.length] ?? []);
    if (next.length === 0) return `undeclared ${steps.join(".")}`;
    return Object.fromEntries(next.map((step) => [step, valueAt([...steps, step])]));
  };
  return [...undeclared].map(([name, pythonName]) => ({
    name,
    pythonName,
    value: valueAt([name]),
  }));
}

function runOf({ source, dicts }, provider) {
  return {
    outputs: outputsFor(source, provider),
    undeclared: standInsFor(source, dicts.undeclared),
  };
}

/** The engine is told of resources in no fixed order, and reads null as absent. */
function normalised(line) {
  const { requests, exports, error } = JSON.parse(line, (key, value) => {
    // Node's SDK marks an asset twice.
    if (key.startsWith("__pulumi")) return undefined;
    if (typeof value !== "object" || Array.isArray(value)) return value;
    return value ? Object.fromEntries(Object.entries(value).sort()) : undefined;
  });
  if (error) return { error };
  // Each SDK encodes a provider's objects as JSON, with its own spacing.
  for (const { inputs } of requests.filter(({ token }) => token.startsWith("pulumi:providers:")))
    for (const key in inputs) if (/^[[{]/.test(inputs[key])) inputs[key] = JSON.parse(inputs[key]);
  // Only one of the two mock engines has a stack at the root of its URNs.
  for (const request of requests)
    request.dependencies &&= request.dependencies
      .map((urn) => urn.replace("pulumi:pulumi:Stack$", ""))
      .sort();
  return {
    requests: requests
      .filter(({ token }) => token !== "pulumi:pulumi:Stack")
      .sort((a, b) => compareText(JSON.stringify(a), JSON.stringify(b))),
    exports,
  };
}

const OPTIONS = { encoding: "utf8", maxBuffer: 2 ** 30, stdio: "pipe" };

/** `folder` holds the npm SDKs. */
export function runTypeScript(programs, provider, folder, env = {}) {
  const runs = programs.map((program) => ({
    ...runOf(program, provider),
    typescript: ts.transpile(program.source, { module: "commonjs", target: "es2022" }),
  }));
  const output = execFileSync(process.execPath, [beside("runTypeScript.cjs")], {
    ...OPTIONS,
    cwd: folder,
    env: { ...process.env, ...env },
    input: JSON.stringify(runs),
  });
  return output.trim().split("\n").map(normalised);
}

/** Gives what each program did in each of the forms. */
export function runPython(programs, provider, forms, env = {}) {
  const runs = programs.flatMap((program) =>
    forms.map((form) => ({ ...runOf(program, provider), python: program[form].code })),
  );
  const output = execFileSync(process.env.FIELDGUIDE_TEST_PYTHON, [beside("run_python.py")], {
    ...OPTIONS,
    env: { ...process.env, ...env },
    input: JSON.stringify(runs),
  });
  // The SDK prints its warnings among the results.
  const lines = output.split("\n").filter((line) => line.startsWith("\x1e"));
  const results = lines.map((line) => normalised(line.slice(1)));
  return programs.map(() => results.splice(0, forms.length));
}
