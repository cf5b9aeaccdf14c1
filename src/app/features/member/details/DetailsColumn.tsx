import clsx from "clsx";
import { ChevronUp } from "lucide-react";
import { useLayoutEffect, useRef, useState, type ReactNode } from "react";
import type { FieldNode } from "../../../../model/fieldTree";
import { useRestoredScroll } from "../../../ui/returning";

interface DetailsColumnProps {
  selected: FieldNode | undefined;
  /** Names the column where it folds away. */
  label: string;
  children: ReactNode;
}

/** Beside the tree where there is room. Beneath it, it folds away until a field is selected. */
export function DetailsColumn({ selected, label, children }: DetailsColumnProps): ReactNode {
  const [isUnfolded, setIsUnfolded] = useState(false);
  const isShown = selected !== undefined || isUnfolded;
  const scroller = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void scroller.current?.scrollTo(0, 0), [selected?.side, selected?.path]);
  const restoreScroll = useRestoredScroll("details");
  useLayoutEffect(() => restoreScroll(scroller.current), [restoreScroll]);
  return (
    <section
      aria-label="Details"
      className={clsx(
        "flex shrink-0 flex-col stacked:border-t stacked:border-line-strong split:w-[clamp(min(22rem,42vw),32vw,38rem)] split:border-l",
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
          {label}
          <ChevronUp size={15} className={clsx(isUnfolded && "rotate-180")} />
        </button>
      )}
      <div
        ref={scroller}
        tabIndex={0}
        className={clsx(
          "relative min-h-0 flex-1 space-y-6 overflow-y-auto p-4 short:py-2",
          !isShown && "stacked:hidden",
        )}
      >
        {children}
      </div>
    </section>
  );
}
