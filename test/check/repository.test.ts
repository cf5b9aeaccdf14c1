import { execFileSync } from "node:child_process";
import { renameSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { checkJson } from "../../src/check/report/checkJson";
import { failuresOf, meets } from "../../src/check/report/verdict";
import { findRepository } from "../../src/project/findRepository";
import { Service } from "../../src/service/Service";
import { checkProject } from "../../src/service/checkProject";
import { withCode } from "../../src/service/codeExcerpts";
import { tempFolder } from "../support/cli";
import { packFiles, writeFiles } from "../support/tinyProvider";

const json = JSON.stringify;
const service = new Service();

// Line 2 of each breaks between gcp 8.41.1 and 9.0.0.
const PY =
  'import pulumi_gcp as gcp\ndef make(days=1): return gcp.storage.Bucket("b", location="EU", retention_policy={"retention_period": days})';
const TS =
  'import * as gcp from "@pulumi/gcp";\nexport const make = () => new gcp.compute.Subnetwork("s", { network: "n", enableFlowLogs: true });';
const SUBNET =
  'import pulumi_gcp as gcp\ndef make(): return gcp.compute.Subnetwork("s", network="n", enable_flow_logs=True)';
const PIN = "pulumi-gcp==8.41.1\n";

const within = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));
const python = (name, code, more = {}) =>
  within(name, { "Pulumi.yaml": `name: ${name}\nruntime: python`, "__main__.py": code, ...more });
const node = (specifier, manifest = {}) =>
  within("infra", {
    "Pulumi.yaml": "name: infra\nruntime: nodejs",
    "index.ts": `import { make } from "${specifier}";\nmake();`,
    "package.json": json({
      ...manifest,
      dependencies: { "@pulumi/gcp": "8.41.1", ...manifest.dependencies },
    }),
  });

const repository = (files) => writeFiles(tempFolder(), { ".git/HEAD": "", ...files });
const check = (dir, request = {}) => checkProject(dir, { to: ["gcp@9.0.0"], service, ...request });
const placesOf = (list) => list.map(({ file, line }) => `${file}:${line}`);
const upgradesOf = ({ packages }) =>
  packages.map(({ project, from, to }) => `${project} ${from} ${to}`);

const git = (cwd, ...args) =>
  execFileSync("git", ["-c", "user.name=test", "-c", "user.email=", ...args], {
    cwd,
    stdio: "pipe",
  });

function committed(files, prepare = undefined) {
  const root = writeFiles(tempFolder(), files);
  prepare?.(root);
  git(root, "init");
  git(root, "add", "--force", ".");
  git(root, "commit", "-m", "Start");
  return root;
}

