import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, onTestFinished, test } from "vitest";
import { launchFieldguide, whenIndexed } from "../../scripts/startFieldguide";
import { objectPath, SITE_INDEX_PATH } from "../../src/format/siteIndex";
import { runCli } from "../support/cli";
import { mockRegistry, mockServer, projectWith } from "../support/mockRegistry";
import { packFiles, tinySchema, tinySdkFiles, writeFiles } from "../support/tinyProvider";
import { contentsOf, indexOf, refusal, serve, succeed, versionsIn } from "./support";

const SECRET = "s3cret-t0ken";

const projectOn = ({ host }, ...npmrc) =>
  projectWith([`registry=http://${host}/`, `//${host}/:_authToken=${SECRET}`, ...npmrc]);

const siteIn = ({ cwd }) => contentsOf(join(cwd, "site"));

/** The same project a day later, when its list of versions has gone stale. */
function tomorrow({ cwd, env }, days = 1) {
  const clock = join(cwd, "clock.mjs");
  writeFileSync(clock, `const { now } = Date; Date.now = () => now() + ${days} * 86_400_000;`);
  return { cwd, env: { ...env, NODE_OPTIONS: `--import ${pathToFileURL(clock)}` } };
}

test("a range means every stable version in it, fetched with the token of .npmrc", async () => {
  const registry = await mockRegistry(["1.0.0", "1.2.0", "1.10.0", "1.11.0-alpha.1", "2.0.0"]);
  const project = projectOn(registry);
  const { stderr } = await succeed(
    ["build", "tiny@^1.2", "@pulumi/tiny@v1.2.0", "--out", "site"],
    project,
  );
  expect(versionsIn(indexOf(siteIn(project)))).toEqual(["tiny 1.10.0", "tiny 1.2.0"]);
  const tokens = registry.requests.map(({ headers }) => headers.authorization);
  expect(tokens).toEqual(Array(3).fill(`Bearer ${SECRET}`));
  expect(stderr + JSON.stringify(siteIn(project))).not.toContain(SECRET);
});

test("a scope's registry and a proxy are obeyed", async () => {
  const proxy = await mockRegistry(["1.0.0"]);
  const [mirror, general] = await Promise.all(
    [0, 1].map(() => mockServer((_, response) => response.end())),
  );
  const project = projectOn(
    general,
    `@pulumi:registry=http://${mirror.host}/`,
    `proxy=http://${proxy.host}/`,
  );
  await succeed(["fields", "tiny"], project);
  expect(proxy.requests[0].url).toBe(`http://${mirror.host}/@pulumi%2ftiny`);
  expect([...mirror.requests, ...general.requests]).toEqual([]);
});

test("a second start makes no request and reads nothing again", async () => {
  const registry = await mockRegistry(["1.0.0", "2.0.0"]);
  const project = projectOn(registry);
  await succeed(["build", "tiny@1.0.0", "tiny", "--out", "site"], project);
  registry.requests.length = 0;
  const { stderr } = await succeed(["build", "tiny@1.0.0", "tiny", "--out", "site"], project);
  expect(stderr.match(/\(\w+\)/g)).toEqual(["(cached)", "(cached)"]);
  await succeed(["fields", "tiny@1.0.0"], tomorrow(project));
  expect(registry.requests).toEqual([]);
});

test("a stale list is fetched again, and stands in when the registry is down", async () => {
  const registry = await mockRegistry(["1.0.0"]);
  const project = projectOn(registry);
  const build = ["build", "tiny", "tiny@1", "--out", "site"];
  await succeed(build, project);

  registry.publish("1.1.0");
  await succeed(build, tomorrow(project));
  expect(versionsIn(indexOf(siteIn(project)))).toEqual(["tiny 1.1.0", "tiny 1.0.0"]);

  registry.stop();
  const offline = await succeed(build, tomorrow(project, 2));
  expect(offline.stderr.match(/refused\. Using the cached list/g)).toHaveLength(1);
  expect(versionsIn(indexOf(siteIn(project)))).toEqual(["tiny 1.1.0", "tiny 1.0.0"]);
});

