import clsx from "clsx";
import type { ReactNode } from "react";
import type { SeverityCounts } from "../model/change";
import { SEVERITY_STYLES } from "./SeverityBadge";

/** Docs changes would swamp the others. */
export const CHARTED = ["breaking", "risky", "safe"] as const;

export const chartedTotal = ({ breaking, risky, safe }: SeverityCounts): number =>
  breaking + risky + safe;

/** One bar of a chart whose longest stands for `max`. It always comes with its numbers. */
export function SeverityBar({ counts, max }: { counts: SeverityCounts; max: number }): ReactNode {
  return (
    <span aria-hidden className="flex h-2 gap-px">
      {CHARTED.filter((severity) => counts[severity] > 0).map((severity) => (
        <span
          key={severity}
          className={clsx("min-w-0.5 rounded-xs", SEVERITY_STYLES[severity].fill)}
          style={{ width: `${(100 * counts[severity]) / max}%` }}
        />
      ))}
    </span>
  );
}
