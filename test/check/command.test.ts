import { execFileSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { refusal, serve } from "../cli/support";
import { runCli, tempFolder } from "../support/cli";
import { mockRegistry, mockServer, projectWith } from "../support/mockRegistry";
import { writeFiles } from "../support/tinyProvider";

const nodePins = (version) => JSON.stringify({ dependencies: { "@pulumi/gcp": version } });
const IMPORT = 'import * as gcp from "@pulumi/gcp";';

const nodeProject = (lines, more = {}) =>
  writeFiles(tempFolder(), {
    "Pulumi.yaml": "name: shop\nruntime: nodejs",
    "package.json": nodePins("8.41.1"),
    "index.ts": [IMPORT, ...lines].join("\n"),
    ...more,
  });

const RETAINED = [
  "const policy = { retentionPeriod: 86399 };",
  'new gcp.storage.Bucket("hunter2", { location: "EU", retentionPolicy: policy });',
];

async function check(dir, ...flags) {
  const to = flags.some((flag) => /^--(to|base)$/.test(flag)) ? [] : ["--to", "gcp@9.0.0"];
  const { status, stdout, stderr } = await runCli(["check", dir, ...to, ...flags]);
  expect(status, stderr).toBeLessThan(2);
  return { status, stdout };
}

const report = async (dir, ...flags) =>
  JSON.parse((await check(dir, "--format", "json", ...flags)).stdout);

const outline = ({ findings }) =>
  findings.map(
    ({ file, line, path, kind, severity }) => `${file}:${line} ${severity} ${kind} ${path}`,
  );

describe("an upgrade", () => {
  test("is found where the value is written, with what to write instead", async () => {
    const { verdict, projects, packages, findings, unread } = await report(nodeProject(RETAINED));
    expect(verdict).toBe("findings");
    expect(projects).toEqual([{ dir: ".", name: "shop", language: "typescript" }]);
    expect(packages).toMatchObject([{ package: "gcp", project: ".", from: "8.41.1", to: "9.0.0" }]);
    expect(unread).toEqual([]);
    expect(findings).toMatchObject([
      {
        ...{ file: "index.ts", line: 2, column: 18, token: "gcp:storage/bucket:Bucket" },
        ...{ side: "input", path: "retentionPolicy.retentionPeriod", severity: "breaking" },
        ...{ endLine: 2, endColumn: 33 },
        message: expect.stringContaining("Write the number as a string"),
      },
    ]);
  });

  test("is told in Python's names, for dicts and classes, and for a changed default", async () => {
    const dir = writeFiles(tempFolder(), {
      "Pulumi.yaml": "name: shop\nruntime: python",
      "requirements.txt": "pulumi-gcp==8.41.1",
      "__main__.py": [
        "from pulumi_gcp import storage as gcs, projects, securesourcemanager",
        'gcs.Bucket("a", location="EU", retention_policy={"retention_period": 1})',
        'gcs.Bucket("b", location="EU", retention_policy=gcs.BucketRetentionPolicyArgs(retention_period=1))',
        'gcs.Bucket("c", location="EU", retention_policy={"retention_period": "1"})',
        'securesourcemanager.Repository("r", instance="i", location="eu", repository_id="r")',
        'projects.Service("s", service="s")',
      ].join("\n"),
    });
    const { stdout } = await check(dir);
    expect(
      stdout.match(/^__main__\.py:\d(?=.*risky.*retention_policy\.retention_period)/gm),
    ).toEqual(["__main__.py:2", "__main__.py:3"]);
    expect(stdout).toMatch(/^__main__\.py:5:.*risky.*deletion_policy.*Set it to `DELETE`/m);
    expect(stdout).toMatch(/^__main__\.py:6:.*risky.*disable_on_destroy.*Set it to `True`/m);
  });

  test.each(["text", "markdown", "json", "github"])("as %s quotes no value", async (format) => {
    const { stdout } = await check(nodeProject(RETAINED), "--format", format);
    expect(stdout).toContain("retentionPeriod");
    expect(stdout).not.toMatch(/86399|hunter2/);
  });

  test("is annotated by its path in the repository, from the pins of --base", async () => {
    const root = tempFolder();
    const dir = writeFiles(join(root, "infra"), {
      "Pulumi.yaml": "name: shop\nruntime: nodejs",
      "package.json": nodePins("8.41.1"),
      "index.ts": [IMPORT, ...RETAINED].join("\n"),
    });
    const git = (...args) => execFileSync("git", args, { cwd: root, stdio: "pipe" });
    git("init");
    git("add", ".");
    git("-c", "user.name=test", "-c", "user.email=", "commit", "-m", "Pin");
    writeFiles(dir, { "package.json": nodePins("9.0.0") });
    const flags = ["--base", "HEAD", "--format", "github", "--fail-on", "breaking"];
    expect(await check(dir, ...flags)).toEqual({
      status: 1,
      stdout: expect.stringMatching(/^::error file=infra\/index\.ts,line=2,col=18/m),
    });
    expect(await refusal(["check", dir, "--base", "nowhere"])).toContain("nowhere");
  });
});

test("with no upgrade, it reports what the version's rules refuse", async () => {
  const dir = nodeProject([
    'new gcp.compute.Firewall("a", { network: "n" });',
    'new gcp.compute.Firewall("b", { network: "n", allows: [{ protocol: "tcp" }], direction: "UP" });',
    'new gcp.compute.Firewall("c", { network: "n", allows: [{ protocol: "tcp" }], denies: [{ protocol: "tcp" }] });',
    'new gcp.storage.Bucket("d", { location: "EU", selfLink: "x" });',
  ]);
  expect(outline(await report(dir, "--to", "gcp@8.41.1"))).toEqual([
    "index.ts:2 breaking unmet-group allows",
    "index.ts:3 breaking value-not-allowed direction",
    "index.ts:4 breaking conflict allows",
    "index.ts:5 breaking output-only selfLink",
  ]);
});

describe("what cannot be followed", () => {
  const HIDDEN = [
    'import { settings } from "some-library";',
    'new gcp.storage.Bucket("b", { location: "EU", ...settings() });',
  ];

  test("is listed with the changes that might apply, and fails the gate", async () => {
    const { status, stdout } = await check(nodeProject(HIDDEN), "--fail-on", "breaking");
    expect(status).toBe(1);
    expect(stdout).toMatch(
      /Unread \(1\)\nindex\.ts:3[^]*might apply:.*retentionPeriod[^]*incomplete/,
    );
  });

  test("is one count where nothing might apply, and fails no gate", async () => {
    const flags = ["--to", "gcp@8.41.1", "--fail-on", "risky"];
    const { status, stdout } = await check(nodeProject(HIDDEN), ...flags);
    expect(status).toBe(0);
    expect(stdout).toContain("No change applies to 1 unread place.");
    expect(stdout).not.toContain("index.ts");
  });

  test("is filled in from a stack", async () => {
    const type = "gcp:storage/bucket:Bucket";
    const inputs = { location: "EU", retentionPolicy: { retentionPeriod: 5 } };
    const resources = [{ urn: `urn:pulumi:dev::shop::${type}::b`, type, custom: true, inputs }];
    const stack = JSON.stringify({ version: 3, deployment: { resources } });
    const dir = nodeProject(HIDDEN, { "stack.json": stack });
    // The compiler does not see this value, and the provider converts it.
    expect(outline(await report(dir, "--stack", join(dir, "stack.json")))).toEqual([
      "index.ts:3 risky type-changed retentionPolicy.retentionPeriod",
    ]);
  });

  test("costs only its own file, and ignored files and dependencies are not read", async () => {
    const broken = [IMPORT, ...RETAINED].join("\n");
    const dir = nodeProject(RETAINED, {
      "syntax.ts": `${IMPORT}\nconst = {{{`,
      "huge.ts": IMPORT + "// filler\n".repeat(300_000),
      "deep.ts": `${IMPORT}const x = ${"[".repeat(50_000)}`,
      "unrelated.ts": "const = {{{",
      ".gitignore": "scratch/",
      "scratch/old.ts": broken,
      "node_modules/library/index.ts": broken,
    });
    symlinkSync(dir, join(dir, "loop"));
    symlinkSync("self.ts", join(dir, "self.ts"));
    const { findings, unread } = await report(dir);
    expect(findings.map(({ file }) => file)).toEqual(["index.ts"]);
    expect(unread.map(({ file }) => file)).toEqual(["deep.ts", "huge.ts", "syntax.ts"]);
  });
});

test("a folder that is no project is refused", async () => {
  expect(await refusal(["check", tempFolder()])).toContain("Pulumi.yaml");
});

describe("without --fail-on, it exits 2", () => {
  test.each([
    [
      { "Pulumi.yaml": "name: shop\nruntime: go", "index.ts": "" },
      /`shop` is written in Go, so its code is not read/,
    ],
    [{ "index.ts": "const = {{{" }, /No code was read/],
    [
      {
        "package.json": JSON.stringify({
          dependencies: { "@pulumi/gcp": "8.99.0", "@pulumi/random": "4.21.1" },
        }),
      },
      /no version 8\.99\.0/,
    ],
  ])("for %j", async (files, cause) => {
    const { status, stdout, stderr } = await runCli([
      "check",
      nodeProject([], files),
      "--format",
      "json",
    ]);
    expect([status, JSON.parse(stdout).verdict]).toEqual([2, "incomplete"]);
    expect(stderr).toMatch(cause);
    expect(stdout).not.toContain("no provider");
  });

  test("for a refused credential", async () => {
    const { host } = await mockServer((_, response) => response.writeHead(401).end());
    const { status, stderr } = await runCli(
      ["check", nodeProject([])],
      projectWith([`registry=http://${host}/`]),
    );
    expect([status, stderr]).toEqual([2, expect.stringContaining("Check your credentials")]);
  });
});

test("serve checks for any chosen target, with code, and follows an imported file outside its folder", async () => {
  const registry = await mockRegistry(["1.0.0", "1.2.0", "2.0.0", "2.1.0", "3.0.0"]);
  const options = projectWith([`registry=http://${registry.host}/`]);
  const gadget = (more) =>
    `import * as tiny from "@pulumi/tiny";\nnew tiny.Gadget("g", { colour: "red", ${more} });`;
  writeFiles(options.cwd, {
    "package.json": JSON.stringify({ dependencies: { "@pulumi/tiny": "1.0.0" } }),
    "infra/Pulumi.yaml": "name: shop\nruntime: nodejs",
    "infra/index.ts": 'import "../shared";',
    "shared.ts": gadget('serial: "1"'),
  });
  const { url } = await serve(["infra", "--to", "tiny@2.0.0"], options);
  const ask = async (name, request = {}) => {
    const headers = { origin: new URL(url).origin };
    return (
      await fetch(`${url}api/${name}`, { method: "POST", headers, body: JSON.stringify(request) })
    ).json();
  };

  expect(await ask("pins")).toEqual([{ package: "tiny", pins: ["1.0.0"], target: "2.0.0" }]);
  expect(await ask("targets")).toEqual([
    {
      ...{ package: "tiny", pins: ["1.0.0"], target: "2.0.0", steps: ["1.2.0", "2.1.0", "3.0.0"] },
      versions: ["3.0.0", "2.1.0", "2.0.0", "1.2.0", "1.0.0"],
    },
  ]);
  expect(await ask("project", { to: { tiny: "3.0.0" } })).toMatchObject({
    verdict: "findings",
    packages: [
      {
        from: "1.0.0",
        to: "3.0.0",
        members: [{ member: "Gadget", paths: expect.arrayContaining(["colour"]) }],
      },
    ],
    findings: [
      { file: "../shared.ts", code: { line: 1, lines: gadget('serial: "1"').split("\n") } },
    ],
  });
  expect((await ask("project", { to: { tiny: "../x" } })).error).toContain("not a version");
  expect((await ask("project", { to: { other: "1.0.0" } })).error).toContain("No project here");
  writeFiles(options.cwd, { "shared.ts": gadget("") });
  expect(await ask("project")).toMatchObject({ verdict: "clear", packages: [{ to: "2.0.0" }] });
});

test("an unknown setting is refused, unless the program keeps keys of its own beside it", async () => {
  const settings = {
    "Pulumi.dev.yaml": "config:\n  gcp:projcet: a\n  gcp:billing_project: b\n  gcp:team: c",
  };
  const pathsWith = async (line) => {
    const dir = nodeProject(['import * as pulumi from "@pulumi/pulumi";', line], settings);
    return (await report(dir)).findings.map(({ path }) => path);
  };
  expect(await pathsWith("")).toEqual(["projcet", "billing_project", "team"]);
  expect(await pathsWith('new pulumi.Config("gcp");')).toEqual(["projcet"]);
});
