import clsx from "clsx";
import type { ReactNode } from "react";
import { breaksWithinMajor } from "../../../compare/report/outlineReport";
import type { History } from "../../../format/history";
import type { PackageEntry } from "../../../format/siteIndex";
import { SEVERITIES } from "../../../model/changes/change";
import { useObject } from "../../data/objects";
import { chartedTotal, SEVERITY_STYLES, SeverityBar } from "../../shared/changes";
import { useLanguage } from "../../shared/language";
import { AppLink } from "../../shared/navigation/AppLink";
import { comparePlace, placeAt } from "../../shared/navigation/places";
import { useMore } from "../../shared/useMore";
import { Badge } from "../../ui/Badge";
import { Page, Section } from "../../ui/layout";

interface TimelineProps {
  pkg: PackageEntry;
  /** How many releases show before the rest are asked for. */
  first?: number;
  current?: string;
}

/** The indexed releases, newest first, each with what changed since the one before it. */
export function Timeline({ pkg, first = Infinity, current }: TimelineProps): ReactNode {
  const { releases } = useObject<History>(pkg.history);
  const language = useLanguage();
  const steps = releases
    .map(({ version, counts, countsIn }, at) => ({
      version,
      counts: countsIn?.[language] ?? counts,
      previous: releases[at - 1]?.version,
    }))
    .reverse();
  const [shown, more] = useMore("releases", steps, first, "release");
  if (releases.length === 0) {
    return (
      <Section title="Releases">
        <p className="text-sm text-muted">They are listed here once every version is indexed.</p>
      </Section>
    );
  }
  const max = Math.max(1, ...shown.map(({ counts }) => (counts ? chartedTotal(counts) : 0)));
  return (
    <Section title="Releases" className="@container">
      <table className="w-full text-sm tabular-nums">
        <thead className="text-xs text-muted">
          <tr className="*:pb-1 *:font-normal">
            <th className="pr-3 text-left sm:pl-2">Version</th>
            <th className="text-left">Changes</th>
            <td className="w-1/4 @max-xl:hidden" />
            {SEVERITIES.map((severity) => (
              <th
                key={severity}
                className={clsx(
                  "pl-2 text-right @xl:w-18 sm:pr-2",
                  severity === "docs" && "max-sm:hidden",
                )}
              >
                {severity}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map(({ version, previous, counts }) => (
            <tr key={version} className={clsx("h-8 border-t", version === current && "bg-panel")}>
              <th scope="row" className="pr-3 text-left font-medium sm:pl-2">
                <AppLink to={placeAt([pkg.name, version])} className="hover:underline">
                  {version}
                </AppLink>
              </th>
              {previous === undefined || !counts ? (
                <td colSpan={6} className="text-muted">
                  The oldest indexed version
                </td>
              ) : (
                <>
                  <td className="py-1">
                    <AppLink
                      to={comparePlace(pkg.name, previous, version)}
                      aria-label={`Changes in ${version} since ${previous}`}
                      className="link mr-2 whitespace-nowrap"
                    >
                      since {previous}
                    </AppLink>{" "}
                    {breaksWithinMajor(previous, version, counts) && (
                      <Badge tone="danger">breaks within a major</Badge>
                    )}
                    {chartedTotal(counts) === 0 && <Badge>no schema change</Badge>}
                  </td>
                  <td className="pl-3 @max-xl:hidden">
                    <SeverityBar counts={counts} max={max} />
                  </td>
                  {SEVERITIES.map((severity) => (
                    <td
                      key={severity}
                      className={clsx(
                        "pl-2 text-right sm:pr-2",
                        severity === "docs" && "max-sm:hidden",
                        counts[severity] > 0 ? SEVERITY_STYLES[severity].text : "text-muted",
                      )}
                    >
                      {counts[severity].toLocaleString("en-US")}
                    </td>
                  ))}
                </>
              )}
            </tr>
          ))}
        </tbody>
      </table>
      <div className="sm:pl-2">{more}</div>
    </Section>
  );
}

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
