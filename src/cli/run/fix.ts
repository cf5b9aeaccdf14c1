import { realpathSync } from "node:fs";
import { FILE_HEADERS_ONLY, createTwoFilesPatch } from "diff";
import { isWithin, nameFrom } from "../../acquire/files/projectFiles";
import type { ProjectCheck } from "../../format/checkReport";
import { plural } from "../../model/words/text";
import { type CheckRequest, checkProject } from "../../service/checkProject";
import { fixedFiles, writeFixes } from "../../service/fixes";
import { printNotice } from "../terminal/output";

/**
 * A patch for `git apply` or `patch -p1`. Paths start at the working folder if the checked folder
 * lies within it, and else at the checked folder.
 */
export function patchOf(label: string, { findings }: ProjectCheck): string {
  const [dir, here] = [realpathSync(label), realpathSync(".")];
  const root = isWithin(here, dir) ? here : dir;
  const patches = fixedFiles(dir, findings).map(({ file, text }) => {
    const name = nameFrom(root, file.path);
    const options = { context: 3, headerOptions: FILE_HEADERS_ONLY };
    return createTwoFilesPatch(
      `a/${name}`,
      `b/${name}`,
      file.mark + file.text,
      file.mark + text,
      undefined,
      undefined,
      options,
    );
  });
  return patches.join("");
}

/** Makes the safe edits, and gives the check of what is left. */
export async function fix(
  label: string,
  request: CheckRequest,
  check: ProjectCheck,
): Promise<ProjectCheck> {
  const files = fixedFiles(realpathSync(label), check.findings);
  writeFixes(files);
  if (files.length === 0) {
    printNotice("No finding has a safe fix, so no file was changed.");
    return check;
  }
  const count = files.flatMap(({ findings }) => findings).length;
  printNotice(`Fixed ${plural(count, "finding")} in ${plural(files.length, "file")}.`);
  return checkProject(label, request);
}
