import { realpathSync } from "node:fs";
import { resolve } from "node:path";
import { gitRootOf, nameFrom } from "../../acquire/files/projectFiles";
import { checkAnnotations } from "../../check/report/checkAnnotations";
import { checkJson } from "../../check/report/checkJson";
import { checkMarkdown } from "../../check/report/checkMarkdown";
import { checkText } from "../../check/report/checkText";
import { failuresOf, meets } from "../../check/report/verdict";
import type { ProjectCheck } from "../../format/checkReport";
import { InputError } from "../../model/InputError";
import { Service } from "../../service/Service";
import { checkProject, type CheckRequest } from "../../service/checkProject";
import { printNotice, writeOutput } from "../terminal/output";
import { terminalPaint } from "../terminal/paint";

export interface CheckOptions extends Pick<CheckRequest, "from" | "to" | "base" | "stack"> {
  format: "text" | "markdown" | "json" | "github";
  failOn?: "breaking" | "risky";
  providerSource?: string;
  fix?: true;
  patch?: true;
}

/** GitHub places an annotation by its path in the repository, wherever the step runs. */
function repositoryPaths(label: string): (file: string) => string {
  const dir = realpathSync(label);
  const root = gitRootOf(dir);
  return (file) => (root === undefined ? file : nameFrom(root, resolve(dir, file)));
}

const REPORTS: Record<CheckOptions["format"], (check: ProjectCheck, dir: string) => string> = {
  text: (check) => checkText(check, terminalPaint()),
  markdown: checkMarkdown,
  json: checkJson,
  github: (check, dir) => checkAnnotations(check, repositoryPaths(dir)),
};

export async function runCheck(
  dir: string,
  { format, failOn, providerSource, fix, patch, ...given }: CheckOptions,
): Promise<void> {
  const described = given.to?.[0];
  if (providerSource !== undefined && described === undefined) {
    throw new InputError("--provider-source needs --to, to name the version that it describes.");
  }
  const countsUntouched = format === "json";
  const service = new Service({
    extent: countsUntouched ? "much" : "some",
    settingsOf: (source) => (source === described ? { providerSource } : {}),
  });
  const request = { ...given, service, countsUntouched };
  const found = await checkProject(dir, request);
  const check = fix ? await (await import("./fix")).fix(dir, request, found) : found;
  // The exit code is set first: a reader that leaves early ends the process, and must not hide the
  // failure.
  const failures = failuresOf(check);
  if (failures.length > 0) process.exitCode = 2;
  else if (failOn && meets(check, failOn)) process.exitCode = 1;
  await writeOutput(
    patch ? (await import("./fix")).patchOf(dir, check) : REPORTS[format](check, dir),
  );
  for (const failure of failures) printNotice(`error: ${failure}`);
}
