import type { ReactNode } from "react";
import { Markdown } from "../../../shared/markdown/Markdown";
import { Notice } from "../../../ui/messages";

export function Facts({ children }: { children: ReactNode }): ReactNode {
  return (
    <dl className="grid grid-cols-[6.25rem_minmax(0,1fr)] gap-x-3 gap-y-1 text-sm empty:hidden">
      {children}
    </dl>
  );
}

/** Names the evidence of the facts above it. */
export function Source({ children }: { children: string }): ReactNode {
  return <span className="mt-0.5 block text-right text-2xs text-muted">from {children}</span>;
}

export function Fact({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return (
    <>
      <dt className="text-muted">{name}</dt>
      <dd className="wrap-anywhere [&_code]:text-xs">{children}</dd>
    </>
  );
}

export function Deprecation({ message }: { message: string | undefined }): ReactNode {
  if (message === undefined) return null;
  return (
    <Notice tone="warning">
      <Markdown text={`**Deprecated.** ${message}`} />
    </Notice>
  );
}