describe("a folder above some projects", () => {
  test("has each checked, and a shared file's finding once, although their pins differ", async () => {
    const uses = "from common.net import make\nmake()";
    const result = await check(
      repository({
        "requirements.txt": PIN,
        "common/net.py": SUBNET,
        ...python("web", uses),
        ...python(".hidden/jobs", uses, { "requirements.txt": "pulumi-gcp==7.30.2" }),
      }),
    );
    expect(result.projects.map(({ dir }) => dir)).toEqual([".hidden/jobs", "web"]);
    expect(upgradesOf(result)).toEqual([".hidden/jobs 7.30.2 9.0.0", "web 8.41.1 9.0.0"]);
    expect(result.findings.filter(({ severity }) => severity === "breaking")).toMatchObject([
      { file: "common/net.py", projects: [".hidden/jobs", "web"] },
    ]);
  });

  test("gives each project its own module of a name that both have", async () => {
    const main = "from config import DAYS\nfrom common.buckets import make\nmake(DAYS)";
    const { findings } = await check(
      repository({
        "requirements.txt": PIN,
        "config.py": "DAYS = '0'",
        "common/buckets.py":
          'import pulumi_gcp as gcp\ndef make(policy): gcp.storage.Bucket("b", location="EU", retention_policy=policy)',
        ...python("a", main, { "config.py": "DAYS = {'retention_period': '1'}" }),
        ...python("b", main, { "config.py": "DAYS = {'retention_period': 2}" }),
      }),
    );
    expect(placesOf(findings)).toEqual(["b/config.py:1"]);
  });

  test("keeps what one project does to a shared value from the others", async () => {
    const main = (line) =>
      `import pulumi_gcp as gcp\nfrom shared import POLICY\n${line}\ngcp.storage.Bucket("b", location="EU", retention_policy=POLICY)`;
    const { findings } = await check(
      repository({
        "requirements.txt": PIN,
        "shared.py": "POLICY = {'retention_period': 1}",
        ...python("a", main("POLICY['retention_period'] = '1'")),
        ...python("b", main("")),
      }),
    );
    expect(placesOf(findings)).toEqual(["shared.py:1"]);
  });

  test("does not doubt a shared function that one project calls and another does not", async () => {
    const result = await check(
      repository({
        "requirements.txt": PIN,
        "shared.py":
          'import pulumi_gcp as gcp\ndef bucket(**more): gcp.storage.Bucket("b", **more)',
        ...python("a", "import shared"),
        ...python("b", "import shared\nshared.bucket(location='EU')"),
      }),
    );
    expect(result).toMatchObject({ verdict: "clear", unread: [], packages: [{ project: "b" }] });
  });

  test("fetches no provider that, by the lock file, nothing uses", async () => {
    const locked = (name, version, needs = "") =>
      `[[package]]\nname = "${name}"\nversion = "${version}"\ndependencies = [${needs}]\n`;
    const lock =
      locked("pulumi-gcp", "8.41.1", '{ name = "pulumi" }') + locked("pulumi-tls", "0.0.99");
    const root = repository({
      "pyproject.toml": '[project]\ndependencies = ["pulumi-gcp", "pulumi-tls"]',
      "uv.lock": lock,
      ...python("a", "import pulumi_gcp"),
      ...python("b", ""),
    });
    expect((await check(root)).verdict).toBe("clear");
    writeFiles(root, { "uv.lock": lock + locked("parts", "1.0.0", '{ name = "pulumi-tls" }') });
    expect(failuresOf(await check(root))).toEqual([expect.stringContaining("pulumi_tls")]);
  });

  test("has code that no project imports checked as a library", async () => {
    const result = await check(
      repository({ "requirements.txt": PIN, "parts/net.py": SUBNET, ...python("web", "") }),
    );
    expect(result.projects).toMatchObject([{ dir: ".", isLibrary: true }, { dir: "web" }]);
    expect(placesOf(result.findings)).toEqual(["parts/net.py:2"]);
  });

  test("is not taken back to a target that is meant for another project", async () => {
    const files = {
      ...python("old", PY, { "requirements.txt": PIN }),
      ...python("new", "import pulumi_gcp", { "requirements.txt": "pulumi-gcp==10.1.0" }),
    };
    const root = repository(files);
    expect(upgradesOf(await check(root))).toEqual(["new 10.1.0 10.1.0", "old 8.41.1 9.0.0"]);
    expect(upgradesOf(await check(join(root, "new")))).toEqual([". 10.1.0 9.0.0"]);
  });

  test("is incomplete with a project in Go, and has failed with one that is broken", async () => {
    const root = repository({
      ...python("web", "", { "requirements.txt": PIN }),
      "api/Pulumi.yaml": "name: api\nruntime: go",
    });
    const result = await check(root);
    expect(result).toMatchObject({ verdict: "incomplete", projects: [{ language: "go" }, {}] });
    expect(result.unread).toMatchObject([
      {
        file: "api/Pulumi.yaml",
        line: 2,
        reason: expect.stringContaining("in Go, so its code is not read"),
      },
    ]);
    expect([meets(result, "breaking"), failuresOf(result)]).toEqual([true, []]);
    writeFiles(root, python("jobs", "", { "requirements.txt": "-r gone.txt" }));
    expect(failuresOf(await check(root))).toEqual([expect.stringContaining("gone.txt")]);
  });
});

