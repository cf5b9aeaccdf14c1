import { useMemo, type ReactNode } from "react";
import type { Change } from "../../../../model/changes/change";
import { ListFilters } from "../../../shared/ListFilters";
import { FILTERS, moduleInUrl } from "../filters";
import { UrlSwitch } from "../UrlSwitch";

interface FilterBarProps {
  changes: Change[];
  /** Whether a stack that shows its inputs is loaded. */
  knowsInputs: boolean;
  /** Whether the served project uses this package. */
  hasProject: boolean;
}

export function FilterBar({ changes, knowsInputs, hasProject }: FilterBarProps): ReactNode {
  const choices = useMemo(
    () => [
      {
        name: "module",
        all: "All modules",
        values: changes.map(({ module }) => moduleInUrl(module)),
      },
      { name: "kind", all: "All kinds", values: changes.map(({ kind }) => kind) },
      { name: "side", all: "All sides", values: changes.map(({ side }) => side) },
    ],
    [changes],
  );
  return (
    <ListFilters label="Filter changes" choices={choices} names={FILTERS}>
      {knowsInputs && (
        <UrlSwitch name="direct" on="only">
          Only direct hits
        </UrlSwitch>
      )}
      {hasProject && (
        <UrlSwitch name="project" on="only">
          Only what my project uses
        </UrlSwitch>
      )}
    </ListFilters>
  );
}
