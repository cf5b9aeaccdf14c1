import { useSuspenseQuery } from "@tanstack/react-query";
import { useDeferredValue, useMemo, type ReactNode } from "react";
import { narrowToDirect } from "../../../../compare/narrow/narrowComparison";
import {
  mixedSdksNote,
  BEHAVIOUR_CAVEAT,
  breaksWithinMajor,
  otherVersionNote,
  scopeNotes,
  sectionsOf,
  summaryOf,
} from "../../../../compare/report/outlineReport";
import { toRows } from "../../../../compare/report/rows";
import { isUpgrade } from "../../../../compare/versionSpan";
import { countSeverities, type SeverityCounts } from "../../../../model/changes/change";
import type { Comparison } from "../../../../model/changes/comparison";
import { quoteList } from "../../../../model/words/quote";
import { compareQuery, type VersionPair } from "../../../data/compareQuery";
import { useLanguage } from "../../../shared/language";
import { ChangeMessage, chartedTotal } from "../../../shared/changes";
import { useStackState, useStackDrop, LostStackNotice } from "../../../shared/loadedStack";
import { AppLink } from "../../../shared/navigation/AppLink";
import { comparePlace, placeAt } from "../../../shared/navigation/places";
import { useUrlState } from "../../../shared/navigation/useUrlState";
import { Section, Page } from "../../../ui/layout";
import { Loading, Notice } from "../../../ui/messages";
import { carry, filterChanges, filtersIn, inModule, inSeverity } from "../filters";
import { OutsideLink } from "../../../shared/OutsideLink";
import { useConcernsProject } from "../projectChanges";
import { VersionPicker } from "../VersionPicker";
import { ChangeSection } from "./ChangeSection";
import { ExportButtons } from "./ExportButtons";
import { FilterBar } from "./FilterBar";
import type { Listing } from "./MemberChanges";
import { ModuleChart } from "./ModuleChart";
import { SeverityTiles } from "./SeverityTiles";
import { StackPanel } from "./StackPanel";

function Notes({
  comparison,
  counts,
}: {
  comparison: Comparison;
  counts: SeverityCounts;
}): ReactNode {
  const { from, to, scope } = comparison;
  const mismatch = otherVersionNote(comparison);
  return (
    <>
      <LostStackNotice />
      {breaksWithinMajor(from, to, counts) && (
        <Notice tone="danger">
          These breaking changes come within one major version, where a version range would take
          them unasked.
        </Notice>
      )}
      {isUpgrade(to, from) && (
        <Notice tone="info">
          This goes back from {from} to {to}, so what {from} added shows as removed.
        </Notice>
      )}
      {mismatch && (
        <Notice tone="warning">
          <ChangeMessage text={mismatch} />
        </Notice>
      )}
      {scope && (
        <Notice tone="accent">
          <ChangeMessage text={scopeNotes(scope).join(" ")} />
        </Notice>
      )}
    </>
  );
}

function Nothing({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className="rounded-lg border px-4 py-8 text-center">
      <h2 className="font-semibold">{title}</h2>
      <p className="mt-1 text-sm text-muted">{children}</p>
    </div>
  );
}