describe("with nothing installed, imports are followed through", () => {
  const lib = (manifest, file = "src/index.ts") => ({
    "libs/net/package.json": json({ name: "@acme/net", ...manifest }),
    [`libs/net/${file}`]: TS,
  });
  test.each([
    [
      "an npm workspace",
      "libs/net/src/index.ts",
      {
        "package.json": json({ workspaces: ["libs/*"] }),
        ...lib({ main: "dist/index.js" }),
        ...node("@acme/net"),
      },
    ],
    [
      "a Yarn workspace",
      "libs/net/code/main.ts",
      {
        "package.json": json({ workspaces: { packages: ["**"] } }),
        "libs/net/tsconfig.json":
          '{ "compilerOptions": { "outDir": "made", "rootDir": "code", }, }',
        ...lib({ main: "made/main.js" }, "code/main.ts"),
        ...node("@acme/net"),
      },
    ],
    [
      "a pnpm workspace and its exports",
      "libs/net/src/parts/subnet.ts",
      {
        "pnpm-workspace.yaml": "packages: ['libs/*']",
        ...lib({ exports: { "./*": { import: "./dist/parts/*.js" } } }, "src/parts/subnet.ts"),
        ...node("@acme/net/subnet", { dependencies: { "@acme/net": "workspace:*" } }),
      },
    ],
    [
      "a file: dependency",
      "libs/net/src/index.ts",
      { ...lib({}), ...node("net", { dependencies: { net: "file:../libs/net" } }) },
    ],
    [
      "the paths of an extended tsconfig",
      "libs/net.ts",
      {
        "base.json": json({ compilerOptions: { baseUrl: ".", paths: { "@/*": ["libs/*"] } } }),
        "infra/tsconfig.json": json({ extends: ["../base"] }),
        "libs/net.ts": TS,
        ...node("@/net"),
      },
    ],
    [
      "a src layout",
      "src/acme/net.py",
      {
        "requirements.txt": PIN,
        "src/acme/net.py": SUBNET,
        ...python("infra", "from acme import net\nnet.make()"),
      },
    ],
    [
      "an editable install",
      "libs/net/code/net.py",
      {
        "libs/net/pyproject.toml":
          '[project]\ndependencies = ["pulumi-gcp==8.41.1"]\n[tool.setuptools.packages.find]\nwhere = ["code"]',
        "libs/net/code/net.py": SUBNET,
        ...python("infra", "import net\nnet.make()", { "requirements.txt": "-e ../libs/net" }),
      },
    ],
    [
      "a uv workspace",
      "libs/net/src/net/__init__.py",
      {
        "pyproject.toml": '[tool.uv.workspace]\nmembers = ["infra", "libs/*"]',
        "uv.lock": '[[package]]\nname = "pulumi-gcp"\nversion = "8.41.1"',
        "libs/net/src/net/__init__.py": SUBNET,
        ...python("infra", "from net import make\nmake()", {
          "pyproject.toml": '[project]\ndependencies = ["net"]',
        }),
      },
    ],
    [
      "a Poetry path",
      "libs/net.py",
      {
        "libs/net.py": SUBNET,
        ...python("infra", "def main():\n    import net\n    net.make()", {
          "pyproject.toml":
            '[tool.poetry.dependencies]\npulumi-gcp = "8.41.1"\nnet = { path = "../libs" }',
        }),
      },
    ],
  ])("%s", async (_how, file, files) => {
    const { findings, unread } = await check(join(repository(files), "infra"));
    expect([placesOf(findings), unread]).toEqual([[`../${file}:2`], []]);
  });

  test.each([
    'sys.path.append("../libs/shared")',
    'sys.path.insert(0, os.path.join(\n    os.path.dirname(__file__), "..", "libs", "shared"\n))',
    'ROOT = Path(__file__).resolve().parents[1]\nLIBS: Path = ROOT / "libs"\nsys.path.insert(0, f"{LIBS}/shared")',
    'for name in ["other", "shared"]:\n    sys.path += [str(Path.cwd().parent / "libs" / name)]',
    "import bootstrap",
  ])("sys.path, after %j", async (setup) => {
    const root = repository({
      "libs/shared/net.py": SUBNET,
      ...python("infra", `${setup}\nfrom net import make\nmake()`, {
        "requirements.txt": PIN,
        ...(setup.includes("bootstrap") && { "bootstrap.py": 'site.addsitedir("../libs/shared")' }),
      }),
    });
    const { findings, projects } = await check(root);
    expect([placesOf(findings), projects.length]).toEqual([["libs/shared/net.py:2"], 1]);
  });

  test("files that git tracks, although a pattern ignores them", async () => {
    const root = committed({
      ".gitignore": "lib/",
      ...python("web", "", { "requirements.txt": PIN, "lib/net.py": SUBNET }),
    });
    writeFiles(root, { "web/lib/scratch.py": SUBNET });
    expect(placesOf((await check(root)).findings)).toEqual(["web/lib/net.py:2"]);
  });

  test.each([
    [node("@acme/net", { dependencies: { "@acme/net": "workspace:*" } }), "index.ts:1"],
    [
      python("infra", "import net", { "requirements.txt": `${PIN}-e ../net` }),
      "requirements.txt:2",
    ],
    [
      python("infra", 'import sys\nsys.path.append(os.environ["LIBS"])', {
        "requirements.txt": PIN,
      }),
      "__main__.py:2",
    ],
  ])("nothing that is not there, which is then unread", async (files, place) => {
    const result = await check(join(repository(files), "infra"));
    expect([result.verdict, placesOf(result.unread)]).toEqual(["incomplete", [place]]);
  });

  test.each([
    [
      {
        "common/net.py": SUBNET,
        ...python("infra", "from common.net import make", { "requirements.txt": PIN }),
      },
      "../common/net.py",
    ],
    [
      { "package.json": json({ workspaces: ["libs/*"] }), ...lib({}), ...node("@acme/net") },
      "../package.json",
    ],
  ])("nothing beyond a fence, which is then named", async (files, beyond) => {
    const result = await check(join(repository(files), "infra"), { isFenced: true });
    expect(result).toMatchObject({ verdict: "incomplete", findings: [] });
    expect(result.notes.join()).toContain(beyond);
  });
});

