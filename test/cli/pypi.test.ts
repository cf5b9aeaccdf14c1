import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { create } from "tar";
import { expect, test } from "vitest";
import { SITE_INDEX_PATH } from "../../src/format/siteIndex";
import { runCli, tempFolder } from "../support/cli";
import { mockRegistry, mockServer, projectWith } from "../support/mockRegistry";
import { writeFiles } from "../support/tinyProvider";
import { getter, tinyWheelFiles, zipFiles } from "../support/tinyWheel";
import { refusal, serve, succeed } from "./support";

const TINT = getter("tint", "Optional[pulumi.Input[str]]");

function sdistOf(version) {
  const top = `pulumi-tiny-${version}`;
  const cwd = tempFolder();
  const code = Object.entries(tinyWheelFiles(version)).filter(
    ([path]) => !path.includes("dist-info"),
  );
  writeFiles(join(cwd, top), { ...Object.fromEntries(code), "PKG-INFO": `Version: ${version}\n` });
  create({ cwd, gzip: true, sync: true, file: join(cwd, "packed") }, [top]);
  return readFileSync(join(cwd, "packed"));
}

/** An index of `pulumi-tiny`, whose pages are JSON or HTML. */
async function mockIndex({ isJson = false, send = (bytes) => bytes } = {}) {
  const wheel = (version, more = "") => [
    `pulumi_tiny-${version}-py3-none-any.whl`,
    zipFiles(tinyWheelFiles(version, more)),
  ];
  const files = new Map([
    ["pulumi-tiny-0.9.0.tar.gz", sdistOf("0.9.0")],
    wheel("1.1.0", TINT),
    wheel("1.3.0"),
    wheel("1.4.0"),
    wheel("2.0.0a1"),
  ]);
  const listed = [...files].map(([filename, bytes]) => ({
    filename,
    url: `../../files/${filename}`,
    hashes: { sha256: createHash("sha256").update(bytes).digest("hex") },
    yanked: filename.includes("1.4.0"),
  }));
  const links = listed.map(
    ({ url, hashes, yanked }) =>
      `<a data-requires-python=">=3" href="${url}#sha256=${hashes.sha256}"${yanked ? " data-yanked" : ""}>x</a>`,
  );
  return mockServer(({ url }, response) => {
    const file = files.get(url.replace("/files/", ""));
    if (file) response.end(send(file));
    else if (url !== "/simple/pulumi-tiny/") response.writeHead(404).end();
    else response.end(isJson ? JSON.stringify({ files: listed }) : links.join("\n"));
  });
}

async function projectOn(index, login = "") {
  const registry = await mockRegistry(["1.0.0", "1.2.0"]);
  const { cwd, env } = projectWith([`registry=http://${registry.host}/`]);
  const pip = {
    PIP_NO_INDEX: undefined,
    PIP_RETRIES: "0",
    PIP_INDEX_URL: `http://${login}${index.host}/simple`,
  };
  return { cwd, env: { ...env, ...pip }, registry };
}

test("PyPI is asked only for what npm lacks, and then only once", async () => {
  const index = await mockIndex();
  const project = await projectOn(index, "me:hunter%402@");
  await succeed(["fields", "pulumi-tiny==1.2.0"], project);
  expect(index.requests).toEqual([]);

  const args = ["diff", "tiny@0.9.0", "Pulumi_Tiny==1.1.0", "--format", "json"];
  const { stdout } = await succeed(args, project);
  expect(JSON.parse(stdout).changes).toMatchObject([{ path: "tint", kind: "added" }]);
  expect(new Set(index.requests.map(({ headers }) => headers.authorization))).toEqual(
    new Set([`Basic ${btoa("me:hunter@2")}`]),
  );
  const cache = project.env.FIELDGUIDE_CACHE;
  const stored = readdirSync(cache, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => readFileSync(join(parentPath, name), "latin1"));
  expect(stored.join()).not.toContain("hunter");

  expect(await refusal(["fields", "tiny@1.1.5"], project)).toContain(
    "Did you mean 1.1.0 or 1.2.0?",
  );
  index.stop();
  project.registry.stop();
  expect(await succeed(args, project)).toMatchObject({ stdout, stderr: "" });
});

