import type { ReactNode } from "react";
import type { PackageEntry } from "../../format/siteIndex";
import { Page } from "../../ui/Page";
import { Timeline } from "./Timeline";

export function ReleasesPage({ pkg }: { pkg: PackageEntry }): ReactNode {
  return (
    <Page title={`Releases of ${pkg.name}`}>
      <h1 className="text-lg font-semibold">How {pkg.name} has changed</h1>
      <p className="mt-1 mb-6 text-sm text-muted">
        Each indexed version against the one before it, which may be several releases earlier. Open
        a comparison to choose any other pair.
      </p>
      <Timeline pkg={pkg} />
    </Page>
  );
}
