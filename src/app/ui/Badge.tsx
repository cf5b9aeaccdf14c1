import clsx from "clsx";
import type { ReactNode } from "react";

export type Tone =
  "neutral" | "strong" | "accent" | "danger" | "warning" | "success" | "info" | "special";

export const TONE_CLASSES: Record<Tone, string> = {
  neutral: "bg-hover text-muted",
  strong: "text-ink ring-1 ring-line-strong ring-inset",
  accent: "bg-accent-soft text-accent",
  danger: "bg-danger-soft text-danger",
  warning: "bg-warning-soft text-warning",
  success: "bg-success-soft text-success",
  info: "bg-info-soft text-info",
  special: "bg-special-soft text-special",
};

interface BadgeProps {
  tone?: Tone;
  title?: string;
  className?: string;
  children: ReactNode;
}

export function Badge({ tone = "neutral", title, className, children }: BadgeProps): ReactNode {
  return (
    <span
      title={title}
      className={clsx(
        "inline-block shrink-0 rounded px-1.5 font-sans text-2xs leading-4.5 font-medium whitespace-nowrap",
        TONE_CLASSES[tone],
        className,
      )}
    >
      {children}
    </span>
  );
}

export function Kbd({ children }: { children: ReactNode }): ReactNode {
  return (
    <kbd className="inline-block min-w-4.5 rounded border bg-panel px-1 text-center font-sans text-2xs text-muted">
      {children}
    </kbd>
  );
}