test("a bundle that only speaks of a provider is not read", async () => {
  const bundle = `const template = 'import * as gcp from "@pulumi/gcp"';${"f(1);".repeat(5000)}`;
  const result = await check(
    repository({ ...node("./net"), "infra/net.ts": TS, "infra/site/app.js": bundle }),
  );
  expect(result).toMatchObject({ files: 2, unread: [] });
});

test("a stack's settings are found in stackConfigDir, through merges and aliases", async () => {
  const { findings } = await check(
    repository({
      "Pulumi.yaml": "name: shop\nruntime: python\nstackConfigDir: stacks",
      "requirements.txt": PIN,
      "__main__.py": "",
      "stacks/Pulumi.dev.yaml":
        "a: &a\n  gcp:tpuCustomEndpoint: x\nb: &b { <<: *a }\nconfig:\n  <<: [*b]\n  gcp:project: p",
    }),
  );
  expect(findings).toMatchObject([
    {
      file: "stacks/Pulumi.dev.yaml",
      line: 2,
      message: expect.stringContaining("`tpuCustomEndpoint`"),
    },
  ]);
});

describe("--base", () => {
  const project = (more) => python("web", PY, more);
  const upgradeIn = async (root) => upgradesOf(await check(root, { to: [], base: "HEAD" }));
  const VENV = {
    ".venv/pyvenv.cfg": "",
    ".venv/lib/python3.12/site-packages/pulumi_gcp-8.41.1.dist-info/RECORD": "",
  };

  test("follows a linked requirements.txt", async () => {
    const root = committed({ "pins/all.txt": PIN, ...project() }, (dir) =>
      symlinkSync("../pins/all.txt", join(dir, "web/requirements.txt")),
    );
    writeFiles(root, { "pins/all.txt": "pulumi-gcp==9.0.0" });
    expect(await upgradeIn(root)).toEqual(["web 8.41.1 9.0.0"]);
  });

  test("follows a folder that was renamed", async () => {
    const root = committed(project({ "requirements.txt": PIN }));
    renameSync(join(root, "web"), join(root, "site"));
    writeFiles(root, { "site/requirements.txt": "pulumi-gcp==9.0.0" });
    expect(await upgradeIn(join(root, "site"))).toEqual([". 8.41.1 9.0.0"]);
  });

  test("passes over a manifest that was left behind, and says so", async () => {
    const root = committed(project({ "requirements.txt": PIN }));
    writeFiles(
      root,
      project({
        "pyproject.toml": '[project]\ndependencies = ["pulumi-gcp"]',
        "uv.lock": '[[package]]\nname = "pulumi-gcp"\nversion = "9.0.0"',
      }),
    );
    const result = await check(root, { to: [], base: "HEAD" });
    expect(upgradesOf(result)).toEqual(["web 8.41.1 9.0.0"]);
    expect(result.notes.join()).toMatch(/Files disagree.*web\/requirements\.txt/);
  });

  test.each([
    [">=8,<=10.1.0", ">=9,<=10.1.0", {}, "8.41.1 10.1.0"],
    [">=8", "==9.0.0", {}, "8.41.1 9.0.0"],
    [">=8", "==8.41.1", {}, "8.41.1 8.41.1"],
    [">=8", ">=8", VENV, "8.41.1 8.41.1"],
    [">=8,<9", ">=8,<=9.0.0", VENV, "8.41.1 9.0.0"],
  ])("takes %s becoming %s for what it is", async (before, after, more, versions) => {
    const root = committed(project({ "requirements.txt": `pulumi-gcp${before}` }));
    writeFiles(root, project({ "requirements.txt": `pulumi-gcp${after}`, ...more }));
    expect(await upgradeIn(root)).toEqual([`web ${versions}`]);
  });

  test("does not take an upgrade of the base since the branch began for a downgrade", async () => {
    const root = committed(project({ "requirements.txt": PIN }));
    writeFiles(root, { "web/requirements.txt": "pulumi-gcp==9.0.0" });
    git(root, "commit", "--all", "-m", "Upgrade");
    git(root, "tag", "ahead");
    git(root, "checkout", "HEAD~");
    expect(upgradesOf(await check(root, { to: [], base: "ahead" }))).toEqual(["web 8.41.1 8.41.1"]);
  });

  test("says that a provider is new", async () => {
    const root = committed({ "README.md": "" });
    rmSync(join(root, "README.md"));
    writeFiles(root, project({ "requirements.txt": PIN }));
    expect((await check(root, { to: [], base: "HEAD" })).notes).toContain(
      "`gcp` is new since `HEAD`.",
    );
  });
});

