import clsx from "clsx";
import type { ReactNode } from "react";
import { usePageTitle } from "./usePageTitle";

interface PageProps {
  title: string;
  wide?: boolean;
  children: ReactNode;
}

/** A page that scrolls as one column. */
export function Page({ title, wide, children }: PageProps): ReactNode {
  usePageTitle(title);
  return (
    <div className="relative min-h-0 flex-1 overflow-y-auto">
      <div className={clsx("mx-auto px-4 py-6 sm:px-8", wide ? "max-w-7xl" : "max-w-5xl")}>
        {children}
      </div>
    </div>
  );
}