test("an unknown version is refused with its neighbours, and an unknown package by name", async () => {
  const project = projectOn(await mockRegistry(["1.0.0", "1.2.0", "2.0.0"]));
  expect(await refusal(["fields", "tiny@1.1.0"], project)).toBe(
    "@pulumi/tiny has no version 1.1.0. Did you mean 1.0.0 or 1.2.0?",
  );
  expect(await refusal(["fields", "tinny"], project)).toMatch(/@pulumi\/tinny.*404 Not Found/);
});

const echoingToken = (status) => (response) =>
  response.writeHead(status).end(JSON.stringify({ error: `bad token ${SECRET}` }));

function cutOff(response, bytes) {
  response.writeHead(200, { "content-length": bytes.length });
  response.write(bytes.subarray(0, 50), () => response.destroy());
}

const stall = (response, bytes) => response.write(bytes.subarray(0, 50));

function drip(response) {
  const timer = setInterval(() => response.write("x"), 50);
  response.on("close", () => clearInterval(timer));
}

test.each([
  ["401", echoingToken(401), /401 Unauthorized\. Check your credentials/],
  ["404", echoingToken(404), /404 Not Found/],
  ["429", echoingToken(429), /429 Too Many Requests/],
  ["500", echoingToken(500), /500 Internal Server Error/],
  ["a stall before the answer", () => {}, /stalled/],
  ["a stall in the body", stall, /stalled/],
  ["a body that drips", drip, /too slowly/],
  ["a cut-off body", cutOff, /cut off/],
  ["a wrong checksum", (response) => response.end(packFiles(tinySdkFiles("6.6.6"))), /checksum/],
  [
    "an endless body",
    (response) => response.writeHead(200, { "content-length": 2 ** 32 }).write("x"),
    /too large/,
  ],
])("%s is named, and nothing of it is kept", async (_, sendTarball, cause) => {
  const project = projectOn(
    await mockRegistry(["1.0.0"], sendTarball),
    cause.test("stalled too slowly") ? "fetch-timeout=2000" : "",
    "fetch-retries=0",
  );
  const message = await refusal(["build", "tiny@1.0.0", "--out", "site"], project);
  expect(message).toMatch(cause);
  expect(message).toContain("@pulumi/tiny@1.0.0");
  expect(message).not.toContain(SECRET);
  expect(readdirSync(project.cwd)).not.toContain("site");
  expect(readdirSync(project.env.FIELDGUIDE_CACHE)).not.toContain("fieldguide-downloads");
});

test.each([
  ["429", echoingToken(429)],
  ["500", echoingToken(500)],
  ["cut-off body", cutOff],
  ["stalled body", stall],
])("a passing %s gets three tries", async (_, fail) => {
  const answers = [fail, fail, (response, bytes) => response.end(bytes)];
  const registry = await mockRegistry(["1.0.0"], (...args) => answers.shift()(...args));
  const project = projectOn(registry, "fetch-timeout=2000");
  expect((await succeed(["fields", "tiny@1.0.0"], project)).stdout).toContain("colour");
});

test("a body that is always cut off gets no fourth try", async () => {
  const registry = await mockRegistry(["1.0.0"], cutOff);
  expect(await refusal(["fields", "tiny@1.0.0"], projectOn(registry))).toMatch(/cut off/);
  expect(registry.requests.filter(({ url }) => url.endsWith(".tgz"))).toHaveLength(3);
});

