import clsx from "clsx";
import { ListFilter } from "lucide-react";
import { useState, type ComponentProps, type ReactNode } from "react";

interface FilterInputProps extends Pick<
  ComponentProps<"input">,
  "ref" | "onKeyDown" | "placeholder"
> {
  label: string;
  value: string;
  onChange: (value: string) => void;
  className?: string;
}

export function FilterInput({
  label,
  value,
  onChange,
  className,
  ...rest
}: FilterInputProps): ReactNode {
  // A value that lives in the URL comes back late, which would move the caret while typing.
  const [typed, setTyped] = useState<string>();
  return (
    <span className={clsx("relative flex min-w-0", className)}>
      <ListFilter size={13} className="pointer-events-none absolute top-2 left-2 text-muted" />
      <input
        placeholder={label}
        {...rest}
        type="search"
        aria-label={label}
        spellCheck={false}
        autoComplete="off"
        autoCapitalize="off"
        value={typed ?? value}
        onChange={(event) => {
          setTyped(event.target.value);
          onChange(event.target.value);
        }}
        onBlur={() => setTyped(undefined)}
        className="h-7 w-full min-w-0 rounded-md border bg-page pr-1 pl-7 text-sm"
      />
    </span>
  );
}
