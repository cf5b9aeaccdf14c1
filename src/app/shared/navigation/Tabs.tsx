import clsx from "clsx";
import type { ReactNode } from "react";
import { AppLink } from "./AppLink";
import type { Place } from "./places";

export interface Tab {
  label: string;
  /** Stands in for the label on a phone. */
  short?: string;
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
    <nav aria-label={label} className={clsx("flex shrink-0 flex-wrap gap-x-4 border-b", className)}>
      {tabs.map((tab) => (
        <AppLink
          key={tab.label}
          to={tab.to}
          aria-current={tab.current ? "true" : undefined}
          className={clsx(
            "relative flex h-8 short:h-7 sm:not-short:h-9 items-center gap-1.5 border-b-2 text-sm font-medium whitespace-nowrap",
            tab.current ? "border-accent" : "border-transparent text-muted hover:text-ink",
          )}
        >
          <span className={clsx(tab.short && "max-sm:sr-only")}>{tab.label}</span>
          {tab.short && (
            <span aria-hidden className="sm:hidden">
              {tab.short}
            </span>
          )}{" "}
          {tab.count !== undefined && (
            <span className="text-xs font-normal text-muted max-sm:sr-only">{tab.count}</span>
          )}
        </AppLink>
      ))}
    </nav>
  );
}
