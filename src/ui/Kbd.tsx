import type { ReactNode } from "react";

export function Kbd({ children }: { children: ReactNode }): ReactNode {
  return (
    <kbd className="inline-block min-w-4.5 rounded border bg-panel px-1 text-center font-sans text-2xs text-muted">
      {children}
    </kbd>
  );
}
