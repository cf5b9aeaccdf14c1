import { useMemo, type ReactNode } from "react";
import type { Change } from "../../../../model/change";
import { messageOf } from "../../../../model/statements";
import { foldSpelling } from "../../../shared/foldSpelling";
import { ROOT_MODULE, type Params } from "../../../shared/navigation/places";
import { useUrlState } from "../../../shared/navigation/useUrlState";
import { Select } from "../../../ui/choices";
import { FilterInput } from "../../../ui/FilterInput";

/** The parameters of the overview's URL. */
const FILTERS = ["severity", "module", "kind", "side", "q"] as const;

type Filterable = Pick<Change, "severity" | "module">;

export const moduleInUrl = (module: string): string => module || ROOT_MODULE;

export function inSeverity({ severity }: Params): (item: Filterable) => boolean {
  return (item) => !severity || severity.split(",").includes(item.severity);
}

export function inModule({ module }: Params): (item: Filterable) => boolean {
  return (item) => !module || module === moduleInUrl(item.module);
}

/** Applies the filters other than severity and module, whose controls count what they would show. */
export function filterChanges(changes: Change[], kind = "", side = "", q = ""): Change[] {
  const words = q.split(/\s+/).map(foldSpelling).filter(Boolean);
  return changes.filter((change) => {
    if ((kind && change.kind !== kind) || (side && change.side !== side)) return false;
    if (words.length === 0) return true;
    const { token, member, newMember, path, newPath } = change;
    const message = messageOf(change);
    const text = foldSpelling([token, `${member}.${path}`, newMember, newPath, message].join("|"));
    return words.every((word) => text.includes(word));
  });
}

export function FilterBar({ changes }: { changes: Change[] }): ReactNode {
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
