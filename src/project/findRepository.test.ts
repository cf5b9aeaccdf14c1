import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { tempFolder } from "../../test/support/cli";
import { writeFiles } from "../../test/support/tinyProvider";
import { npmRange } from "../languages/python/pins/npmRange";
import { yamlDependencies } from "../languages/yaml/pins/yamlDependencies";
import { WorkTree } from "./files/WorkTree";
import { findRepository } from "./findRepository";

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
  findRepository(join(writeFiles(tempFolder(), { ".git/HEAD": "", ...files }), folder), options)
    .projects[0];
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

  const LOCKS = {
    "package-lock.json": json({ packages: { "node_modules/@pulumi/gcp": { version: "8.1.0" } } }),
    "pnpm-lock.yaml": "importers: { .: { dependencies: { '@pulumi/gcp': { version: 8.2.0 } } } }",
    "yarn.lock": '"@pulumi/gcp@^8.0.0":\n  version "8.3.0"\n',
  };

  test("goes by Pulumi's order of package managers, and says what the other locks have", () => {
    expect(projectOf({ ...NODE, ...LOCKS }).pins).toMatchObject([
      {
        wanted: "8.3.0",
        disagreement:
          "Files disagree on `gcp`: `yarn.lock` has `8.3.0`, which counts, and `pnpm-lock.yaml` has `8.2.0`, and `package-lock.json` has `8.1.0`.",
      },
    ]);
  });

  test("goes by the package manager that Pulumi.yaml names, whatever state the other locks are in", () => {
    const settings = "name: shop\nruntime: { name: nodejs, options: { packagemanager: npm } }";
    const files = { ...NODE, ...LOCKS, "Pulumi.yaml": settings, "pnpm-lock.yaml": "{{" };
    expect(pinsOf(files)).toEqual(["gcp 8.1.0 package-lock.json"]);
  });

  test.each([
    ["catalog:", ".yarnrc.yml", "catalog: { '@pulumi/gcp': 8.32.1 }"],
    ["catalog:old", "pnpm-workspace.yaml", "catalogs: { old: { '@pulumi/gcp': 8.32.1 } }"],
    ["catalog:", "package.json", json({ workspaces: { catalog: { "@pulumi/gcp": "8.32.1" } } })],
    ["^7", "package.json", json({ overrides: { "@pulumi/gcp": { ".": "8.32.1" } } })],
    ["^7", "package.json", json({ resolutions: { "**/@pulumi/gcp": "npm:8.32.1" } })],
    ["^7", "package.json", json({ pnpm: { overrides: { "@pulumi/gcp@<8": "8.32.1" } } })],
    ["^7", "pnpm-workspace.yaml", "overrides: { '@pulumi/gcp': 8.32.1 }"],
  ])("that asks for %s gets what the workspace's %s says", (spec, file, text) => {
    const own = { ...NODE, "package.json": json({ dependencies: { "@pulumi/gcp": spec } }) };
    expect(pinsOf({ ...within("infra", own), [file]: text }, "infra")).toEqual([
      `gcp 8.32.1 ../${file}`,
    ]);
  });

  test("is not moved by an override that its package manager does not heed", () => {
    const manifest = {
      dependencies: { "@pulumi/gcp": "^8.0.0" },
      overrides: { "@pulumi/gcp": "7.0.0" },
    };
    const files = { ...NODE, "package.json": json(manifest), "yarn.lock": LOCKS["yarn.lock"] };
    expect(pinsOf(files)).toEqual(["gcp 8.3.0 yarn.lock"]);
  });

  test.each([
    [
      "yarn.lock",
      '"@pulumi/gcp@^8":\n  version "8.32.1"\n\nparts@1:\n  version "1.0.0"\n  dependencies:\n    "@pulumi/gcp" "^8"\n',
    ],
    [
      "pnpm-lock.yaml",
      "snapshots: { '@pulumi/gcp@8.32.1': {}, parts@1.0.0: { dependencies: { '@pulumi/gcp': 8.32.1 } } }",
    ],
    [
      "package-lock.json",
      json({
        packages: {
          "node_modules/@pulumi/gcp": { version: "8.32.1" },
          "node_modules/parts": { dependencies: { "@pulumi/gcp": "^8" } },
        },
      }),
    ],
  ])("has a provider that only %s names", (file, text) => {
    const files = { ...NODE, "package.json": json({ dependencies: { parts: "1" } }), [file]: text };
    expect(projectOf(files).pins).toMatchObject([{ wanted: "8.32.1", file, through: ["parts"] }]);
  });

  test.each(["catalog:", "github:acme/gcp#main"])("assumes no version for %s", (spec) => {
    const files = { ...NODE, "package.json": json({ dependencies: { "@pulumi/gcp": spec } }) };
    expect(projectOf(files).pins[0].problem).toMatch(/version/);
  });

  test("does not take a package of its workspace for a provider", () => {
    const files = {
      ...NODE,
      "package.json": json({ workspaces: ["libs/*"], dependencies: { "@acme/pulumi-net": "^1" } }),
      "libs/net/package.json": json({
        name: "@acme/pulumi-net",
        dependencies: { "@pulumi/gcp": "8.32.1" },
      }),
    };
    expect(pinsOf(files)).toEqual(["gcp 8.32.1 libs/net/package.json"]);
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
        "pins.txt": "pulumi-gcp==8.32.1\nrequests==2.0.0",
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
    ["pdm.lock", { ...pyproject, "pdm.lock": lock }],
    ["pylock.toml", { ...pyproject, "pylock.toml": lock.replace("package", "packages") }],
    ["pylock.toml", { "pylock.toml": lock.replace("package", "packages") }],
    ["uv.lock", { ...pyproject, "uv.lock": lock, "requirements.txt": "pulumi-gcp==7.0.0" }],
    ["uv.lock", { "pyproject.toml": '[project]\ndependencies = ["parts"]', "uv.lock": lock }],
    [
      "pyproject.toml",
      {
        "pyproject.toml": `${pyproject["pyproject.toml"]}[tool.uv]\noverride-dependencies = ["pulumi-gcp==8.32.1"]`,
      },
    ],
    [
      "lib/setup.py",
      {
        "requirements.txt": "-e ./lib[aws]",
        "lib/setup.py": 'setup(name="pulumi-lib", install_requires=["pulumi-gcp==8.32.1"])',
      },
    ],
    [
      "requirements.txt",
      {
        "Pulumi.yaml": "name: shop\nruntime: { name: python, options: { toolchain: pip } }",
        ...{
          ...pyproject,
          "uv.lock": lock.replace("8.32.1", "8.0.0"),
          "requirements.txt": "pulumi-gcp==8.32.1",
        },
      },
    ],
    [
      "poetry.lock",
      {
        "Pulumi.yaml": "name: shop\nruntime: { name: python, options: { toolchain: poetry } }",
        ...{ ...pyproject, "uv.lock": lock.replace("8.32.1", "8.0.0"), "poetry.lock": lock },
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

  test("passes over a manifest that installs nothing of Pulumi's", () => {
    const own = { ...PYTHON, "requirements.txt": "flask", "pyproject.toml": "[tool.ruff]" };
    expect(pinsOf({ ...within("app", own), ...pyproject, "uv.lock": lock }, "app")).toEqual([
      "gcp 8.32.1 ../uv.lock",
    ]);
  });

  test("finds an added package's SDK where the manifest above it says", () => {
    const settings = "name: shop\nruntime: python\npackages: { acme: { parameters: [acme/acme] } }";
    const files = {
      "app/Pulumi.yaml": settings,
      "requirements.txt": "sdks/acme",
      ...within("sdks/acme/pulumi_acme", { "__init__.py": "", "pulumi-plugin.json": "{}" }),
    };
    expect(projectOf(files, "app").pins).toMatchObject([
      { folder: expect.stringMatching(/pulumi_acme$/), problem: undefined },
    ]);
  });

  test("tells a generated SDK from a library that is named like one", () => {
    const { pins, dir } = projectOf({
      ...PYTHON,
      "requirements.txt": "sdks/acme\npulumi-helpers @ file:helpers",
      ...within("sdks/acme/pulumi_acme", { "__init__.py": "", "pulumi-plugin.json": "{}" }),
      "helpers/pulumi_helpers/__init__.py": "",
    });
    expect(pins).toMatchObject([
      { importName: "pulumi_acme", folder: join(dir, "sdks/acme/pulumi_acme") },
    ]);
  });

  test.each([
    [">=8.0.0,<9", ">=8.0.0 <9.0.0"],
    ["~=8.1", ">=8.1.0 <9.0.0"],
    ["~=0.9", ">=0.9.0 <1.0.0"],
    ["~=8.1.2,!=8.1.3", "~8.1.2 <8.1.3 || ~8.1.2 >8.1.3"],
    [">=8,!=9.*", ">=8.0.0 <9.* || >=8.0.0 >9.*"],
    ["^7.30 || >=8.1 <9", "^7.30 || >=8.1.0 <9.0.0"],
    ["===8.1.0.post1", "8.1.0"],
    ["==8.*", "8.*"],
    [">8", ">8.0.0"],
    ["==9.0.0a12", "9.0.0-alpha.12"],
    ["", "*"],
  ])("%j is the range %s", (specifiers, range) => {
    expect(npmRange(specifiers)).toBe(range);
  });
});

test.each([
  ["packages: { gcp: 8.32.1 }", "", "8.32.1"],
  ["packages: { gcp: gcp@v8.32.1 }", "", "8.32.1"],
  ["packages: { gcp: { source: gcp, version: 8.32.1 } }", "", "8.32.1"],
  ["packages: { gcp: 9.0.0 }", "options: { version: 8.32.1 }", "8.32.1"],
  ["", "", "*"],
])("a YAML program with %j and %j is on %s", (packages, options, range) => {
  const resources = `resources: { b: { type: "gcp:storage:Bucket", ${options} }, s: { type: "pulumi:pulumi:StackReference" } }`;
  const variables = 'variables: { v: { "fn::join": [",", [{ "fn::tls:getPublicKey": {} }]] } }';
  const text = ["name: shop", "runtime: yaml", packages, resources, variables].join("\n");
  const dir = writeFiles(tempFolder(), { "Pulumi.yaml": text });
  const place = { dir, programFolder: dir, settings: parse(text) };
  expect(yamlDependencies(new WorkTree(), place)).toMatchObject([
    { importName: "gcp", declared: { range } },
    { importName: "tls", declared: { range: "*" } },
  ]);
});

test.each([
  [
    { ...NODE, "package-lock.json": "{\n<<<<<<< HEAD\n" },
    /package-lock\.json: it has merge conflict markers/,
  ],
  [{ ...NODE, "yarn.lock": "<<<<<<< HEAD\n" }, /yarn\.lock: it has merge conflict markers/],
  [{ ...PYTHON, "requirements.txt": "<<<<<<< HEAD\npulumi-gcp==8.0.0" }, /merge conflict markers/],
  [{ ...PYTHON, "requirements.txt": "-r base.txt" }, /includes base\.txt, which is not there/],
  [{ ...PYTHON, "pyproject.toml": "[project" }, /pyproject\.toml: its syntax is not valid/],
])("%j is refused", (files, message) => {
  expect(() => projectOf(files)).toThrow(message);
});
