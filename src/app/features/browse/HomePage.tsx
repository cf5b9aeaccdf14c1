import type { ReactNode } from "react";
import type { PackageEntry, SiteIndex } from "../../../format/siteIndex";
import { latestVersion } from "../../data/release";
import { AppLink } from "../../shared/navigation/AppLink";
import { placeAt } from "../../shared/navigation/places";
import { Page, Section } from "../../ui/layout";
import { Counts } from "./Counts";
import { suggestTours } from "./suggestTours";

function PackageCard({ pkg }: { pkg: PackageEntry }): ReactNode {
  const latest = latestVersion(pkg);
  if (!latest) return null;
  return (
    <li className="relative flex min-w-0 flex-col gap-1 rounded-xl border p-4 hover:border-line-strong hover:bg-panel">
      <div className="flex items-baseline justify-between gap-3">
        <AppLink
          to={placeAt([pkg.name, latest.version])}
          className="truncate font-mono text-lg font-semibold after:absolute after:inset-0"
        >
          {pkg.name}
        </AppLink>
        <span className="shrink-0 text-xs text-muted">
          {latest.version}
          {pkg.versions.length > 1 && ` and ${pkg.versions.length - 1} more`}
        </span>
      </div>
      <p className="mb-2 line-clamp-2 flex-1 text-sm text-muted">{pkg.description}</p>
      <Counts counts={latest.counts} />
    </li>
  );
}

export function HomePage({ site, children }: { site: SiteIndex; children: ReactNode }): ReactNode {
  const tours = suggestTours(site);
  return (
    <Page title="">
      <h1 className="mt-4 max-w-2xl text-3xl font-semibold tracking-tight text-balance sm:mt-10 sm:text-4xl">
        Every field of a Pulumi provider, and what an upgrade breaks.
      </h1>
      <p className="mt-3 max-w-2xl text-[1rem] leading-relaxed text-muted">
        Read nested inputs as a tree, find a property in any spelling, copy Python, TypeScript or
        YAML that works, and set two versions side by side.
      </p>
      {tours.length > 0 && (
        <Section title="Try it" className="mt-10">
          <ul className="grid gap-3 sm:grid-cols-2">
            {tours.map(({ Icon, question, example, to }) => (
              <li key={question} className="min-w-0">
                <AppLink
                  to={to}
                  className="flex h-full items-center gap-3 rounded-xl border bg-panel p-4 hover:border-accent"
                >
                  <span className="grid size-9 shrink-0 place-items-center rounded-lg bg-accent-soft text-accent">
                    <Icon size={18} />
                  </span>
                  <span className="min-w-0">
                    <span className="block font-medium">{question}</span>
                    <span className="block truncate font-mono text-xs leading-5 text-muted">
                      {example}
                    </span>
                  </span>
                </AppLink>
              </li>
            ))}
          </ul>
        </Section>
      )}
      <Section title="Packages" className="mt-10">
        <ul className="grid gap-3 sm:grid-cols-2 lg:grid-cols-3">
          {site.packages.map((pkg) => (
            <PackageCard key={pkg.name} pkg={pkg} />
          ))}
        </ul>
      </Section>
      <div className="mt-10">{children}</div>
      <p className="mt-10 border-t pt-4 text-xs text-muted">
        The documentation shown comes from the providers&apos; own packages. Fieldguide is not
        affiliated with Pulumi.
      </p>
    </Page>
  );
}
