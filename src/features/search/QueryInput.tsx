import clsx from "clsx";
import { Search } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import type { Release } from "../../data/release";

interface QueryInputProps extends ComponentProps<"input"> {
  release: Release;
}

export function QueryInput({ release, className, ...rest }: QueryInputProps): ReactNode {
  const label = `Search ${release.pkg.name} ${release.entry.version}`;
  return (
    <div className="relative flex min-w-0 flex-1 items-center">
      <Search size={16} className="pointer-events-none absolute left-3.5 text-muted" />
      <input
        aria-label={label}
        placeholder={label}
        spellCheck={false}
        autoComplete="off"
        autoCapitalize="off"
        // Below 16 px a phone zooms in on the field.
        className={clsx("w-full min-w-0 pr-3 pl-10 text-[16px]", className)}
        {...rest}
      />
    </div>
  );
}