test("a version is picked as pip picks it", async () => {
  const project = await projectOn(await mockIndex({ isJson: true }));
  const pick = async (from, to) => {
    const { stdout, stderr } = await succeed(["diff", from, to, "--format", "json"], project);
    return [JSON.parse(stdout).from, JSON.parse(stdout).to, stderr.includes("1.4.0 was yanked")];
  };
  expect(await pick("pulumi-tiny>=1,!=1.3.0", "pypi:pulumi_tiny")).toEqual([
    "1.1.0",
    "1.3.0",
    false,
  ]);
  expect(await pick("pypi:pulumi-tiny==1.4", "pulumi-tiny==2.0.0a1")).toEqual([
    "1.4.0",
    "2.0.0-alpha.1",
    true,
  ]);
});

test("a wrong hash and an index that is down are named, without its password", async () => {
  const index = await mockIndex({ send: (bytes) => bytes.subarray(1) });
  const project = await projectOn(index, "me:hunter2@");
  expect(await refusal(["fields", "pypi:pulumi-tiny"], project)).toContain("its checksum is not");
  index.stop();
  expect(await refusal(["fields", "tiny@1.1.0"], project)).toContain(
    `PyPI may have it, but did not say. Cannot fetch http://${index.host}/simple/pulumi-tiny/: the connection was refused.`,
  );
});

test("a wheel, an sdist and an installed package give the same, with snippets from the Python examples", async () => {
  const project = projectWith([]);
  writeFileSync(join(project.cwd, "tiny.whl"), zipFiles(tinyWheelFiles("1.0.0")));
  writeFileSync(join(project.cwd, "tiny.tar.gz"), sdistOf("1.0.0"));
  writeFiles(join(project.cwd, "site-packages"), tinyWheelFiles("1.0.0"));
  const [wheel, ...others] = await Promise.all(
    ["tiny.whl", "tiny.tar.gz", "site-packages/pulumi_tiny"].map(
      async (source) =>
        (await succeed(["show", source, "tools.Gadget", "--format", "json"], project)).stdout,
    ),
  );
  expect(others.map((text) => JSON.parse(text))).toEqual([0, 1].map(() => JSON.parse(wheel)));
  const { stdout } = await succeed(
    ["snippet", "tiny.whl", "tools.Gadget", "--fields", "size,finish"],
    project,
  );
  expect(stdout).toMatch(/finish: "[\w-]+",[^]*size: 12,|size: 12,[^]*finish: "[\w-]+",/);
});

test("check reads a package that Pulumi.yaml adds from its folder, and never from a registry", async () => {
  const index = await mockIndex();
  const project = await projectOn(index);
  writeFiles(project.cwd, {
    "infra/Pulumi.yaml":
      "name: a\nruntime: python\npackages:\n  tiny:\n    source: terraform-provider\n    parameters: [acme/tiny]\n",
    "infra/requirements.txt": "pulumi\npulumi-tiny\n",
    "infra/__main__.py": "import pulumi_tiny as tiny\ntiny.tools.Gadget('a', size=1, tint='red')\n",
  });
  const missing = await runCli(["check", "infra"], project);
  expect([missing.status, missing.stdout + missing.stderr]).toEqual([
    2,
    expect.stringContaining("sdks/tiny"),
  ]);
  writeFiles(join(project.cwd, "infra/sdks/tiny"), tinyWheelFiles("1.0.0"));
  const { stdout } = await runCli(["check", "infra", "--format", "json"], project);
  expect(JSON.parse(stdout).findings).toMatchObject([
    { line: 2, message: expect.stringContaining("tint") },
  ]);
  expect([...index.requests, ...project.registry.requests]).toEqual([]);
});

test("serve lists both registries' versions, and has what a page added after a restart", async () => {
  const project = await projectOn(await mockIndex());
  const first = await serve(["tiny@1.0.0"], project);
  const call = async (name, request) => {
    const headers = { origin: new URL(first.url).origin };
    return (
      await fetch(`${first.url}api/${name}`, {
        method: "POST",
        body: JSON.stringify(request),
        headers,
      })
    ).json();
  };
  expect(await call("versions", { name: "tiny" })).toEqual([
    "1.3.0",
    "1.2.0",
    "1.1.0",
    "1.0.0",
    "0.9.0",
  ]);
  expect(await call("index", { name: "Tiny", version: "1.2.0" })).toEqual({
    name: "tiny",
    version: "1.2.0",
  });
  expect(await call("index", { name: "pulumi_tiny", version: "1.1.0" })).toEqual({
    name: "tiny",
    version: "1.1.0",
  });
  const second = await serve(["tiny@1.0.0"], project);
  const versions = async () =>
    (await (await fetch(second.url + SITE_INDEX_PATH)).json()).packages[0].versions.map(
      ({ version }) => version,
    );
  await expect.poll(versions, { timeout: 30_000 }).toEqual(["1.2.0", "1.1.0", "1.0.0"]);
});
