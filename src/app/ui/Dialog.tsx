import clsx from "clsx";
import { useEffect, useRef, type ReactNode, type SyntheticEvent } from "react";

interface DialogProps {
  label: string;
  onClose: () => void;
  /** Replaces the default place and size. */
  className?: string;
  children: ReactNode;
}

const CENTRED = "mx-auto mt-[10vh] max-h-[80vh] w-[min(42rem,calc(100vw-1.5rem))] rounded-xl";

/** Modal for as long as it is mounted. The browser traps focus and handles Escape. */
export function Dialog({ label, onClose, className = CENTRED, children }: DialogProps): ReactNode {
  const ref = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    const opener = document.activeElement;
    ref.current?.showModal();
    return () => {
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);
  const closeIfOwn = (event: SyntheticEvent): void => {
    if (event.target === ref.current) onClose();
  };
  return (
    <dialog
      ref={ref}
      aria-label={label}
      // Escape sends `cancel` at once, while `close` may come after the user's next key.
      onCancel={closeIfOwn}
      onClose={onClose}
      onClick={closeIfOwn}
      className={clsx(
        "max-w-none flex-col border bg-raised text-ink shadow-2xl backdrop:bg-scrim open:flex",
        className,
      )}
    >
      {children}
    </dialog>
  );
}