/** Each version has one input, which names it. `packument` takes the healthy entry of a version. */
async function registryListing(packument, folder = "") {
  const registry = await mockServer(({ url }, response) => {
    const version = new RegExp(`^${folder}/tiny-(.*)\\.tgz$`).exec(url)?.[1];
    const entry = (each) => ({ dist: { tarball: `http://${registry.host}/tiny-${each}.tgz` } });
    if (version) response.end(packFiles(tinySdkFiles(version, [`v${version.replace(/\./g, "")}`])));
    else response.end(JSON.stringify(packument(entry)));
  });
  return registry;
}

const inputOf = async (source, project) =>
  /\bv\d{3}\b/.exec((await succeed(["fields", source], project)).stdout)?.[0];

test("a version is picked as npm picks it, whatever is wrong with the others", async () => {
  const registry = await registryListing((entry) => ({
    "dist-tags": { next: "2.1.0", broken: null },
    versions: {
      "0.1.0": {},
      "0.2.0": null,
      "1.0.0": { dist: { ...entry("1.0.0").dist, integrity: null } },
      "1.1.0": { ...entry("1.1.0"), deprecated: "Use 1.0.0." },
      "2.0.0": entry("2.0.0"),
      "2.1.0": { ...entry("2.1.0"), deprecated: true },
    },
  }));
  const project = projectOn(registry);
  const picks = [];
  for (const source of ["tiny@^1", "tiny@~1.1", "tiny", "tiny@next", "pulumi_tiny==1.1.0"])
    picks.push(await inputOf(source, project));
  expect(picks).toEqual(["v100", "v110", "v200", "v210", "v110"]);
  expect(await refusal(["fields", "tiny@^3"], project)).toMatch(/no version \^3.*2\.1\.0/);
  expect(await refusal(["fields", "tiny@beta"], project)).toMatch(/no version beta/);
  expect(await refusal(["fields", "requests==1.0.0"], project)).toMatch(
    /requests: pip is set to use no index/,
  );
});

test.each([
  ["always", true],
  ["127.0.0.1", true],
  ["http://127.0.0.1/", true],
  ["http://127.0.0.1/other/", false],
  ["npmjs", false],
  ["never", false],
])("replace-registry-host=%s", async (setting, isReplaced) => {
  const upstream = await registryListing(() => ({}));
  const dist = { tarball: `http://${upstream.host}/tiny-1.0.0.tgz` };
  const mirror = await registryListing(() => ({ versions: { "1.0.0": { dist } } }), "/npm");
  const project = projectWith([
    `registry=http://${mirror.host}/npm/`,
    `replace-registry-host=${setting}`,
  ]);
  expect(await inputOf("tiny", project)).toBe("v100");
  expect(upstream.requests).toHaveLength(isReplaced ? 0 : 1);
});

test("a schema whose lines end in CR reads as a clean one", async () => {
  const project = projectWith([]);
  const lines = ["name: tiny", "resources:", "  tiny:index:Pot:", "    inputProperties:"];
  writeFiles(project.cwd, { "cr.yaml": [...lines, "      v100: {type: string}"].join("\r") });
  expect(await inputOf("cr.yaml", project)).toBe("v100");
});

test("a checksum that no download matched is not remembered", async () => {
  const liar = await mockServer((request, response) => {
    const dist = { tarball: `http://${liar.host}/tiny.tgz`, shasum: "0".repeat(40) };
    response.end(JSON.stringify({ versions: { "1.0.0": { dist } } }));
  });
  const project = projectOn(liar);
  expect(await refusal(["fields", "tiny@1.0.0"], project)).toMatch(/checksum/);
  const { host } = await mockRegistry(["1.0.0"]);
  writeFileSync(join(project.cwd, ".npmrc"), `registry=http://${host}/`);
  await succeed(["fields", "tiny@1.0.0"], project);
});

