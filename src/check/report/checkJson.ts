import type { ProjectCheck, ProjectFinding } from "../../format/checkReport";
import { printable } from "../../model/words/quote";

function publicFinding(finding: ProjectFinding): object {
  const { file, line, column, endLine, endColumn, token, side, path } = finding;
  const { kind, severity, message, guide, edits = [] } = finding;
  return {
    ...{ file, line, column, endLine, endColumn, token, side, path },
    ...{ kind, severity, message, guide, fixable: edits.length > 0 },
  };
}

/** Lists each field by name, so that fields added for the app never become output. */
export function publicLists({
  projects,
  packages,
  findings,
  unread,
}: ProjectCheck): Record<"projects" | "packages" | "findings" | "unread", object[]> {
  return {
    projects: projects.map(({ dir, name, language }) => ({ dir, name, language })),
    packages: packages.map(({ package: name, project, from, to, assumed, untouched }) => ({
      ...{ package: name, project, from, to, assumed, untouched },
    })),
    findings: findings.map(publicFinding),
    unread: unread.map(({ file, line, reason, mightApply, severity }) => ({
      ...{ file, line, reason, mightApply, severity },
    })),
  };
}

/** One item to a line. */
export function checkJson(check: ProjectCheck): string {
  const { verdict, accepted, notes } = check;
  const parts = Object.entries({ ...publicLists(check), notes }).map(([key, items]) => {
    const lines = items.map((item) => `\n${printable(JSON.stringify(item))}`);
    return `"${key}":[${lines.join(",")}]`;
  });
  return `{"verdict":"${verdict}",\n${parts.join(",\n")},\n"accepted":${accepted}}\n`;
}
