import clsx from "clsx";
import type { ReactNode } from "react";
import { TONE_CLASSES, type Tone } from "./Badge";
import { Breakable, usePageTitle } from "./layout";

export function Loading({ children = "Loading…" }: { children?: ReactNode }): ReactNode {
  return (
    <p role="status" className="p-6 text-sm text-muted">
      {children}
    </p>
  );
}

interface MessageProps {
  title: string;
  children?: ReactNode;
  /** The ways on. */
  actions?: ReactNode;
}

/** Stands in for a page that is missing or has failed. */
export function Message({ title, children, actions }: MessageProps): ReactNode {
  usePageTitle(title);
  return (
    <div role="alert" className="mx-auto w-full max-w-xl px-6 py-16 short:py-6 wrap-anywhere">
      <h1 className="text-lg font-semibold">
        <Breakable>{title}</Breakable>
      </h1>
      <div className="mt-2 space-y-2 text-muted">{children}</div>
      <div className="mt-5 flex flex-wrap gap-2">{actions}</div>
    </div>
  );
}

interface NoticeProps {
  tone?: Tone;
  className?: string;
  children: ReactNode;
}

/** A line of news inside a page. */
export function Notice({ tone = "neutral", className, children }: NoticeProps): ReactNode {
  return (
    <div
      role="status"
      className={clsx(
        "rounded-md px-3 py-1.5 text-sm wrap-anywhere",
        TONE_CLASSES[tone],
        className,
      )}
    >
      {children}
    </div>
  );
}
