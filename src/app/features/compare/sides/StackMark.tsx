import type { ReactNode } from "react";
import { Badge } from "../../../ui/Badge";
import type { MarkedFinding } from "./tree/markFindings";

export function StackMark({ finding }: { finding: MarkedFinding }): ReactNode {
  return (
    finding.direct && (
      <Badge tone="accent" title={finding.urns?.join("\n")}>
        affects your stack
      </Badge>
    )
  );
}
