import clsx from "clsx";
import { SlidersHorizontal } from "lucide-react";
import { useState, useMemo, type ReactNode } from "react";
import type { Change } from "../../../../model/changes/change";
import { useUrlState } from "../../../shared/navigation/useUrlState";
import { Select } from "../../../ui/choices";
import { FilterInput } from "../../../ui/FilterInput";
import { IconButton } from "../../../ui/IconButton";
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
  const [params, update] = useUrlState();
  const [showsChoices, setShowsChoices] = useState(false);
  const choices = useMemo(() => {
    const distinct = (pick: (change: Change) => string | null): string[] =>
      [...new Set(changes.map(pick))].filter((value) => value !== null).sort();
    return [
      { name: "module", label: "Module", values: distinct(({ module }) => moduleInUrl(module)) },
      { name: "kind", label: "Kind", values: distinct(({ kind }) => kind) },
      { name: "side", label: "Side", values: distinct(({ side }) => side) },
    ];
  }, [changes]);
  return (
    <div className="flex flex-wrap gap-1.5">
      <FilterInput
        label="Filter changes"
        value={params.q ?? ""}
        onChange={(q) => update({ q }, { replace: true })}
        className="flex-1 basis-56"
      />
      <IconButton
        Icon={SlidersHorizontal}
        label="More filters"
        className="sm:hidden"
        onClick={() => setShowsChoices(!showsChoices)}
      />
      {choices.map(({ name, label, values }) => {
        const value = params[name] ?? "";
        // A link may name a value that this pair lacks, and the control must still show it.
        const options = [...new Set([...values, value])]
          .filter(Boolean)
          .map((each) => ({ value: each }));
        return (
          <Select
            key={name}
            label={label}
            value={value}
            className={clsx(!showsChoices && !value && "max-sm:hidden")}
            options={[{ value: "", label: `All ${name}s` }, ...options]}
            onChange={(chosen) => update({ [name]: chosen })}
          />
        );
      })}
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
