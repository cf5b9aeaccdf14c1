import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { tempFolder } from "../../test/support/cli";
import { writeFiles } from "../../test/support/tinyProvider";
import { npmRange } from "../languages/python/pins/pythonDependencies";
import { findProject } from "./findProject";

const json = JSON.stringify;
const NODE = {
  "Pulumi.yaml": "name: shop\nruntime: nodejs\n",
  "package.json": json({
    name: "infra",
    dependencies: { "@pulumi/gcp": "^8.0.0", "@pulumi/pulumi": "^3", lodash: "4" },
  }),
};
const PYTHON = {
  "Pulumi.yaml": "name: shop\nruntime:\n  name: python\n  options: { virtualenv: env }\n",
};

const projectOf = (files, folder = ".", options = {}) =>
  findProject(join(writeFiles(tempFolder(), { ".git/HEAD": "", ...files }), folder), options);
const pinsOf = (...args) =>
  projectOf(...args).pins.map(({ name, wanted, file }) => `${name} ${wanted} ${file}`);
const within = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));

describe("a Node project", () => {
  test.each([
    [
      "package-lock.json",
      json({ packages: { "node_modules/@pulumi/gcp": { version: "8.32.1" } } }),
    ],
    ["npm-shrinkwrap.json", json({ dependencies: { "@pulumi/gcp": { version: "8.32.1" } } })],
    [
      "pnpm-lock.yaml",
      "importers:\n  .:\n    dependencies:\n      '@pulumi/gcp':\n        specifier: ^8.0.0\n        version: 8.32.1(typescript@5.4.0)\n",
    ],
    ["pnpm-lock.yaml", "dependencies:\n  '@pulumi/gcp': 8.32.1_typescript@5.4.0\n"],
    [
      "yarn.lock",
      '"@pulumi/gcp@^7":\r\n  version "7.0.0"\r\n\r\n"@pulumi/gcp@8", "@pulumi/gcp@^8.0.0":\r\n  version "8.32.1"\r\n',
    ],
    ["yarn.lock", '"@pulumi/gcp@npm:8, @pulumi/gcp@npm:^8.0.0":\n  version: 8.32.1\n'],
    ["bun.lock", '{ "packages": { "@pulumi/gcp": ["@pulumi/gcp@8.32.1", "", {},], }, }'],
    ["node_modules/@pulumi/gcp/package.json", json({ version: "v8.32.1" })],
  ])("is pinned by %s", (file, text) => {
    expect(pinsOf({ ...NODE, [file]: text })).toEqual([`gcp 8.32.1 ${file}`]);
  });

  test("in a workspace takes its own version from the lock file above, unless it is fenced", () => {
    const packages = {
      "node_modules/@pulumi/gcp": { version: "8.0.0" },
      "apps/infra/node_modules/@pulumi/gcp": { version: "8.32.1" },
    };
    const files = { ...within("apps/infra", NODE), "package-lock.json": json({ packages }) };
    expect(pinsOf(files, "apps/infra")).toEqual(["gcp 8.32.1 ../../package-lock.json"]);
    expect(pinsOf(files, "apps/infra", { isFenced: true })).toEqual(["gcp ^8.0.0 package.json"]);
  });

  test("keeps its range where the lock file is behind it", () => {
    const lock = json({ packages: { "node_modules/@pulumi/gcp": { version: "7.0.0" } } });
    expect(projectOf({ ...NODE, "package-lock.json": lock }).pins).toMatchObject([
      { source: "npm:@pulumi/gcp@^8.0.0", isExact: false },
    ]);
  });

  test("may alias a provider, or keep its SDK in a folder", () => {
    const dependencies = { old: "npm:@pulumi/gcp@7.30.2", "@pulumi/acme": "file:sdks/acme" };
    const { pins, dir } = projectOf({ ...NODE, "package.json": json({ dependencies }) });
    expect(pins).toMatchObject([
      { name: "gcp", importName: "old", source: "npm:@pulumi/gcp@7.30.2", isExact: true },
      { name: "acme", source: join(dir, "sdks/acme") },
    ]);
  });
});

