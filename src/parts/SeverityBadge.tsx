import type { ReactNode } from "react";
import type { Severity } from "../model/change";
import { Badge, type Tone } from "../ui/Badge";

export const SEVERITY_STYLES: Record<Severity, { tone: Tone; text: string; fill: string }> = {
  breaking: { tone: "danger", text: "text-danger", fill: "bg-danger" },
  risky: { tone: "warning", text: "text-warning", fill: "bg-warning/75" },
  safe: { tone: "success", text: "text-success", fill: "bg-success/35" },
  docs: { tone: "neutral", text: "text-muted", fill: "bg-line-strong" },
};

export function SeverityBadge({ severity }: { severity: Severity }): ReactNode {
  return <Badge tone={SEVERITY_STYLES[severity].tone}>{severity}</Badge>;
}
