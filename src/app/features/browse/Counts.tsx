import type { ReactNode } from "react";
import type { VersionEntry } from "../../../format/siteIndex";

export function Counts({ counts }: Pick<VersionEntry, "counts">): ReactNode {
  return (
    <p className="flex flex-wrap gap-x-4 text-sm text-muted">
      {Object.entries(counts)
        .filter(([, count]) => count > 0)
        .map(([things, count]) => (
          <span key={things}>
            <span className="font-semibold text-ink">{count.toLocaleString("en")}</span>{" "}
            {count === 1 ? things.slice(0, -1) : things}
          </span>
        ))}
    </p>
  );
}
