import clsx from "clsx";
import { SlidersHorizontal } from "lucide-react";
import { useState, type ReactNode } from "react";
import { upperFirst } from "../../model/words/text";
import { Select } from "../ui/choices";
import { FilterInput } from "../ui/FilterInput";
import { IconButton } from "../ui/IconButton";
import { useUrlState } from "./navigation/useUrlState";

export interface FilterChoice {
  /** Its parameter in the URL. */
  name: string;
  /** The label of the option that filters nothing. */
  all: string;
  /** The value of each item of the list. */
  values: readonly (string | null)[];
}

interface ListFiltersProps {
  /** Of the text box, whose parameter is `q`. */
  label: string;
  choices: readonly FilterChoice[];
  /** Every parameter that "Clear filters" clears. */
  names: readonly string[];
  children?: ReactNode;
}

/** A list's filters, kept in the URL. A menu shows only where the items differ in it, and on a phone only when asked for. */
export function ListFilters({ label, choices, names, children }: ListFiltersProps): ReactNode {
  const [params, update] = useUrlState();
  const [showsMenus, setShowsMenus] = useState(false);
  const menus = choices.flatMap(({ name, all, values }) => {
    // A link may name a value that no item has, and the menu must still show it.
    const value = params[name] ?? "";
    const options = [...new Set(values).add(value)].flatMap((each) => each || []).sort();
    if (options.length < 2 && value === "") return [];
    return (
      <Select
        key={name}
        label={upperFirst(name)}
        value={value}
        className={clsx("max-w-56", !showsMenus && !value && "max-sm:hidden")}
        options={[{ value: "", label: all }, ...options.map((each) => ({ value: each }))]}
        onChange={(chosen) => update({ [name]: chosen })}
      />
    );
  });
  return (
    <div className="mb-2 flex flex-wrap gap-1.5 sm:mb-3">
      <FilterInput
        label={label}
        value={params.q ?? ""}
        onChange={(q) => update({ q }, { replace: true })}
        className="flex-1 basis-56"
      />
      {menus.length > 0 && (
        <IconButton
          Icon={SlidersHorizontal}
          label="More filters"
          className="sm:hidden"
          onClick={() => setShowsMenus(!showsMenus)}
        />
      )}
      {menus}
      {children}
      {names.some((name) => params[name]) && (
        <button
          type="button"
          className="control control-quiet"
          onClick={() => update(Object.fromEntries(names.map((name) => [name, undefined])))}
        >
          Clear filters
        </button>
      )}
    </div>
  );
}
