import clsx from "clsx";
import { useMemo, type ReactNode } from "react";
import type { Row } from "../../../../compare/report/rows";
import { countSeverities, type SeverityCounts } from "../../../../model/changes/change";
import { CHARTED, chartedTotal, SEVERITY_STYLES, SeverityBar } from "../../../shared/changes";
import { useUrlState } from "../../../shared/navigation/useUrlState";
import { useMore } from "../../../shared/useMore";
import { Section } from "../../../ui/layout";
import { moduleInUrl } from "../filters";

const FIRST_BARS = 16;

function countByModule(rows: readonly Row[]): [string, SeverityCounts][] {
  const modules = new Map<string, SeverityCounts>();
  for (const { module, severity } of rows) {
    const counts = modules.get(module) ?? countSeverities([]);
    counts[severity]++;
    modules.set(module, counts);
  }
  return [...modules]
    .filter(([, counts]) => chartedTotal(counts) > 0)
    .sort(([, a], [, b]) => b.breaking - a.breaking || b.risky - a.risky || b.safe - a.safe);
}

/** A bar for each module, the most broken first, which narrows the list to that module. */
export function ModuleChart({ rows }: { rows: Row[] }): ReactNode {
  const [params, update] = useUrlState();
  const modules = useMemo(() => countByModule(rows), [rows]);
  const [bars, more] = useMore("modules", modules, FIRST_BARS, "module");
  if (modules.length === 0) return null;
  const max = Math.max(...bars.map(([, counts]) => chartedTotal(counts)));
  const legend = (
    <span aria-hidden className="flex gap-2 text-2xs text-muted">
      {CHARTED.map((severity) => (
        <span key={severity} className="flex items-center gap-1">
          <span className={clsx("size-2 rounded-xs", SEVERITY_STYLES[severity].fill)} />
          {severity}
        </span>
      ))}
    </span>
  );
  return (
    <Section title="By module" aside={legend}>
      <ul className="-mx-1.5">
        {bars.map(([module, counts]) => {
          const name = moduleInUrl(module);
          const numbers = CHARTED.map((severity) => `${counts[severity]} ${severity}`).join(", ");
          return (
            <li key={module}>
              <button
                type="button"
                title={`${name}: ${numbers}`}
                aria-pressed={params.module === name}
                onClick={() => update({ module: params.module === name ? undefined : name })}
                className="relative grid h-6 w-full grid-cols-[7.5rem_1fr_2.25rem] items-center gap-2 rounded px-1.5 text-left text-xs hover:bg-hover aria-pressed:bg-selected"
              >
                <span className="truncate">{name}</span>
                <SeverityBar counts={counts} max={max} />
                <span className="text-right text-muted tabular-nums">{chartedTotal(counts)}</span>
                <span className="sr-only">: {numbers}</span>
              </button>
            </li>
          );
        })}
      </ul>
      {more}
    </Section>
  );
}
