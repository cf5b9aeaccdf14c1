import type { ReactNode } from "react";

/** The page beneath the header. Its children do their own scrolling. */
export function Main({ children }: { children: ReactNode }): ReactNode {
  return <main className="flex min-h-0 min-w-0 flex-1 flex-col">{children}</main>;
}
