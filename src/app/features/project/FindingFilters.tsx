import type { ReactNode } from "react";
import type { ProjectFinding } from "../../../format/checkReport";
import { filterWith } from "../../../search/query/filterWith";
import { ListFilters } from "../../shared/ListFilters";
import type { Params } from "../../shared/navigation/places";

const FILTERS = ["q", "severity", "provider", "project", "fix"] as const;

export function filterFindings(findings: ProjectFinding[], params: Params): ProjectFinding[] {
  const { q = "", severity, provider, project, fix } = params;
  const kept = findings.filter(
    (finding) =>
      (!severity || finding.severity === severity) &&
      (!provider || finding.package === provider) &&
      (!project || finding.projects.includes(project)) &&
      (!fix || (fix === "automatic") === (finding.edits !== undefined)),
  );
  if (q.trim() === "") return kept;
  return filterWith(q, ({ isIn }) =>
    kept.filter(({ file, member, path, message }) => isIn(file, member, path, message)),
  );
}

export function FindingFilters({ findings }: { findings: ProjectFinding[] }): ReactNode {
  const choices = [
    { name: "severity", all: "Any severity", values: findings.map(({ severity }) => severity) },
    { name: "provider", all: "All providers", values: findings.map((one) => one.package) },
    { name: "project", all: "All projects", values: findings.flatMap(({ projects }) => projects) },
    {
      name: "fix",
      all: "Any fix",
      values: findings.map(({ edits }) => (edits ? "automatic" : "manual")),
    },
  ];
  return <ListFilters label="Filter findings" choices={choices} names={FILTERS} />;
}
