import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { devNull } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { tempFolder } from "./cli";
import { packFiles, tinySdkFiles, writeFiles } from "./tinyProvider";

/** A server on loopback that lasts for the running test. */
export async function mockServer(answer) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request);
    answer(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  onTestFinished(stop);
  return { host: `127.0.0.1:${server.address().port}`, requests, stop };
}

/** Publishes `@pulumi/tiny`. `sendTarball` stands in for the healthy answer to a download. */
export async function mockRegistry(
  versions,
  sendTarball = (response, bytes) => response.end(bytes),
) {
  const tarballs = new Map(versions.map((version) => [version, packFiles(tinySdkFiles(version))]));
  const server = await mockServer((request, response) => {
    const { pathname } = new URL(request.url, `http://${server.host}`);
    const wanted = /tiny-(.*)\.tgz$/.exec(pathname)?.[1];
    if (wanted) return sendTarball(response, tarballs.get(wanted), wanted);
    if (decodeURIComponent(pathname) !== "/@pulumi/tiny") return response.writeHead(404).end();
    const published = [...tarballs].map(([version, bytes]) => {
      const integrity = `sha512-${createHash("sha512").update(bytes).digest("base64")}`;
      return [
        version,
        { dist: { integrity, tarball: `http://${server.host}/tiny-${version}.tgz` } },
      ];
    });
    const latest = versions.findLast((version) => !version.includes("-"));
    response.end(
      JSON.stringify({ "dist-tags": { latest }, versions: Object.fromEntries(published) }),
    );
  });
  const publish = (version) => {
    versions.push(version);
    tarballs.set(version, packFiles(tinySdkFiles(version)));
  };
  return { ...server, publish };
}

/** Options for `runCli`: a project whose .npmrc is the only one that counts, and an empty cache. */
export function projectWith(npmrc) {
  const cwd = writeFiles(tempFolder(), {
    "package.json": "{}",
    ".npmrc": ["fetch-retry-mintimeout=1", ...npmrc].join("\n"),
  });
  const inherited = Object.keys(process.env).filter((name) =>
    /^(npm_config|pip|uv)_|_proxy$/i.test(name),
  );
  const env = {
    ...Object.fromEntries(inherited.map((name) => [name, undefined])),
    npm_config_userconfig: join(cwd, "no-user-config"),
    npm_config_globalconfig: join(cwd, "no-global-config"),
    PIP_NO_INDEX: "1",
    PIP_CONFIG_FILE: devNull,
    UV_NO_CONFIG: "1",
    FIELDGUIDE_CACHE: join(cwd, "cache"),
  };
  return { cwd, env };
}
