import { once } from "node:events";
import { rmSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { objectPath } from "../../src/format/siteIndex";
import { tinySchema } from "../support/tinyProvider";
import { contentsOf, folderWith, refusal, serve, succeed } from "./support";

/** Unlike fetch, this sends the path as it is written and leaves the body encoded. */
async function ask({ url }, path, options = {}) {
  const [response] = await once(request(url, { path, ...options }).end(), "response");
  return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
}

async function serveTiny() {
  const project = folderWith({ "tiny.json": tinySchema("1.0.0") });
  const server = await serve(["tiny.json"], project);
  const index = JSON.parse((await ask(server, "/data/index.json")).body);
  return { project, server, manifest: `/${objectPath(index.packages[0].versions[0].manifest)}` };
}

test("serve gives the files that build writes, on loopback", async () => {
  const { project, server } = await serveTiny();
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  await succeed(["build", "tiny.json", "--out", "site"], project);
  const site = contentsOf(join(project.cwd, "site"));
  delete site["fieldguide-files.txt"];
  for (const [path, text] of [...Object.entries(site), ["?a=b", site["index.html"]]]) {
    expect((await ask(server, `/${path}`)).body.toString(), path).toBe(text);
  }
});

test("responses are compressed, and immutable where the name holds the content", async () => {
  const { server, manifest } = await serveTiny();
  const plain = await ask(server, manifest, { headers: { "accept-encoding": "gzip;q=0" } });
  const packed = await ask(server, manifest, { headers: { "accept-encoding": "gzip, br" } });
  expect(gunzipSync(packed.body)).toEqual(plain.body);
  expect(packed.headers).toMatchObject({
    "content-encoding": "gzip",
    "content-type": "application/json; charset=utf-8",
    "cache-control": "public, max-age=31536000, immutable",
    "x-content-type-options": "nosniff",
  });
  for (const path of ["/", "/data/index.json"]) {
    const { headers } = await ask(server, path);
    expect(headers["cache-control"]).toBe("no-cache");
    expect((await ask(server, path, { headers: { "if-none-match": headers.etag } })).status).toBe(
      304,
    );
  }
});

test("nothing outside the site is served", async () => {
  const { project, server } = await serveTiny();
  const other = folderWith({ "other.json": tinySchema("2.0.0") });
  await succeed(["build", "other.json", "--out", "site"], { ...other, env: project.env });
  const ofOtherSite = JSON.parse(contentsOf(join(other.cwd, "site"))["data/index.json"]).packages[0]
    .versions[0].manifest;
  const paths = [
    "/tiny.json",
    "/../cli/main.js",
    "/%2e%2e/%2e%2e/package.json",
    "/assets/..%2f..%2fstamp",
    "/data/",
    "/%",
    "/__proto__",
  ];
  for (const path of [...paths, `/${objectPath(ofOtherSite)}`]) {
    const { status, headers } = await ask(server, path);
    expect([path, status, headers["cache-control"]]).toEqual([path, 404, "no-store"]);
  }
  expect((await ask(server, "/", { method: "POST" })).status).toBe(405);
  expect((await ask(server, "/", { headers: { host: "rebound.example" } })).status).toBe(403);
  expect((await ask(server, "/", { headers: { host: "localhost:8080" } })).status).toBe(200);
});

test("a cache deleted under a running server is made again", async () => {
  const { project, server, manifest } = await serveTiny();
  const before = await ask(server, manifest);
  rmSync(project.env.FIELDGUIDE_CACHE, { recursive: true });
  expect(await ask(server, manifest)).toMatchObject({ status: 200, body: before.body });
});

test("a port in use, and a site with nothing in it, are refused", async () => {
  const { project, server } = await serveTiny();
  const { port } = new URL(server.url);
  expect(await refusal(["serve", "tiny.json", "--port", port], project)).toContain(
    `Port ${port} is already in use`,
  );
  expect(await refusal(["serve", "missing.json", "--port", "0"], project)).toBe(
    "No source could be read.",
  );
});
