import { realpathSync } from "node:fs";
import { resolve } from "node:path";
import { isWithin } from "../acquire/files/projectFiles";
import { fileError } from "../acquire/files/userFiles";
import type { ProjectCheck, ProjectFinding } from "../format/checkReport";
import { editorOfFile } from "../languages/editors";
import { groupBy } from "../model/plainData";
import { editsIn, replaceAll } from "../program/edits";
import { EditableFile } from "../project/files/EditableFile";
import type { ScannedRepository } from "../project/scanRepository";
import { folderName } from "./checkTogether";

/** A file as the fixes of some findings leave it. */
export interface FixedFile {
  /** The file's path from the folder that was checked. */
  name: string;
  file: EditableFile;
  text: string;
  findings: ProjectFinding[];
}

/** Only files within the checked folder are edited: other projects, which were not checked, may share the rest. */
function fixFile(dir: string, name: string, findings: readonly ProjectFinding[]): FixedFile[] {
  const editor = editorOfFile(name);
  if (!editor) return [];
  let file: EditableFile;
  try {
    const path = realpathSync(resolve(dir, name));
    if (!isWithin(dir, path)) return [];
    file = new EditableFile(path);
  } catch (error) {
    throw fileError(error, `Cannot read ${name}`);
  }
  if (!file.isLossless) return [];
  // Places were counted with a lone CR as the end of a line.
  const replacementsOf = editsIn(file.text.replace(/\r(?!\n)/g, "\n"), editor);
  const fixes = findings.flatMap((finding) => {
    const replacements = replacementsOf(finding.edits ?? []);
    return replacements ? { finding, replacements } : [];
  });
  const text = replaceAll(
    file.text,
    fixes.flatMap(({ replacements }) => replacements),
  );
  return text === file.text
    ? []
    : [{ name, file, text, findings: fixes.map(({ finding }) => finding) }];
}

/** Works out every fix, and writes nothing. `dir` is the real path of the checked folder. */
export function fixedFiles(dir: string, findings: readonly ProjectFinding[]): FixedFile[] {
  const byFile = groupBy(
    findings.filter(({ edits }) => edits),
    ({ file }) => file,
  );
  return [...byFile].flatMap(([name, own]) => fixFile(dir, name, own));
}

/**
 * Drops the edits that `--fix` would not make: where the code is not as they expect, or a project
 * with another target shares the file.
 */
export function withSafeEdits(
  repository: ScannedRepository,
  { findings, packages }: Pick<ProjectCheck, "findings" | "packages">,
): ProjectFinding[] {
  const hasOneTarget = ({ file, package: name }: ProjectFinding): boolean => {
    const owners = repository.programs.flatMap((one) =>
      one.files.has(file) ? folderName(repository, one) : [],
    );
    const own = packages.filter((one) => one.package === name && owners.includes(one.project));
    return new Set(own.map(({ to }) => to)).size <= 1;
  };
  const candidates = findings.filter((finding) => finding.edits && hasOneTarget(finding));
  const fixable = new Set(
    fixedFiles(repository.dir, candidates).flatMap((fixed) => fixed.findings),
  );
  return findings.map((one) =>
    !one.edits || fixable.has(one) ? one : { ...one, edits: undefined },
  );
}

/** Writes no file unless all of them may be written. */
export function writeFixes(files: readonly FixedFile[]): void {
  const forEach = (act: (fixed: FixedFile) => void): void => {
    for (const fixed of files) {
      try {
        act(fixed);
      } catch (error) {
        throw fileError(error, `Cannot write ${fixed.name}`);
      }
    }
  };
  forEach(({ file }) => file.requireWritable());
  forEach(({ file, text }) => file.write(text));
}