test("an open range is not taken past the target", async () => {
  const { packages } = await check(
    repository(python("web", PY, { "requirements.txt": "pulumi-gcp>=8" })),
  );
  expect(packages).toMatchObject([{ from: "8.41.1", to: "9.0.0", assumed: { before: "9.0.0" } }]);
});

test("a comment accepts its line, and one that accepts nothing is named", async () => {
  const code = [
    `${SUBNET}  # fieldguide-ignore: goes with the old network`,
    "# fieldguide-ignore: stale",
    "make()",
  ];
  const result = await check(
    repository(python("web", code.join("\n"), { "requirements.txt": PIN })),
  );
  expect(result).toMatchObject({ verdict: "clear", findings: [], accepted: 1 });
  expect(result.notes).toEqual([
    "The `fieldguide-ignore` comment at `web/__main__.py:3` accepts nothing.",
  ]);
});

test("a library that is named like a provider is no failure, and an import without a pin is one", async () => {
  const root = repository({ ...node("./net"), "infra/net.ts": TS });
  writeFiles(root, {
    "infra/more.ts": 'import * as tls from "@pulumi/tls";\nnew tls.PrivateKey("k", {});',
  });
  expect(failuresOf(await check(root))).toEqual([expect.stringContaining("`@pulumi/tls` is used")]);
  writeFiles(root, {
    ...node("./net", { dependencies: { "pulumi-parts": "file:parts.tgz" } }),
    "infra/parts.tgz": packFiles({
      "package.json": json({ name: "pulumi-parts", version: "1.0.0" }),
      "index.d.ts": "export {};",
    }),
    "infra/more.ts": "",
  });
  expect(failuresOf(await check(root))).toEqual([]);
});

