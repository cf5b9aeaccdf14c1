import { truncateSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { Header } from "tar";
import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { packFiles, tinySchema, tinySdkFiles, writeFiles } from "../support/tinyProvider";
import {
  contentsOf,
  folderWith,
  indexOf,
  memberFilesIn,
  refusal,
  succeed,
  versionsIn,
} from "./support";

const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");

async function buildSite(args, files) {
  const project = folderWith(files);
  await succeed(["build", ...args, "--out", "site"], project);
  return contentsOf(join(project.cwd, "site"));
}

describe("a schema as people save it gives the same site", () => {
  const json = tinySchema("1.0.0");
  const yaml = stringify(JSON.parse(json));
  let clean;
  test.each([
    ["bom.json", `\ufeff${json}`],
    ["powershell.json", utf16(json.replaceAll("\n", "\r\n"))],
    ["big-endian.yaml", utf16(yaml).swap16()],
    ["crlf.yml", yaml.replaceAll("\n", "\r\n")],
    ["MINIFIED.JSON", JSON.stringify(JSON.parse(json))],
    ["mes schémas/copy #2.YAML", yaml],
    ["leading-v.json", tinySchema("v1.0.0")],
    ["nulls.json", JSON.stringify({ ...JSON.parse(json), functions: null, types: {} })],
  ])("%s", async (name, content) => {
    clean ??= await buildSite(["clean.json"], { "clean.json": json });
    expect(await buildSite([name], { [name]: content })).toEqual(clean);
  });
});

test("a version comes from #, else the schema, else the file's name", async () => {
  const files = {
    "a-9.0.0.json": tinySchema("8.0.0"),
    "b-9.0.0.json": tinySchema("3.0.0"),
    "c-2.0.0.json": tinySchema(),
    "7.0.0/d.json": tinySchema(),
    "e.tgz": packFiles(tinySdkFiles("8.0.0")),
  };
  const site = await buildSite(
    ["a-9.0.0.json#v4.0.0", "b-9.0.0.json", "c-2.0.0.json", "7.0.0/d.json", "e.tgz#5.0.0"],
    files,
  );
  expect(versionsIn(indexOf(site))).toEqual(
    ["5.0.0", "4.0.0", "3.0.0", "2.0.0", "0.0.0-local"].map((version) => `tiny ${version}`),
  );
});

test("a tarball and its installed folder give the same site", async () => {
  const files = tinySdkFiles("1.0.0");
  const project = folderWith();
  writeFiles(join(project.cwd, "node_modules/@pulumi/tiny"), {
    ...files,
    "node_modules/other/gadget.d.ts": "export {",
  });
  await succeed(["build", "node_modules/@pulumi/tiny", "--out", "site"], project);
  const fromTarball = await buildSite(["tiny.TGZ"], { "tiny.TGZ": packFiles(files) });
  expect(contentsOf(join(project.cwd, "site"))).toEqual(fromTarball);
});

describe("a catalog", () => {
  const metadata = {
    "auto-aliasing": { resources: { tiny_gadget: { current: "tiny:index:Gadget" } } },
  };

  test("finds files beside itself, and applies its settings", async () => {
    const entry = {
      name: "tiny",
      versions: null,
      sources: ["one.json", "two.json#2.0.0"],
      typedDictsSince: "v2.0.0",
      bridgeMetadata: "names.json.gz",
    };
    const site = await buildSite(["--catalog", "docs/catalog.json"], {
      "docs/catalog.json": utf16(JSON.stringify({ packages: [entry] })),
      "docs/one.json": tinySchema("1.0.0"),
      "docs/two.json": tinySchema(),
      "docs/names.json.gz": gzipSync(JSON.stringify(metadata)),
    });
    const seen = memberFilesIn(site).map(({ info, members }) => [
      info.version,
      info.sdk.python.typesPlainObjects,
      members.find(({ name }) => name === "Gadget").terraformName,
    ]);
    expect(seen).toEqual([
      ["2.0.0", true, "tiny_gadget"],
      ["1.0.0", false, "tiny_gadget"],
    ]);
  });

  test("is looked for in schema-data, and a changed setting is not hidden by the cache", async () => {
    const project = folderWith({
      "schema-data/catalog.json": JSON.stringify({
        packages: [{ name: "tiny", sources: ["a.json"] }],
      }),
      "schema-data/a.json": tinySchema("1.0.0"),
      "names.json": JSON.stringify(metadata),
    });
    const hasNames = async (...flags) => {
      await succeed(["build", ...flags, "--out", "site"], project);
      return JSON.stringify(contentsOf(join(project.cwd, "site/data"))).includes("tiny_gadget");
    };
    expect([
      await hasNames(),
      await hasNames("--bridge-metadata", "names.json"),
      await hasNames(),
    ]).toEqual([false, true, false]);
  });

  test.each([
    ['{"packages": [{"name": "a", "version": ["1"]}]}', /not a catalog.*"version".*packages\[0\]/],
    [
      '{"packages": [{"name": "a", "typedDictsSince": "7"}]}',
      /such as 7.30.0 at packages\[0\]\.typedDictsSince/,
    ],
    ['{"packages": [', /c\.json is not valid JSON/],
    ['```\n{"packages": []}\n```', /not valid JSON: Unexpected token '`'\.$/],
    ['{"packages": null}', /c\.json lists no versions/],
  ])("%s is refused", async (text, cause) => {
    const project = folderWith({ "c.json": text });
    expect(await refusal(["build", "--catalog", "c.json", "--out", "site"], project)).toMatch(
      cause,
    );
  });
});

/** A small tarball that announces a huge file. */
function tarBomb(size) {
  const header = new Header({ path: "package/index.js", type: "File", size });
  header.encode();
  return gzipSync(Buffer.concat([header.block, Buffer.alloc(2 ** 20)]));
}

test.each([
  ["cut/schema.json", () => tinySchema().slice(0, 60), /cut\/schema\.json.*cut short/],
  ["empty.json", () => "", /empty\.json.*empty/],
  ["list.json", () => "[1, 2]", /list\.json is not a Pulumi package schema/],
  ["page.json", () => "<!doctype html><h1>404</h1>", /page\.json.*HTML/],
  ["page.tgz", () => "<!doctype html><h1>404</h1>", /page\.tgz is not a whole npm tarball/],
  ["cut.tgz", () => packFiles(tinySdkFiles("1.0.0")).subarray(0, 200), /cut\.tgz is not a whole/],
  ["text.tgz", () => gzipSync("text ".repeat(1000)), /text\.tgz is not a whole npm tarball/],
  [
    "other.tgz",
    () => packFiles({ "package.json": '{"name": "pad", "version": "1.0.0"}' }),
    /other\.tgz.*no Pulumi provider SDK/,
  ],
  ["big.tgz", () => tarBomb(2 ** 29), /index\.js in big\.tgz is too large/],
  ["bomb.tgz", () => tarBomb(2 ** 32), /bomb\.tgz is too large when unpacked: the limit is \d+ MB/],
])("%s is refused with its cause", async (name, content, cause) => {
  expect(await refusal(["fields", name], folderWith({ [name]: content() }))).toMatch(cause);
});

test("a file past the limit is refused unread", async () => {
  const project = folderWith({ "huge.json": "" });
  truncateSync(join(project.cwd, "huge.json"), 2 ** 33);
  expect(await refusal(["fields", "huge.json"], project)).toBe(
    "huge.json is too large: the limit is 256 MB.",
  );
});

test.each([
  [["fields", "missing.yaml"], "Cannot read missing.yaml: no such file or directory."],
  [["fields", "./a"], "a is not an installed package: it has no package.json, and no Python SDK"],
  [["fields", "a/s.json#next"], '"next" in a/s.json#next is not a version such as 1.2.3.'],
  [
    ["fields", "a/s.json", "Gadgte"],
    "tiny 1.0.0 has no resource or function Gadgte. Did you mean Gadget?",
  ],
  [["fields", "\x1b[2J.json"], "Cannot read \\u001b[2J.json: no such file or directory."],
  [
    ["build", "a/s.json", "b/s.json", "--out", "site"],
    "Two sources claim tiny 1.0.0: a/s.json and b/s.json.",
  ],
  [["build", "a/s.json"], "required option '--out <dir>' not specified"],
  [["fields", "a/s.json", "--depth", "0"], "It must be a whole number of at least 1."],
  [["serve", "--port", "70000"], "It must be a whole number from 0 to 65535."],
])("%j is refused", async (args, message) => {
  const project = folderWith({
    "a/s.json": tinySchema("1.0.0"),
    "b/s.json": tinySchema("1.0.0", ["size"]),
  });
  expect(await refusal(args, project)).toContain(message);
});
