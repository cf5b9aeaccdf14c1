import type { ReactNode } from "react";
import type { ProjectFinding } from "../../../format/checkReport";
import { upperFirst } from "../../../model/words/text";
import { filterWith } from "../../../search/query/filterWith";
import type { Params } from "../../shared/navigation/places";
import { useUrlState } from "../../shared/navigation/useUrlState";
import { Select } from "../../ui/choices";
import { FilterInput } from "../../ui/FilterInput";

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

/** A choice shows only where the findings differ in it, or a link has made it. */
export function FindingFilters({ findings }: { findings: ProjectFinding[] }): ReactNode {
  const [params, update] = useUrlState();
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
  return (
    <div className="mb-2 flex flex-wrap gap-1.5">
      <FilterInput
        label="Filter findings"
        value={params.q ?? ""}
        onChange={(q) => update({ q }, { replace: true })}
        className="flex-1 basis-48"
      />
      {choices.map(({ name, all, values }) => {
        const value = params[name] ?? "";
        const options = [...new Set([...values, value])].filter(Boolean).sort();
        return (
          (options.length > 1 || value !== "") && (
            <Select
              key={name}
              label={upperFirst(name)}
              value={value}
              className="max-w-56"
              options={[{ value: "", label: all }, ...options.map((each) => ({ value: each }))]}
              onChange={(chosen) => update({ [name]: chosen })}
            />
          )
        );
      })}
      {FILTERS.some((name) => params[name]) && (
        <button
          type="button"
          className="control control-quiet"
          onClick={() => update(Object.fromEntries(FILTERS.map((name) => [name, undefined])))}
        >
          Clear filters
        </button>
      )}
    </div>
  );
}
