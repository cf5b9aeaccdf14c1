import clsx from "clsx";
import { ChevronDown } from "lucide-react";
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

interface SelectProps {
  label: string;
  options: readonly { value: string; label?: string; group?: string }[];
  value: string;
  onChange: (value: string) => void;
  onFocus?: () => void;
  className?: string;
}

export function Select({
  label,
  options,
  value,
  onChange,
  onFocus,
  className,
}: SelectProps): ReactNode {
  const groups = [...new Set(options.map(({ group }) => group))];
  return (
    <span className={clsx("relative inline-flex min-w-0", className)}>
      <select
        aria-label={label}
        value={value}
        onChange={(event) => onChange(event.target.value)}
        onFocus={onFocus}
        className="field-sizing-content h-7 w-full min-w-0 appearance-none truncate rounded-md border bg-raised pr-6 pl-2 text-sm hover:bg-hover"
      >
        {groups.map((group) => {
          const list = options
            .filter((option) => option.group === group)
            .map((option) => (
              <option key={option.value} value={option.value}>
                {option.label ?? option.value}
              </option>
            ));
          return group === undefined ? (
            list
          ) : (
            <optgroup key={group} label={group}>
              {list}
            </optgroup>
          );
        })}
      </select>
      <ChevronDown size={13} className="pointer-events-none absolute top-2 right-1.5 text-muted" />
    </span>
  );
}
