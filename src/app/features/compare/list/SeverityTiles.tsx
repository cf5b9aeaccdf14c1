import clsx from "clsx";
import type { ReactNode } from "react";
import { SEVERITIES, type Severity, type SeverityCounts } from "../../../../model/changes/change";
import { SEVERITY_STYLES } from "../../../shared/changes";
import { useUrlState } from "../../../shared/navigation/useUrlState";

const MEANINGS: Record<Severity, string> = {
  breaking: "Code that uses it must change",
  risky: "May deploy differently",
  safe: "New, or more lenient",
  docs: "Descriptions and examples",
};

function meaningOf(severity: Severity, { ifRead }: SeverityCounts): string {
  return severity === "breaking" && ifRead
    ? `${ifRead} only if you read an output`
    : MEANINGS[severity];
}

/** The counts, each of which narrows the list to its severity. */
export function SeverityTiles({ counts }: { counts: SeverityCounts }): ReactNode {
  const [params, update] = useUrlState();
  const chosen = params.severity?.split(",") ?? [];
  const toggle = (severity: Severity): void => {
    const next = SEVERITIES.filter((each) => chosen.includes(each) !== (each === severity));
    update({ severity: next.join() });
  };
  return (
    <div role="group" aria-label="Severity" className="grid grid-cols-4 gap-2">
      {SEVERITIES.map((severity) => (
        <button
          key={severity}
          type="button"
          aria-pressed={chosen.includes(severity)}
          onClick={() => toggle(severity)}
          className="rounded-lg border px-2 py-1 text-left hover:bg-hover aria-pressed:border-accent aria-pressed:bg-selected sm:px-3 sm:py-2"
        >
          <span
            className={clsx(
              "font-semibold tabular-nums max-sm:block max-sm:leading-5 sm:text-xl",
              counts[severity] > 0 ? SEVERITY_STYLES[severity].text : "text-muted",
            )}
          >
            {counts[severity].toLocaleString("en-US")}
          </span>{" "}
          <span className="text-xs font-medium sm:text-sm">{severity}</span>{" "}
          <span className="block text-xs text-muted max-md:hidden">
            {meaningOf(severity, counts)}
          </span>
        </button>
      ))}
    </div>
  );
}
