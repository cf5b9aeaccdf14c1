import clsx from "clsx";
import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";

interface IconButtonProps {
  Icon: LucideIcon;
  label: string;
  /** The key that does the same, named in the tooltip. */
  hotkey?: string;
  className?: string;
  onClick: () => void;
}

export function IconButton({
  Icon,
  label,
  hotkey,
  className,
  onClick,
}: IconButtonProps): ReactNode {
  return (
    <button
      type="button"
      aria-label={label}
      title={hotkey ? `${label} (${hotkey})` : label}
      onClick={onClick}
      className={clsx("control w-7 px-0", className)}
    >
      <Icon size={15} />
    </button>
  );
}
