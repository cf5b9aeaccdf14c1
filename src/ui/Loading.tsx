import type { ReactNode } from "react";

export function Loading({ children = "Loading…" }: { children?: ReactNode }): ReactNode {
  return (
    <p role="status" className="p-6 text-sm text-muted">
      {children}
    </p>
  );
}