describe("a Python project", () => {
  const pyproject = {
    "pyproject.toml": '[project]\ndependencies = ["pulumi>=3", "pulumi-gcp (>=8,<9)"]\n',
  };
  const lock = '[[package]]\nname = "pulumi-gcp"\nversion = "8.32.1"\n';
  test.each([
    [
      "requirements.txt",
      {
        "requirements.txt":
          "pulumi==3.1.0\nPulumi_GCP[x] == 8.32.1 ; python_version > '3' \\\n  --hash=sha256:0\n# pulumi-aws\n",
      },
    ],
    [
      "requirements.txt",
      { "requirements.txt": Buffer.from("\ufeffpulumi-gcp==8.32.1\r\n", "utf16le") },
    ],
    [
      "pins.txt",
      {
        "requirements.txt": "-r requirements.txt\n-c pins.txt\npulumi-gcp",
        "pins.txt": "pulumi-gcp==8.32.1\npulumi-aws==6.0.0",
      },
    ],
    ["uv.lock", { ...pyproject, "uv.lock": lock }],
    [
      "poetry.lock",
      {
        "pyproject.toml": '[tool.poetry.dependencies]\npulumi-gcp = { version = "^8.1" }\n',
        "poetry.lock": lock,
      },
    ],
    [
      "Pipfile.lock",
      {
        Pipfile: '[packages]\npulumi-gcp = "*"\n',
        "Pipfile.lock": json({ default: { "pulumi-gcp": { version: "==8.32.1" } } }),
      },
    ],
    [
      "env/lib/python3.12/site-packages/pulumi_gcp-8.32.1.dist-info",
      { ...pyproject, "env/lib/python3.12/site-packages/pulumi_gcp-8.32.1.dist-info/RECORD": "" },
    ],
  ])("is pinned by %s", (file, files) => {
    expect(pinsOf({ ...PYTHON, ...files })).toEqual([`gcp 8.32.1 ${file}`]);
  });

  test.each([
    [">=8.0.0,<9", ">=8.0.0 <9.0.0"],
    ["~=8.1", "^8.1.0"],
    ["~=8.1.2,!=8.1.3", "~8.1.2"],
    ["==8.*", "8.*"],
    [">8", ">8.0.0"],
    ["==9.0.0a12", "9.0.0-alpha.12"],
    ["", "*"],
  ])("%j is the range %s", (specifiers, range) => {
    expect(npmRange(specifiers)).toBe(range);
  });
});

test("a git ref gives the pins that it had", () => {
  const root = writeFiles(
    tempFolder(),
    within("infra", { ...PYTHON, "requirements.txt": "pulumi-gcp==7.30.2" }),
  );
  const git = (...args) =>
    execFileSync("git", ["-c", "user.name=test", "-c", "user.email=test@example.com", ...args], {
      cwd: root,
    });
  git("init", "-q");
  git("add", ".");
  git("commit", "-qm", "Start");
  writeFiles(root, { "infra/requirements.txt": "pulumi-gcp==10.1.0" });
  const dir = join(root, "infra");
  expect(findProject(dir, { base: "HEAD" })).toMatchObject({
    basePins: [{ wanted: "7.30.2" }],
    pins: [{ wanted: "10.1.0" }],
  });
  expect(() => findProject(dir, { base: "--output=x" })).toThrow(/git knows no commit/);
});

test.each([
  [{ "notes.txt": "" }, /is no Pulumi project/],
  [{ "package.json": "{}" }, /is no Pulumi project/],
  [{ "Pulumi.yaml": "runtime: go" }, /is a project in go/],
  [
    { ...NODE, "package-lock.json": "{\n<<<<<<< HEAD\n" },
    /package-lock\.json: it has merge conflict markers/,
  ],
])("%j is refused", (files, message) => {
  expect(() => projectOf(files)).toThrow(message);
});
