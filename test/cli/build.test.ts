import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { decodeComparison } from "../../src/format/comparisonFile";
import { objectPath, SITE_INDEX_PATH } from "../../src/format/siteIndex";
import { objectIdOf } from "../../src/indexer/bundles";
import { runCli } from "../support/cli";
import { packFiles, tinySchema, tinySdkFiles, writeFiles } from "../support/tinyProvider";
import { contentsOf, folderWith, indexOf, refusal, succeed, versionsIn } from "./support";

const newProject = () =>
  folderWith({
    "1.json": tinySchema("1.0.0"),
    "2.tgz": packFiles(tinySdkFiles("2.0.0", ["size"])),
  });

async function build(project, sources, out = "site") {
  const { stderr } = await succeed(["build", ...sources, "--out", out], project);
  return { stderr, site: contentsOf(join(project.cwd, out)) };
}

function withFault({ cwd, env }, fault) {
  const preload = new URL("faultyDisk.js", import.meta.url);
  return { cwd, env: { ...env, FAULT: fault, NODE_OPTIONS: `--import ${preload}` } };
}

test("the site is the same for any order of versions, folder or cache, and names its files by content", async () => {
  const { site } = await build(newProject(), ["1.json", "2.tgz"]);
  expect((await build(newProject(), ["2.tgz", "./1.json", "1.json"], "a/b")).site).toEqual(site);
  expect(indexOf(site).format).toBe(3);
  expect(site["index.html"]).toBeDefined();
  const objects = Object.keys(site).filter((path) => path.startsWith("data/objects/"));
  expect(objects.length).toBeGreaterThan(5);
  expect(objects.map((path) => objectPath(objectIdOf(Buffer.from(site[path]))))).toEqual(objects);
});

test("adding a version reads only that one, and leaves unchanged files alone", async () => {
  const project = newProject();
  const manifest = objectPath(
    indexOf((await build(project, ["1.json"])).site).packages[0].versions[0].manifest,
  );
  const inode = () => statSync(join(project.cwd, "site", manifest)).ino;
  const before = inode();
  const { stderr, site } = await build(project, ["1.json", "2.tgz"]);
  expect(stderr).toMatch(/tiny 1\.0\.0.*\(cached\)/);
  expect(stderr).toMatch(/tiny 2\.0\.0.*\(indexed\)/);
  expect(versionsIn(indexOf(site))).toEqual(["tiny 2.0.0", "tiny 1.0.0"]);
  expect(inode()).toBe(before);
});

test("a rebuild removes its own stale files, and keeps the user's", async () => {
  const project = newProject();
  const own = { CNAME: "docs.example", "assets/logo.svg": "<svg/>", "data/notes.json": "{}" };
  await build(project, ["1.json"]);
  writeFiles(join(project.cwd, "site"), own);
  writeFileSync(join(project.cwd, "site/fieldguide-files.txt"), "../1.json\n", { flag: "a" });
  const { site } = await build(project, ["2.tgz"]);
  expect(site).toEqual({ ...(await build(project, ["2.tgz"], "fresh")).site, ...own });
  expect(readdirSync(project.cwd)).toContain("1.json");
});

test("a folder that no build made is refused and left as it was", async () => {
  const project = newProject();
  const mine = { "index.html": "mine", "data/index.json": "{}" };
  writeFiles(join(project.cwd, "site"), mine);
  expect(await refusal(["build", "1.json", "--out", "site"], project)).toMatch(/site is not empty/);
  expect(await refusal(["build", "1.json", "--out", "2.tgz"], project)).toMatch(
    /2\.tgz: not a directory/,
  );
  expect(await refusal(["build", "1.json", "--out", ""], project)).toMatch(/--out is empty/);
  expect(contentsOf(join(project.cwd, "site"))).toEqual(mine);
});

