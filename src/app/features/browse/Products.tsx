import type { ReactNode } from "react";
import type { Manifest } from "../../../format/manifest";
import { filterWith } from "../../../search/query/filterWith";
import type { Release } from "../../data/release";
import { AppLink } from "../../shared/navigation/AppLink";
import { modulePlace, ROOT_MODULE } from "../../shared/navigation/places";
import { useUrlState } from "../../shared/navigation/useUrlState";
import { FilterInput } from "../../ui/FilterInput";
import { Section } from "../../ui/layout";

/** The modules under the names by which people know them, where the package tells those. */
export function Products({
  release,
  manifest: { modules },
}: {
  release: Release;
  manifest: Manifest;
}): ReactNode {
  const [{ filter = "" }, update] = useUrlState();
  const things = modules.some(({ product }) => product) ? "Products" : "Modules";
  const shown = filterWith(filter, ({ isIn }) =>
    modules.filter(({ name, product }) => isIn(name, product)),
  )
    .map((module) => ({ ...module, title: module.product ?? (module.name || ROOT_MODULE) }))
    .sort((a, b) => a.title.localeCompare(b.title, "en"));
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
      {shown.length === 0 && <p className="text-sm text-muted">None has that name.</p>}
      <ul className="-mx-2 grid grid-cols-[repeat(auto-fill,minmax(min(14rem,45%),1fr))] gap-x-2">
        {shown.map(({ name, product, members }) => (
          <li key={name}>
            <AppLink
              to={modulePlace(release, name)}
              title={product}
              className="flex flex-col-reverse rounded-md px-2 py-1 hover:bg-hover"
            >
              <span
                className={
                  product
                    ? "truncate font-mono text-2xs text-muted"
                    : "truncate text-sm font-medium"
                }
              >
                {name || ROOT_MODULE}{" "}
                <span className="ml-1 font-sans text-2xs font-normal text-muted">
                  {members.length || "types"}
                </span>
              </span>{" "}
              <span className="truncate text-sm font-medium">{product}</span>
            </AppLink>
          </li>
        ))}
      </ul>
    </Section>
  );
}
