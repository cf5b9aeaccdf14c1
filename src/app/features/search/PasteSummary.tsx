import clsx from "clsx";
import type { ComponentProps, ReactNode } from "react";
import type { Summary, SummaryItem } from "../../../preview/summary";
import { membersOf, type Release } from "../../data/release";
import { ChangeMessage } from "../../shared/changes";
import { AppLink } from "../../shared/navigation/AppLink";
import { memberPlace, type Place } from "../../shared/navigation/places";
import { Badge } from "../../ui/Badge";
import type { RowContext } from "./results/useRowContext";

/** The field at fault, or else its resource. Another package's resource has no page here. */
export function placeOfItem(
  { release, manifest }: { release: Release } & Pick<RowContext, "manifest">,
  { resource: { member }, path }: SummaryItem,
): Place | undefined {
  const listed = member === null ? undefined : membersOf(manifest).get(member);
  return listed && memberPlace(release, listed, { field: path || undefined });
}

/** Red is kept for what will be destroyed. */
const destroys = ({ outcome, resource }: SummaryItem): boolean =>
  outcome !== "error" && !resource.isRetained && resource.causes[0]?.kind !== "refresh";

interface ItemProps extends Pick<ComponentProps<"a">, "tabIndex" | "onClick"> {
  item: SummaryItem;
  context: RowContext;
}

/** One resource that fails or is destroyed, with its cause. */
export function SummaryCard({ item, context, ...rest }: ItemProps): ReactNode {
  const { outcome, type, resource, cause, remarks } = item;
  const place = placeOfItem(context, item);
  const title = (
    <>
      <span className="font-semibold">{resource.name}</span>{" "}
      <span className={resource.name ? "text-muted" : "font-semibold"}>{type}</span>
    </>
  );
  return (
    <div className="grid grid-cols-[4.25rem_minmax(0,1fr)] items-baseline px-2 py-2 wrap-anywhere">
      <span>
        <Badge tone={destroys(item) ? "danger" : "warning"}>{outcome}</Badge>
      </span>
      <div>
        {place ? (
          <AppLink {...rest} to={place} className="font-mono text-sm hover:underline">
            {title}
          </AppLink>
        ) : (
          <span className="font-mono text-sm">{title}</span>
        )}
        <p className="mt-0.5 [&_code]:font-semibold">
          <ChangeMessage text={cause} />
        </p>
        {remarks.map((remark) => (
          <p key={remark} className="mt-0.5 text-sm text-muted">
            <ChangeMessage text={remark} />
          </p>
        ))}
      </div>
    </div>
  );
}

export function SummaryHeading({
  summary,
  className,
}: {
  summary: Summary;
  className?: string;
}): ReactNode {
  return (
    <div className={className}>
      <h2 className={clsx("text-lg font-semibold", summary.items.some(destroys) && "text-danger")}>
        {summary.headline}
      </h2>
      {summary.notes.map((note) => (
        <p key={note} className="text-sm text-muted">
          {note}
        </p>
      ))}
    </div>
  );
}

export function PasteSummary({
  summary,
  context,
}: {
  summary: Summary;
  context: RowContext;
}): ReactNode {
  return (
    <section aria-label="Summary" className="mt-4 rounded-lg border bg-panel px-2 pt-3 pb-1">
      <SummaryHeading summary={summary} className="px-2 pb-2" />
      <ul>
        {summary.items.map((item, at) => (
          <li key={at} data-anchor className="border-t">
            <SummaryCard item={item} context={context} />
          </li>
        ))}
      </ul>
    </section>
  );
}