test("serve says which version cannot be had and why, and serves the rest", async () => {
  const registry = await mockRegistry(["1.0.0", "2.0.0"], (response, bytes, version) =>
    version === "1.0.0" ? response.writeHead(404).end() : response.end(bytes),
  );
  const server = await serve(["tiny@*", "tiny@3.0.0"], projectOn(registry));
  const index = await (await fetch(`${server.url}data/index.json`)).json();
  expect(versionsIn(index)).toEqual(["tiny 2.0.0"]);
  expect(server.log()).toMatch(/Skipping @pulumi\/tiny@1\.0\.0.*404/);
  expect(server.log()).toMatch(/Skipping @pulumi\/tiny@3\.0\.0.*no version/);
});

test("npm's offline setting is obeyed", async () => {
  const registry = await mockRegistry(["1.0.0"]);
  expect(await refusal(["fields", "tiny"], projectOn(registry, "offline=true"))).toMatch(/offline/);
  expect(registry.requests).toEqual([]);
});

test("a registry that answers with a login page is named", async () => {
  const portal = await mockServer((_, response) => response.end("<html>Sign in</html>"));
  expect(await refusal(["fields", "tiny"], projectOn(portal))).toMatch(
    /did not answer with a list of versions/,
  );
});

test("a URL's credentials reach its server, and no log, site or cache", async () => {
  const server = await mockServer((request, response) =>
    request.url.startsWith("/schema.json")
      ? response.end(tinySchema())
      : response.writeHead(403).end(),
  );
  const project = projectWith([`registry=http://me:${SECRET}@${server.host}/`]);
  const url = (file) => `http://me:${SECRET}@${server.host}/${file}?signature=${SECRET}#v3.0.0`;
  const build = (file) => runCli(["build", url(file), "--out", "site"], project);

  const runs = [
    await build("schema.json"),
    await build("private.json"),
    await runCli(["fields", "tiny"], project),
  ];
  runs.push(await runCli(["fields", `http://me:${SECRET}@[broken`], project));
  server.stop();
  runs.push(await build("schema.json"));

  expect(runs.map(({ status }) => status)).toEqual([0, 2, 2, 2, 0]);
  expect(runs.at(-1).stderr).toContain("Using the cached copy");
  expect(server.requests[0].headers.authorization).toBe(`Basic ${btoa(`me:${SECRET}`)}`);
  expect(versionsIn(indexOf(siteIn(project)))).toEqual(["tiny 3.0.0"]);
  const written = [runs, siteIn(project), contentsOf(project.env.FIELDGUIDE_CACHE)];
  expect(JSON.stringify(written)).not.toContain(SECRET);
});

/** Publishes 1.0.0 with no checksum. */
async function carelessRegistry(tarball) {
  const registry = await mockServer((request, response) => {
    const dist = { tarball: `http://${registry.host}/tiny.tgz` };
    response.end(
      request.url === "/tiny.tgz" ? tarball() : JSON.stringify({ versions: { "1.0.0": { dist } } }),
    );
  });
  return registry;
}

test("two registries with one name and version each give their own contents", async () => {
  const project = projectWith([]);
  for (const input of ["first", "second"]) {
    const bytes = packFiles(tinySdkFiles("1.0.0", [input]));
    const { host } = await carelessRegistry(() => bytes);
    writeFileSync(join(project.cwd, ".npmrc"), `registry=http://${host}/`);
    expect((await succeed(["fields", "tiny@1.0.0"], project)).stdout).toContain(input);
  }
});

test("a login page in place of a tarball fails that run alone", async () => {
  const answers = ["<html>Sign in</html>", packFiles(tinySdkFiles("1.0.0"))];
  const project = projectOn(await carelessRegistry(() => answers.shift()));
  expect(await refusal(["fields", "tiny@1.0.0"], project)).toMatch(/not a whole npm tarball/);
  await succeed(["fields", "tiny@1.0.0"], project);
});

