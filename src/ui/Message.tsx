import type { ReactNode } from "react";
import { usePageTitle } from "./usePageTitle";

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
    <div role="alert" className="mx-auto w-full max-w-xl px-6 py-16 wrap-anywhere">
      <h1 className="text-lg font-semibold">{title}</h1>
      <div className="mt-2 space-y-2 text-muted">{children}</div>
      <div className="mt-5 flex flex-wrap gap-2">{actions}</div>
    </div>
  );
}
