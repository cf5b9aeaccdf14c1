import { SlidersHorizontal } from "lucide-react";
import { useState, type ReactNode } from "react";
import type { Manifest } from "../../../format/manifest";
import { DEPRECATED_FILTERS, KIND_FILTERS, type Filters } from "../../../search/query/filters";
import type { Params } from "../../shared/navigation/places";
import { Segmented, Select } from "../../ui/choices";
import { useMediaQuery } from "../../ui/hooks";
import { DescriptionsToggle } from "./queryControls";

const KIND_LABELS: Record<(typeof KIND_FILTERS)[number], string> = {
  resource: "Resources and their fields",
  function: "Functions and their fields",
  member: "Resources and functions only",
  field: "Fields only",
  type: "Types",
  module: "Modules",
};

const DEPRECATED_LABELS = { only: "Only deprecated", hide: "Without deprecated" };

export function filtersIn({
  module,
  kind,
  required,
  settable,
  replaces,
  deprecated,
}: Params): Filters {
  return {
    module: module || undefined,
    kind: KIND_FILTERS.find((each) => each === kind),
    required: required === "1" || undefined,
    settable: settable === "1" || undefined,
    replaces: replaces === "1" || undefined,
    deprecated: DEPRECATED_FILTERS.find((each) => each === deprecated),
  };
}

interface FilterBarProps {
  manifest: Manifest;
  filters: Filters;
  isFiltered: boolean;
  descriptions: boolean;
  byName: boolean;
  onChange: (changes: Params) => void;
}

export function FilterBar({
  manifest,
  filters,
  isFiltered,
  descriptions,
  byName,
  onChange,
}: FilterBarProps): ReactNode {
  // On a phone the filters would take half of the first screen.
  const [isUnfolded, setIsUnfolded] = useState(isFiltered);
  if (useMediaQuery("(width < 40rem)") && !isUnfolded && !isFiltered) {
    return (
      <button type="button" className="control mt-2" onClick={() => setIsUnfolded(true)}>
        <SlidersHorizontal size={14} className="text-muted" /> Filters
      </button>
    );
  }
  // A link from another version may name a module that this one lacks.
  const modules = new Set([...manifest.modules.map(({ name }) => name), filters.module ?? ""]);
  modules.delete("");
  const toggle = (name: "settable" | "required" | "replaces", label: string): ReactNode => (
    <button
      type="button"
      className="control"
      aria-pressed={filters[name] === true}
      onClick={() => onChange({ [name]: filters[name] ? undefined : "1" })}
    >
      {label}
    </button>
  );
  return (
    <div
      role="group"
      aria-label="Filters"
      className="mt-3 flex flex-wrap items-center gap-2 text-sm"
    >
      <Select
        label="Kind"
        value={filters.kind ?? ""}
        options={[
          { value: "", label: "All kinds" },
          ...KIND_FILTERS.map((value) => ({ value, label: KIND_LABELS[value] })),
        ]}
        onChange={(kind) => onChange({ kind })}
      />
      <Select
        label="Module"
        value={filters.module ?? ""}
        options={[{ value: "", label: "All modules" }, ...[...modules].map((value) => ({ value }))]}
        onChange={(module) => onChange({ module })}
      />
      {toggle("settable", "Settable")}
      {toggle("required", "Required")}
      {toggle("replaces", "Replaces")}
      <Select
        label="Deprecated"
        value={filters.deprecated ?? ""}
        options={[
          { value: "", label: "With deprecated" },
          ...DEPRECATED_FILTERS.map((value) => ({ value, label: DEPRECATED_LABELS[value] })),
        ]}
        onChange={(deprecated) => onChange({ deprecated })}
      />
      {isFiltered && (
        <button
          type="button"
          className="control control-quiet"
          onClick={() =>
            onChange(Object.fromEntries(Object.keys(filters).map((name) => [name, undefined])))
          }
        >
          Clear
        </button>
      )}
      <div className="flex flex-1 items-center justify-between gap-3 lg:justify-end">
        <DescriptionsToggle
          checked={descriptions}
          onChange={(checked) => onChange({ descriptions: checked ? "1" : undefined })}
        />
        <Segmented
          label="Order"
          options={[
            { value: "", label: "Best first" },
            { value: "name", label: "A–Z" },
          ]}
          value={byName ? "name" : ""}
          onChange={(sort) => onChange({ sort })}
        />
      </div>
    </div>
  );
}