test("serve answers with the newest version while an older one is still on its way", async () => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const registry = await mockRegistry(["1.0.0", "2.0.0"], async (response, bytes, version) => {
    if (version === "1.0.0") await held;
    response.end(bytes);
  });
  const { cwd, env } = projectOn(registry);
  const server = await launchFieldguide(["tiny@*"], { cwd, env: { ...process.env, ...env } });
  onTestFinished(() => void server.child.kill());
  const get = async (path) => (await fetch(server.url + path)).json();

  const early = await get(SITE_INDEX_PATH);
  expect(versionsIn(early)).toEqual(["tiny 2.0.0"]);
  expect(early.pending).toMatchObject([{ name: "tiny", version: "1.0.0" }]);
  release();
  await whenIndexed(server);
  expect(versionsIn(await get(SITE_INDEX_PATH))).toEqual(["tiny 2.0.0", "tiny 1.0.0"]);
  // A page that was opened early may still ask for this.
  expect((await get(objectPath(early.packages[0].history))).releases).toEqual([]);
});

describe("a page under serve", () => {
  async function serveOne() {
    const registry = await mockRegistry(["1.0.0", "1.1.0", "2.0.0"]);
    const server = await serve(["tiny@2.0.0"], projectOn(registry));
    const call = (name, request, headers = { origin: new URL(server.url).origin }) =>
      fetch(`${server.url}api/${name}`, { method: "POST", body: JSON.stringify(request), headers });
    const listed = async () => versionsIn(await (await fetch(server.url + SITE_INDEX_PATH)).json());
    return { registry, server, call, listed };
  }

  test("lists the published versions, and adds one with its history", async () => {
    const { server, call, listed } = await serveOne();
    expect(await (await call("versions", { name: "tiny" })).json()).toEqual([
      "2.0.0",
      "1.1.0",
      "1.0.0",
    ]);
    const answers = await Promise.all(
      [0, 1].map(() => call("index", { name: "tiny", version: "1.1.0" })),
    );
    for (const answer of answers)
      expect(await answer.json()).toEqual({ name: "tiny", version: "1.1.0" });
    expect(await listed()).toEqual(["tiny 2.0.0", "tiny 1.1.0"]);
    await whenIndexed(server);
    const get = async (path) => (await fetch(server.url + path)).json();
    const [{ history }] = (await get(SITE_INDEX_PATH)).packages;
    expect((await get(objectPath(history))).releases).toHaveLength(2);
    expect(await (await call("index", { name: "tiny", version: "1.5.0" })).json()).toEqual({
      error: expect.stringContaining("has no version 1.5.0"),
    });
  });

  test("may ask only from its own origin, and only for registry packages", async () => {
    const { registry, call, listed } = await serveOne();
    registry.requests.length = 0;
    const request = { name: "tiny", version: "1.0.0" };
    for (const headers of [{}, { origin: "null" }, { origin: "http://localhost:1" }]) {
      expect((await call("index", request, headers)).status).toBe(403);
    }
    const url = `http://${registry.host}/tiny-1.0.0.tgz`;
    for (const odd of [
      { name: "./package.json" },
      { name: url },
      { version: url },
      { version: "file:.." },
      { name: 1 },
    ]) {
      expect((await call("index", { ...request, ...odd })).status).toBe(400);
    }
    expect(registry.requests).toEqual([]);
    expect(await listed()).toEqual(["tiny 2.0.0"]);
  });
});

test("a project's site has its pin and the latest, and nothing of its code", async () => {
  const project = projectOn(await mockRegistry(["1.0.0", "1.1.0", "2.0.0"]));
  writeFiles(join(project.cwd, "infra"), {
    "Pulumi.yaml": "name: private-name\nruntime: python",
    "requirements.txt": "pulumi-tiny==1.0.0",
    "__main__.py": "import pulumi_tiny as tiny\ntiny.Gadget('private-name')",
  });
  await succeed(["build", "infra", "--out", "site"], project);
  expect(versionsIn(indexOf(siteIn(project)))).toEqual(["tiny 2.0.0", "tiny 1.0.0"]);
  expect(JSON.stringify(siteIn(project))).not.toContain("private-name");
});
