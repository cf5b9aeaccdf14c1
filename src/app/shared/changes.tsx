import clsx from "clsx";
import type { ReactNode } from "react";
import type { Severity, SeverityCounts } from "../../model/changes/change";
import { Badge, type Tone } from "../ui/Badge";
import { Breakable } from "../ui/layout";

/** A quotation of five words, or of three that start as a sentence does, reads badly as code. */
const SENTENCE = /(?:\S+ ){4}|^[A-Z][a-z]+ \S+ \w| \S+\.$/;

/** A longer name may not fit on a phone's line. */
const LONG_NAME = 32;

/** A change's message, in which a package's own text stands between backticks. */
export function ChangeMessage({ text }: { text: string }): ReactNode {
  return text.split("`").map((part, at) => {
    if (at % 2 === 0) return part;
    return SENTENCE.test(part) ? (
      <q key={at} className="text-muted">
        {part}
      </q>
    ) : (
      <code key={at} className="font-mono text-xs font-medium text-ink">
        {part.length > LONG_NAME ? <Breakable>{part}</Breakable> : part}
      </code>
    );
  });
}

export const SEVERITY_STYLES: Record<Severity, { tone: Tone; text: string; fill: string }> = {
  breaking: { tone: "danger", text: "text-danger", fill: "bg-danger" },
  risky: { tone: "warning", text: "text-warning", fill: "bg-warning/75" },
  safe: { tone: "success", text: "text-success", fill: "bg-success/35" },
  docs: { tone: "neutral", text: "text-muted", fill: "bg-line-strong" },
};

export function SeverityBadge({ severity }: { severity: Severity }): ReactNode {
  return <Badge tone={SEVERITY_STYLES[severity].tone}>{severity}</Badge>;
}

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