test("a bad source or a full disk leaves the previous site exactly as it was", async () => {
  const project = newProject();
  const { site } = await build(project, ["1.json"]);
  const entries = readdirSync(join(project.cwd, "site"));
  await refusal(["build", "2.tgz", "missing.json", "--out", "site"], project);
  expect(
    await refusal(["build", "2.tgz", "--out", "site"], withFault(project, "full writeFileSync 4")),
  ).toBe("Cannot write the site to site: no space left on device.");
  expect(contentsOf(join(project.cwd, "site"))).toEqual(site);
  expect(readdirSync(join(project.cwd, "site"))).toEqual(entries);
});

test.each(["writeFileSync 3", "renameSync 3", "rmSync 2"])(
  "a build killed at %s leaves a whole site, and the next one tidies up",
  async (moment) => {
    const project = newProject();
    const sites = [await build(project, ["1.json"]), await build(project, ["2.tgz"], "fresh")].map(
      ({ site }) => site,
    );
    const killed = await runCli(
      ["build", "2.tgz", "--out", "site"],
      withFault(project, `kill ${moment}`),
    );
    expect(killed.status).toBeNull();

    const left = contentsOf(join(project.cwd, "site"));
    const whole = sites.find((site) => site[SITE_INDEX_PATH] === left[SITE_INDEX_PATH]);
    expect(left).toMatchObject({ ...whole, "fieldguide-files.txt": expect.any(String) });
    expect((await build(project, ["2.tgz"])).site).toEqual(sites[1]);
    expect(readdirSync(join(project.cwd, "site"))).toEqual(readdirSync(join(project.cwd, "fresh")));
  },
);

test("two runs can share a cold cache", async () => {
  const project = newProject();
  const [a, b] = await Promise.all(
    ["a", "b"].map((out) => build(project, ["1.json", "2.tgz"], out)),
  );
  expect(a.site).toEqual(b.site);
});

