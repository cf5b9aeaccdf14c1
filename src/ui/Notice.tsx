import clsx from "clsx";
import type { ReactNode } from "react";
import { TONE_CLASSES, type Tone } from "./Badge";

interface NoticeProps {
  tone?: Tone;
  className?: string;
  children: ReactNode;
}

/** A line of news inside a page. */
export function Notice({ tone = "neutral", className, children }: NoticeProps): ReactNode {
  return (
    <div
      role="status"
      className={clsx(
        "rounded-md px-3 py-1.5 text-sm wrap-anywhere",
        TONE_CLASSES[tone],
        className,
      )}
    >
      {children}
    </div>
  );
}
