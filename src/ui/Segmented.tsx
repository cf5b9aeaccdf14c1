import clsx from "clsx";
import type { ReactNode } from "react";

interface SegmentedProps<T> {
  label: string;
  options: readonly { value: T; label: string; short?: string }[];
  value: T;
  onChange: (value: T) => void;
}

/** One choice among a few. `short` stands in for a label on a phone. */
export function Segmented<T extends string>(props: SegmentedProps<T>): ReactNode {
  return (
    <div
      role="group"
      aria-label={props.label}
      className="inline-flex h-7 shrink-0 rounded-md bg-hover p-0.5"
    >
      {props.options.map(({ value, label, short }) => (
        <button
          key={value}
          type="button"
          aria-label={short && label}
          aria-pressed={value === props.value}
          onClick={() => props.onChange(value)}
          className={clsx(
            "rounded px-2 text-xs font-medium whitespace-nowrap",
            value === props.value
              ? "bg-page shadow-xs ring-1 ring-line"
              : "text-muted hover:text-ink",
          )}
        >
          <span className={clsx(short && "max-md:hidden")}>{label}</span>
          {short && <span className="md:hidden">{short}</span>}
        </button>
      ))}
    </div>
  );
}
