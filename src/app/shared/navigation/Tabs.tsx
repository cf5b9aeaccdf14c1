import clsx from "clsx";
import type { ReactNode } from "react";
import { AppLink } from "./AppLink";
import type { Place } from "./places";

export interface Tab {
  label: string;
  count?: number;
  to: Place;
  current: boolean;
}

/** Tabs are links, since each has its own URL. */
export function Tabs({
  label,
  tabs,
  className,
}: {
  label: string;
  tabs: Tab[];
  className?: string;
}): ReactNode {
  return (
    <nav
      aria-label={label}
      className={clsx("flex shrink-0 gap-4 overflow-x-auto border-b", className)}
    >
      {tabs.map((tab) => (
        <AppLink
          key={tab.label}
          to={tab.to}
          aria-current={tab.current ? "true" : undefined}
          className={clsx(
            "flex h-9 short:h-7 items-center gap-1.5 border-b-2 text-sm font-medium whitespace-nowrap",
            tab.current ? "border-accent" : "border-transparent text-muted hover:text-ink",
          )}
        >
          {tab.label}{" "}
          {tab.count !== undefined && (
            <span className="text-xs font-normal text-muted">{tab.count}</span>
          )}
        </AppLink>
      ))}
    </nav>
  );
}