export function ComparisonPage({ pair }: { pair: VersionPair }): ReactNode {
  const { pkg, from, to } = pair;
  const [params] = useUrlState();
  useStackDrop();
  const given = useStackState();
  // Deferred, so that the page stays up while the worker narrows it or a long list is filtered.
  const loaded = useDeferredValue(given.loaded);
  const isOutdated = given.isReading === true || loaded !== given.loaded;
  const shownParams = useDeferredValue(params);
  const filters = useMemo(() => filtersIn(shownParams), [shownParams]);
  const whole = useSuspenseQuery(compareQuery(pair, useLanguage(), loaded)).data;
  const knowsInputs = whole.scope?.stack?.knowsInputs === true;
  const onlyDirect = knowsInputs && filters.direct !== undefined;
  const comparison = useMemo(
    () => (onlyDirect ? narrowToDirect(whole) : whole),
    [whole, onlyDirect],
  );

  const concernsProject = useConcernsProject(pkg.name);
  const allRows = useMemo(() => toRows(comparison.changes), [comparison]);
  const total = useMemo(() => countSeverities(allRows), [allRows]);
  const view = useMemo(() => {
    const [ofSeverity, ofModule] = [inSeverity(filters), inModule(filters)];
    const changes = filterChanges(comparison.changes, filters, concernsProject);
    const rows = changes.length === comparison.changes.length ? allRows : toRows(changes);
    const { direct, ...applied } = filters;
    const filter = Object.keys(applied).length > 0 ? applied : undefined;
    return {
      counts: countSeverities(rows.filter(ofModule)),
      charted: rows.filter(ofSeverity),
      sections: sectionsOf(rows.filter(ofModule).filter(ofSeverity)),
      exported: { ...comparison, changes: changes.filter(ofModule).filter(ofSeverity), filter },
    };
  }, [comparison, allRows, filters, concernsProject]);
  // The worst section is drawn first, and the others in the frames after it.
  const sectionLimit = useDeferredValue(Infinity, 1);
  const asksForDocs =
    filters.severity?.includes("docs") === true || filters.kind === "docs-changed";
  const placeOf: Listing["placeOf"] = ({ member: id, memberKind: kind }, more) =>
    comparePlace(pkg.name, from.version, to.version, { id, kind }, { ...carry(filters), ...more });

  return (
    <Page title={`${pkg.name} ${from.version} → ${to.version}`} wide>
      <div className="mb-2 flex flex-wrap items-center gap-x-3 gap-y-1 sm:mb-4">
        <h1 className="text-lg font-semibold max-sm:sr-only">
          Changes in {pkg.name}
          <span className="sr-only">
            {" "}
            from {from.version} to {to.version}
          </span>
        </h1>
        <VersionPicker
          pair={pair}
          placeOf={(a, b) => comparePlace(pkg.name, a, b, undefined, params)}
        />
        <AppLink to={placeAt([pkg.name, "compare"])} className="link mr-auto text-sm">
          All releases
        </AppLink>
      </div>

      <div className="grid items-start gap-x-8 gap-y-6 lg:grid-cols-[minmax(0,1fr)_17rem] 2xl:grid-cols-[minmax(0,1fr)_21rem]">
        {isOutdated && <Loading>Finding what concerns the stack…</Loading>}
        <div hidden={isOutdated} className="min-w-0 space-y-2 sm:space-y-3">
          <SeverityTiles counts={view.counts} />
          <Notes comparison={comparison} counts={view.counts} />
          {whole.changes.length > 0 && (
            <FilterBar
              changes={whole.changes}
              knowsInputs={knowsInputs}
              hasProject={!!concernsProject}
            />
          )}
          {chartedTotal(total) === 0 ? (
            <Nothing title={summaryOf({ ...total, docs: 0 }, comparison.scope)}>
              {onlyDirect
                ? "No change meets what the stack sets."
                : `${comparison.scope ? "As far as your stack goes, " : ""}${from.version} and ${to.version} have the same members, fields and types.`}
            </Nothing>
          ) : (
            view.sections.length === 0 && (
              <Nothing title="No change matches">Clear the filters to see them all.</Nothing>
            )
          )}
          {view.sections.slice(0, sectionLimit).map((section) => (
            <ChangeSection
              key={section.name}
              placeOf={placeOf}
              section={section}
              startsOpen={section.name !== "docs" || asksForDocs}
            />
          ))}
        </div>
        <div className="space-y-6">
          <StackPanel pair={pair} />
          <Section title="Before you upgrade">
            <p className="text-xs text-muted">
              {BEHAVIOUR_CAVEAT} {mixedSdksNote(comparison)}
            </p>
            {comparison.links.length > 0 && (
              <nav
                aria-label="Release notes and guides"
                className="mt-1.5 flex flex-wrap gap-x-4 gap-y-1"
              >
                {comparison.links.map((link) => (
                  <OutsideLink key={link.url} {...link} />
                ))}
              </nav>
            )}
            {comparison.handWritten.length > 0 && (
              <details className="mt-1 text-xs text-muted">
                <summary className="leading-6">Hand-written code is not compared</summary>
                <ChangeMessage text={quoteList(comparison.handWritten)} />
              </details>
            )}
          </Section>
          {!isOutdated && <ExportButtons comparison={view.exported} />}
          <ModuleChart rows={isOutdated ? [] : view.charted} />
        </div>
      </div>
    </Page>
  );
}