test.each([["objects"], ["records"], ["objects", "records"]].map((shelves) => [shelves]))(
  "damage to the cache's %j is noticed and repaired",
  async (shelves) => {
    const project = newProject();
    const { site } = await build(project, ["1.json", "2.tgz"]);
    await Promise.all(["1.json", "2.tgz"].map((source) => succeed(["fields", source], project)));
    for (const shelf of shelves) {
      const folder = join(project.env.FIELDGUIDE_CACHE, `fieldguide-${shelf}`);
      for (const name of readdirSync(folder)) {
        // Still valid JSON, for the most part, so that only a checksum can tell.
        const bytes = readFileSync(join(folder, name), "latin1");
        writeFileSync(join(folder, name), bytes.replace(/"\w/g, '"X'), "latin1");
      }
    }
    expect((await build(project, ["1.json", "2.tgz"], "again")).site).toEqual(site);
  },
);

test("an edited source is read again, and an unchanged one adds nothing to the cache", async () => {
  const project = newProject();
  const cached = () => Object.keys(contentsOf(project.env.FIELDGUIDE_CACHE));
  await build(project, ["1.json"]);
  const before = cached();
  await build(project, ["1.json"]);
  expect(cached()).toEqual(before);
  writeFiles(project.cwd, { "1.json": tinySchema("1.0.0", ["flavour"]) });
  expect((await succeed(["fields", "1.json"], project)).stdout).toContain("flavour");
});

test("a cache that cannot be written is named", async () => {
  const { cwd } = newProject();
  const message = await refusal(["fields", "1.json"], { cwd, env: { FIELDGUIDE_CACHE: "2.tgz" } });
  expect(message).toMatch(/Cannot write to the cache .*2\.tgz.*not a directory/);
});

test("two builds into one folder take turns, and leave one whole site", async () => {
  const project = newProject();
  const sources = ["1.json", "2.tgz"];
  const sites = [await build(project, [sources[0]], "a"), await build(project, [sources[1]], "b")];
  await Promise.all(
    [...sources, ...sources].map((source) => succeed(["build", source, "--out", "site"], project)),
  );
  expect(sites.map(({ site }) => site)).toContainEqual(contentsOf(join(project.cwd, "site")));
});

test("a build says that it waits for another", async () => {
  const project = newProject();
  await build(project, ["1.json"]);
  mkdirSync(join(project.cwd, "site/.fieldguide-lock"));
  expect((await build(project, ["2.tgz"])).stderr).toContain("Waiting for another build");
});

test("a site of format 1 is replaced in place, and its index keeps every field", async () => {
  const project = newProject();
  const counts = { modules: 0, resources: 2, functions: 0, types: 0 };
  const ids = { manifest: "aa01", shape: "aa02", search: "aa03", descriptionSearch: "aa04" };
  const earlier = {
    format: 1,
    packages: [{ name: "tiny", versions: [{ version: "1.0.0", counts, ...ids }], history: "aa05" }],
  };
  const files = {
    ...Object.fromEntries([...Object.values(ids), "aa05"].map((id) => [objectPath(id), "{}"])),
    "index.html": "<p>The first app",
    "assets/index-first.js": "",
    [SITE_INDEX_PATH]: JSON.stringify(earlier),
  };
  writeFiles(join(project.cwd, "site"), {
    ...files,
    "fieldguide-files.txt": `${Object.keys(files).join("\n")}\n`,
    CNAME: "mine",
  });

  const { site } = await build(project, ["1.json"]);
  expect(site).toEqual({ ...(await build(project, ["1.json"], "fresh")).site, CNAME: "mine" });
  const anyId = expect.stringMatching(/^[\da-f]{16}$/);
  const anyIds = Object.fromEntries(Object.keys(ids).map((key) => [key, anyId]));
  expect(indexOf(site)).toMatchObject({
    packages: [
      { name: "tiny", versions: [{ version: "1.0.0", counts, ...anyIds }], history: anyId },
    ],
  });
});

test("each version is stored compared with the next and with the newest", async () => {
  const versions = ["1.0.0", "2.0.0", "3.0.0", "4.0.0"];
  const project = folderWith(
    Object.fromEntries(
      versions.map((version, at) => [`${at}.json`, tinySchema(version, [`f${at}`])]),
    ),
  );
  const { site } = await build(
    project,
    versions.map((_, at) => `${at}.json`),
  );
  const entries = indexOf(site).packages[0].versions;
  expect(entries.map(({ comparisons }) => comparisons.map(([to]) => to))).toEqual([
    [],
    ["4.0.0"],
    ["3.0.0", "4.0.0"],
    ["2.0.0", "4.0.0"],
  ]);
  const { changes } = decodeComparison(JSON.parse(site[objectPath(entries[3].comparisons[1][1])]));
  expect(changes.map(({ kind, path }) => `${kind} ${path}`)).toEqual(["removed f0", "added f3"]);
});

test("after a build, no command makes anything again", async () => {
  const project = newProject();
  const cached = () => Object.keys(contentsOf(project.env.FIELDGUIDE_CACHE));
  await build(project, ["1.json", "2.tgz"]);
  const before = cached();
  for (const args of [
    ["diff", "1.json", "2.tgz"],
    ["fields", "2.tgz"],
    ["search", "2.tgz", "size"],
    ["snippet", "1.json"],
  ]) {
    await succeed(args, project);
  }
  expect(cached()).toEqual(before);
});

test("a version whose members an earlier one had adds no part to the cache", async () => {
  const project = folderWith({
    "1.tgz": packFiles(tinySdkFiles("1.0.0")),
    "2.tgz": packFiles(tinySdkFiles("2.0.0")),
  });
  const bundleCount = () =>
    readdirSync(join(project.env.FIELDGUIDE_CACHE, "fieldguide-objects")).length;
  await succeed(["fields", "1.tgz"], project);
  const before = bundleCount();
  await succeed(["fields", "2.tgz"], project);
  expect(before).toBeGreaterThan(0);
  expect(bundleCount()).toBe(before);
});
