import type { ReactNode } from "react";
import type { Manifest } from "../../../../format/manifest";
import { filterWith } from "../../../../search/query/filterWith";
import type { Release } from "../../../data/release";
import { AppLink } from "../../../shared/navigation/AppLink";
import { modulePlace, ROOT_MODULE } from "../../../shared/navigation/places";
import { useUrlState } from "../../../shared/navigation/useUrlState";
import { FilterInput } from "../../../ui/FilterInput";
import { Section } from "../../../ui/layout";

/** Each module under the name that code uses, with its product where most modules have one. */
export function Products({
  release,
  manifest: { modules },
}: {
  release: Release;
  manifest: Manifest;
}): ReactNode {
  const [{ filter = "" }, update] = useUrlState();
  const hasProducts = modules.filter(({ product }) => product).length > modules.length / 2;
  const things = hasProducts ? "Products" : "Modules";
  const shown = filterWith(filter, ({ isIn }) =>
    modules.filter(({ name, product }) => isIn(name, product)),
  );
  return (
    <Section
      title={things}
      aside={
        modules.length > 12 && (
          <FilterInput
            label={`Filter ${things.toLowerCase()}`}
            className="w-56"
            value={filter}
            onChange={(text) => update({ filter: text }, { replace: true })}
          />
        )
      }
    >
      {shown.length === 0 && <p className="text-sm text-muted">No module has that name.</p>}
      <ul className="-mx-2 grid grid-cols-[repeat(auto-fill,minmax(min(14rem,45%),1fr))] gap-x-2">
        {shown.map(({ name, product, members }) => (
          <li key={name}>
            <AppLink
              to={modulePlace(release, name)}
              title={product}
              className="block h-full rounded-md px-2 py-1 hover:bg-hover"
            >
              <span className="block truncate font-mono text-sm font-medium">
                {name || ROOT_MODULE}{" "}
                <span className="font-sans text-2xs font-normal text-muted">
                  {members.length || "types"}
                </span>
              </span>{" "}
              {hasProducts && <span className="block truncate text-xs text-muted">{product}</span>}
            </AppLink>
          </li>
        ))}
      </ul>
    </Section>
  );
}
