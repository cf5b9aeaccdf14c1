import clsx from "clsx";
import { ChevronUp } from "lucide-react";
import { useLayoutEffect, useRef, useState, type ReactNode } from "react";
import type { FieldNode } from "../../../../model/fieldTree";
import { useMediaQuery } from "../../../ui/hooks";
import { useRestoredScroll } from "../../../ui/returning";

/** What stands beside the tree, besides the selected field's own details. */
export interface Aside {
  /** Facts about the whole member, where no field is selected. */
  facts?: ReactNode;
  code?: ReactNode;
  /** History and the like, which may be a scroll away. */
  more?: ReactNode;
}

interface DetailsColumnProps extends Aside {
  selected: FieldNode | undefined;
  /** Names the column where it folds away. */
  label: string;
  children: ReactNode;
}

/**
 * With room, the details and the code each have a pane, so that both are always in view. Without,
 * they scroll as one, and beneath the tree they fold away until a field is selected.
 */
export function DetailsColumn(props: DetailsColumnProps): ReactNode {
  const { selected, code } = props;
  const [isUnfolded, setIsUnfolded] = useState(false);
  const isShown = selected !== undefined || isUnfolded;
  const [whole, pane] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  const hasPanes = useMediaQuery("(width >= 64rem) and (height >= 40rem)");
  const scroller = hasPanes ? pane : whole;
  useLayoutEffect(
    () => void scroller.current?.scrollTo(0, 0),
    [scroller, selected?.side, selected?.path],
  );
  const restoreScroll = useRestoredScroll("details");
  useLayoutEffect(() => restoreScroll(scroller.current), [scroller, restoreScroll]);
  return (
    <section
      aria-label="Details"
      className={clsx(
        "flex shrink-0 flex-col stacked:border-t stacked:border-line-strong split:w-[clamp(min(22rem,42vw),36vw,38rem)] split:border-l",
        code && "wide:w-[50vw]",
        isShown && "stacked:h-1/2",
      )}
    >
      {!selected && (
        <button
          type="button"
          aria-expanded={isUnfolded}
          onClick={() => setIsUnfolded(!isUnfolded)}
          className="flex h-10 shrink-0 items-center justify-between bg-panel px-4 text-sm font-medium split:hidden"
        >
          {props.label}
          <ChevronUp size={15} className={clsx(isUnfolded && "rotate-180")} />
        </button>
      )}
      <div
        ref={whole}
        tabIndex={hasPanes ? undefined : 0}
        className={clsx(
          "relative flex min-h-0 flex-1 flex-col",
          hasPanes ? "wide:flex-row" : "gap-5 overflow-y-auto px-4 py-2",
          !isShown && "stacked:hidden",
        )}
      >
        <div
          ref={pane}
          tabIndex={hasPanes ? 0 : undefined}
          className={clsx(
            hasPanes ? "relative min-h-0 min-w-0 space-y-5 overflow-y-auto px-4 py-3" : "contents",
            selected || !code ? "flex-[11]" : "flex-[5] wide:flex-[11]",
          )}
        >
          {props.children}
          {props.facts}
          <div className="order-last space-y-5">{props.more}</div>
        </div>
        {code && (
          <div
            tabIndex={hasPanes ? 0 : undefined}
            className={clsx(
              "space-y-5",
              hasPanes &&
                "relative min-h-0 min-w-0 flex-[10] overflow-y-auto border-t border-line-strong px-4 py-2 wide:flex-[13] wide:border-t-0 wide:border-l wide:border-line wide:py-3",
            )}
          >
            {code}
          </div>
        )}
      </div>
    </section>
  );
}
