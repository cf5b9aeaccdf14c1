import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { connectMcp } from "../scripts/connectMcp";
import { startFieldguide } from "../scripts/startFieldguide";
import { tempFolder } from "./support/cli";
import { writeFiles } from "./support/tinyProvider";

const root = join(import.meta.dirname, "..");

// Left in place, npm's own variables would point the inner npm at this checkout, and vitest's
// NODE_ENV would give a development build of the app.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package_|lifecycle_|config_local_prefix)|NODE_ENV)/.test(name),
  ),
);
const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, env, encoding: "utf8", stdio: "pipe" });

function packedTarball() {
  const folder = tempFolder();
  run(root, "npm", "pack", "--pack-destination", folder);
  return join(folder, readdirSync(folder)[0]);
}

/** A repository of the working tree as it stands, so that uncommitted changes are tested too. */
function gitUrl() {
  const folder = tempFolder();
  const paths = run(
    root,
    "git",
    "ls-files",
    "-z",
    "--cached",
    "--others",
    "--exclude-standard",
  ).split("\0");
  for (const path of paths.filter((path) => path && existsSync(join(root, path)))) {
    cpSync(join(root, path), join(folder, path));
  }
  run(folder, "git", "init");
  run(folder, "git", "add", ".");
  run(folder, "git", "-c", "user.name=test", "-c", "user.email=", "commit", "-m", "Snapshot");
  return `git+${pathToFileURL(folder)}`;
}

test.each([
  ["an npm pack tarball", packedTarball],
  ["a local git URL", gitUrl],
])(
  "installed from %s, it serves, answers a client and builds",
  { timeout: 900_000 },
  async (_, makeSpec) => {
    const cwd = tempFolder();
    writeFileSync(join(cwd, "package.json"), "{}");
    run(cwd, "npm", "install", "--no-audit", "--no-fund", makeSpec());
    const buildTools = ["vite", "esbuild", "react", "typescript", "tsx", "tailwindcss"];
    expect(buildTools.filter((name) => existsSync(join(cwd, "node_modules", name)))).toEqual([]);

    // An empty cache makes the installed copy fetch and parse for itself.
    const binary = join(cwd, "node_modules/.bin/fieldguide");
    const coldEnv = { ...env, FIELDGUIDE_CACHE: tempFolder() };
    const server = await startFieldguide(["gcp@9.0.0"], { binary, cwd, env: coldEnv });
    onTestFinished(() => void server.child.kill());
    const script = /src="([^"]+\.js)"/.exec(await (await fetch(server.url)).text())[1];
    expect((await fetch(new URL(script, server.url))).status).toBe(200);
    const index = await (await fetch(`${server.url}data/index.json`)).json();
    expect(index.packages).toMatchObject([{ name: "gcp", versions: [{ version: "9.0.0" }] }]);

    const project = writeFiles(tempFolder(), {
      "Pulumi.yaml": "name: shop\nruntime: python",
      "requirements.txt": "pulumi-gcp==8.41.1",
      "__main__.py": `import pulumi_gcp as gcp\ngcp.compute.Firewall("f", network="default")`,
    });
    const client = await connectMcp(project, binary);
    onTestFinished(() => client.close());
    const ask = async (name, request) =>
      (await client.callTool({ name, arguments: request }, { timeout: 300_000 })).content[0].text;
    expect(await ask("show", { member: "storage.Bucket", path: "location" })).toMatch(
      /8\.41\.1[^]*The resource is replaced/,
    );
    expect(await ask("check", { to: ["gcp@8.41.1"] })).toMatch(/__main__\.py:2[^]*`allows`/);

    // With no source, it builds the catalog that came with it.
    run(cwd, binary, "build", "--out", "site");
    const { packages } = JSON.parse(readFileSync(join(cwd, "site/data/index.json"), "utf8"));
    expect(packages.map(({ name }) => name)).toEqual(["gcp", "random", "sample"]);
    expect(existsSync(join(cwd, "site", script))).toBe(true);
  },
);
