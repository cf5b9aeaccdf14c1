import { Fragment, type ReactNode } from "react";
import type { ResultRow } from "./resultRows";

interface GroupLayoutProps {
  rows: ResultRow[];
  children: (row: ResultRow) => ReactNode;
}

/** A member and its fields: side by side where the container is wide, else one above the other. */
export function GroupLayout({
  rows: [head, ...fields],
  children: render,
}: GroupLayoutProps): ReactNode {
  if (!head) return null;
  if (fields.length === 0) return render(head);
  return (
    <div className="grid-cols-[minmax(0,3fr)_minmax(0,5fr)] items-start @2xl:grid">
      {render(head)}
      <div>
        {fields.map((row) => (
          <Fragment key={row.result?.path}>{render(row)}</Fragment>
        ))}
      </div>
    </div>
  );
}
