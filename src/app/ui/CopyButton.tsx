import clsx from "clsx";
import { Check, Copy, TriangleAlert } from "lucide-react";
import { useEffect, useState, type ReactNode } from "react";

interface CopyButtonProps {
  /** A function, for a text that takes work to make. */
  text: string | (() => Promise<string>);
  /** The accessible name, such as "Copy link". */
  label: string;
  className?: string;
  children?: ReactNode;
}

const STATES = {
  idle: { Icon: Copy, news: "" },
  copied: { Icon: Check, news: "Copied" },
  failed: { Icon: TriangleAlert, news: "The browser allows copying only on https or localhost" },
};

async function copy(text: CopyButtonProps["text"]): Promise<void> {
  if (typeof text === "string") return navigator.clipboard.writeText(text);
  // Safari allows writing only during the click, so it is handed the promise.
  const blob = text().then((made) => new Blob([made], { type: "text/plain" }));
  return navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
}

export function CopyButton({ text, label, className, children }: CopyButtonProps): ReactNode {
  const [state, setState] = useState<keyof typeof STATES>("idle");
  useEffect(() => {
    if (state === "idle") return;
    const timer = setTimeout(() => setState("idle"), 1500);
    return () => clearTimeout(timer);
  }, [state]);
  const { Icon, news } = STATES[state];
  const onClick = async (): Promise<void> => {
    try {
      await copy(text);
      setState("copied");
    } catch {
      setState("failed");
    }
  };
  return (
    <button
      type="button"
      aria-label={label}
      title={news || label}
      onClick={() => void onClick()}
      className={clsx("control relative", className)}
    >
      <Icon size={13} className={state === "copied" ? "text-success" : "text-muted"} />
      {children}
      <span aria-live="polite" className="sr-only">
        {news}
      </span>
    </button>
  );
}
