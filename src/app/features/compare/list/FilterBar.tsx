import { useMemo, type ReactNode } from "react";
import type { Change } from "../../../../model/changes/change";
import { useUrlState } from "../../../shared/navigation/useUrlState";
import { Select } from "../../../ui/choices";
import { FilterInput } from "../../../ui/FilterInput";
import { FILTERS, moduleInUrl } from "../filters";

export function FilterBar({
  changes,
  knowsInputs,
}: {
  changes: Change[];
  /** Whether a stack that shows its inputs is loaded. */ knowsInputs: boolean;
}): ReactNode {
  const [params, update] = useUrlState();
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
            options={[{ value: "", label: `All ${name}s` }, ...options]}
            onChange={(chosen) => update({ [name]: chosen })}
          />
        );
      })}
      {knowsInputs && (
        <label className="flex h-7 cursor-pointer items-center gap-1.5 px-1 text-sm">
          <input
            type="checkbox"
            checked={!!params.direct}
            onChange={() => update({ direct: params.direct ? undefined : "only" })}
          />
          Only direct hits
        </label>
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
