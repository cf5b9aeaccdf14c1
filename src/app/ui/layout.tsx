import clsx from "clsx";
import { Fragment, useEffect, type ReactNode } from "react";
import { useRestoredScroll } from "./returning";

interface PageProps {
  title: string;
  wide?: boolean;
  children: ReactNode;
}

/** A page that scrolls as one column. Back restores its position. */
export function Page({ title, wide, children }: PageProps): ReactNode {
  usePageTitle(title);
  const scroller = useRestoredScroll("page");
  return (
    <div ref={scroller} className="relative min-h-0 flex-1 overflow-y-auto">
      <div
        className={clsx("mx-auto px-4 py-3 sm:px-8 sm:py-6", wide ? "max-w-[108rem]" : "max-w-5xl")}
      >
        {children}
      </div>
    </div>
  );
}

interface SectionProps {
  title: ReactNode;
  /** Sits at the end of the heading's line. */
  aside?: ReactNode;
  className?: string;
  children: ReactNode;
}

export function Section({ title, aside, className, children }: SectionProps): ReactNode {
  return (
    <section className={className}>
      <div className="mb-2 flex flex-wrap items-center justify-between gap-2">
        <h2 className="caption">{title}</h2>
        {aside}
      </div>
      {children}
    </section>
  );
}

/** Lets a long identifier wrap between its words rather than inside one. */
export function Breakable({ children }: { children: string }): ReactNode {
  return children
    .split(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})|(?<=[._/:])/)
    .map((word, at) => (
      <Fragment key={at}>
        {at > 0 && <wbr />}
        {word}
      </Fragment>
    ));
}

export function usePageTitle(title: string): void {
  useEffect(() => {
    document.title = title === "" ? "Fieldguide" : `${title} · Fieldguide`;
  }, [title]);
}
