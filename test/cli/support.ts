import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { startFieldguide } from "../../scripts/startFieldguide";
import { listFiles } from "../../src/acquire/files/folders";
import { objectPath, SITE_INDEX_PATH } from "../../src/format/siteIndex";
import { runCli, tempFolder } from "../support/cli";
import { writeFiles } from "../support/tinyProvider";

/** Options for `runCli`: a folder holding these files, with an empty cache. */
export function folderWith(files = {}) {
  const cwd = writeFiles(tempFolder(), files);
  return { cwd, env: { FIELDGUIDE_CACHE: join(cwd, "cache") } };
}

export async function succeed(args, options) {
  const result = await runCli(args, options);
  expect(result.status, result.stderr).toBe(0);
  return result;
}

/** Expects exit 2, and gives the message, which must be one line with no stack trace. */
export async function refusal(args, options) {
  const { status, stdout, stderr } = await runCli(args, options);
  expect({ status, stdout }, stderr).toEqual({ status: 2, stdout: "" });
  const message = stderr.replace(/^(\[|warning).*\n/gm, "");
  expect(message).toMatch(/^error: .*\n$/);
  return message.slice("error: ".length, -1);
}

export async function serve(args, { cwd, env }) {
  const server = await startFieldguide(args, { cwd, env: { ...process.env, ...env } });
  onTestFinished(() => void server.child.kill());
  return server;
}

/** Every file beneath a folder, with its text. */
export function contentsOf(folder) {
  return Object.fromEntries(
    [...listFiles(folder)].map((path) => [path, readFileSync(join(folder, path), "utf8")]),
  );
}

export const indexOf = (site) => JSON.parse(site[SITE_INDEX_PATH]);

export const versionsIn = ({ packages }) =>
  packages.flatMap(({ name, versions }) => versions.map(({ version }) => `${name} ${version}`));

/** The files of the members of each version, newest first. */
export function memberFilesIn(site) {
  const read = (id) => JSON.parse(site[objectPath(id)]);
  return indexOf(site).packages[0].versions.map(({ manifest }) => {
    const { info, modules } = read(manifest);
    return {
      info,
      members: modules.flatMap(({ members }) => members.map(({ file }) => read(file).member)),
    };
  });
}
