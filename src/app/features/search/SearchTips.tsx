import clsx from "clsx";
import { Fragment, type ReactNode } from "react";
import type { Tip } from "../../../search/tips";

export function SearchTips({
  tips = [],
  className,
}: {
  tips?: Tip[];
  className?: string;
}): ReactNode {
  return (
    <dl className={clsx("grid gap-x-6 text-sm sm:grid-cols-[auto_1fr] sm:gap-y-1.5", className)}>
      <dt>A whole preview or error</dt>
      <dd className="text-xs leading-5 text-muted max-sm:mb-2">
        Paste it to see what it names, and what forces a replacement. Its values stay in this tab.
      </dd>
      {tips.map(({ kind, examples }) => (
        <Fragment key={kind}>
          <dt>{kind}</dt>
          <dd className="font-mono text-xs leading-5 wrap-anywhere text-muted max-sm:mb-2">
            {examples.join(", ")}
          </dd>
        </Fragment>
      ))}
    </dl>
  );
}