test("a finding has its lines of code, and those lines as its edits would leave them", async () => {
  const code = [
    "import pulumi_gcp as gcp",
    "",
    "",
    "",
    'gcp.storage.Bucket("b", location="EU",',
    '    retention_policy={"retention_period": 60})',
  ];
  const root = repository(python("web", code.join("\r\n"), { "requirements.txt": PIN }));
  const result = await check(root);
  expect(JSON.parse(checkJson(result)).findings).toMatchObject([{ fixable: true }]);
  expect(withCode(findRepository(root), result.findings)[0].code).toEqual({
    line: 4,
    lines: code.slice(3),
    fixed: ["", code[4], '    retention_policy={"retention_period": "60"})'],
  });
});

test("an import of types alone is not unread", async () => {
  const files = { ...node("./types"), "infra/types.d.ts": "export declare function make(): void;" };
  expect(await check(repository(files))).toMatchObject({ verdict: "clear", unread: [] });
});

test("a YAML program is checked from the version that it names", async () => {
  const lines = [
    "name: shop",
    "runtime: yaml",
    "packages: { gcp: 8.41.1 }",
    "resources:",
    "  web:",
    "    type: gcp:compute:Subnetwork",
    "    properties: { network: n, enableFlowLogs: true }",
  ];
  const result = await check(repository({ "web/Pulumi.yaml": lines.join("\n") }));
  expect(result.projects).toEqual([{ dir: "web", name: "shop", language: "yaml" }]);
  expect([upgradesOf(result), placesOf(result.findings)]).toEqual([
    ["web 8.41.1 9.0.0"],
    ["web/Pulumi.yaml:7"],
  ]);
});

test.each([
  ['importlib.import_module(f"stacks.{name}")', "web", ["__main__.py:2"]],
  ["importlib.import_module(name)", "web", ["__main__.py:2"]],
  ['importlib.import_module(f"own.{name}")', "web", []],
  ["importlib.import_module(name)", ".", []],
])("%s, checked in %s, is unread if it may lead outside", async (code, folder, places) => {
  const root = repository({
    "requirements.txt": PIN,
    "stacks/dev.py": "",
    ...python("web", `import importlib\n${code}`, { "own/dev.py": "" }),
  });
  expect(placesOf((await check(join(root, folder))).unread)).toEqual(places);
});

test("a tsconfig path into compiled code leads to its source", async () => {
  const root = repository({
    ...node("own"),
    "infra/tsconfig.json": json({ compilerOptions: { paths: { own: ["./dist/net"] } } }),
    "infra/src/net.ts": TS,
  });
  expect(await check(root)).toMatchObject({ findings: [{ file: "infra/src/net.ts" }], unread: [] });
});

test("an installed library that is named like a provider is not asked of the registry", async () => {
  const name = "@fieldguide-test/pulumi-private";
  const root = repository({
    ...node(name, { dependencies: { [name]: "1.0.0" } }),
    [`infra/node_modules/${name}/package.json`]: json({ name, version: "1.0.0" }),
  });
  expect((await check(root)).verdict).toBe("clear");
});

test("an upgrade from a hand-written release is checked against its target, and is not clear", async () => {
  const root = repository({
    "Pulumi.yaml": "name: cluster\nruntime: nodejs",
    "package.json": json({ dependencies: { "@pulumi/eks": "2.8.1" } }),
    "index.ts":
      'import * as eks from "@pulumi/eks";\nnew eks.Cluster("c", { deployDashboard: true, authenticationMode: eks.AuthenticationMode.API });',
  });
  expect(await check(root, { to: ["eks@3.9.1"] })).toMatchObject({
    findings: [{ path: "deployDashboard" }],
    unread: [{ line: 1, severity: "breaking" }],
  });
});

test("of an imported bundle, only what is called is read", async () => {
  const padding = `// ${"x".repeat(30_000)}`;
  const root = repository({
    ...node("./net"),
    "infra/net.ts":
      'import * as gcp from "@pulumi/gcp"; import { build } from "./bundle.js";\nexport const make = () => build(gcp.compute.Subnetwork, { network: "n", enableFlowLogs: true });',
    "infra/bundle.js": `export const build = (Kind, args) => new Kind("s", args);\nconst idle = () => eval("");\n${padding}`,
  });
  expect(await check(root)).toMatchObject({ findings: [{ file: "infra/net.ts" }], unread: [] });
});
