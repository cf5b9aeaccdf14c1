import type { ReactNode } from "react";

export function Facts({ children }: { children: ReactNode }): ReactNode {
  return (
    <dl className="grid grid-cols-[6rem_minmax(0,1fr)] gap-x-3 gap-y-1.5 text-sm">{children}</dl>
  );
}

interface FactProps {
  name: string;
  /** Stated in prose, which is less certain than the schema. */
  fromDocs?: boolean;
  children: ReactNode;
}

export function Fact({ name, fromDocs, children }: FactProps): ReactNode {
  return (
    <>
      <dt className="text-muted">{name}</dt>
      <dd className="wrap-anywhere [&_code]:text-xs">
        {children}{" "}
        {fromDocs && <span className="text-xs whitespace-nowrap text-muted">from the docs</span>}
      </dd>
    </>
  );
}
