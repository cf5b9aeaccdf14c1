import clsx from "clsx";
import { ChevronDown } from "lucide-react";
import type { ReactNode } from "react";

interface SelectProps {
  label: string;
  options: readonly { value: string; label?: string }[];
  value: string;
  onChange: (value: string) => void;
  className?: string;
}

export function Select({ label, options, value, onChange, className }: SelectProps): ReactNode {
  return (
    <span className={clsx("relative inline-flex min-w-0", className)}>
      <select
        aria-label={label}
        value={value}
        onChange={(event) => onChange(event.target.value)}
        className="field-sizing-content h-7 w-full min-w-0 appearance-none truncate rounded-md border bg-raised pr-6 pl-2 text-sm hover:bg-hover"
      >
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label ?? option.value}
          </option>
        ))}
      </select>
      <ChevronDown size={13} className="pointer-events-none absolute top-2 right-1.5 text-muted" />
    </span>
  );
}
