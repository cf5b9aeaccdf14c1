import clsx from "clsx";
import { PanelLeft } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Dialog } from "../../ui/Dialog";
import { useMediaQuery } from "../../ui/hooks";
import { ModuleList, type ModuleListProps } from "./ModuleList";

/** A column on a wide screen, and a drawer on a narrow one. */
export function Sidebar(props: ModuleListProps): ReactNode {
  const isWide = useMediaQuery("(min-width: 64rem)");
  const [isOpen, setIsOpen] = useState(false);
  const close = (): void => setIsOpen(false);
  if (isWide) {
    return (
      <nav aria-label="Modules" className="flex w-60 shrink-0 flex-col border-r bg-panel 2xl:w-72">
        <ModuleList {...props} />
      </nav>
    );
  }
  return (
    // A member's page needs every line for its tree, so there the button sits in the heading's corner.
    <nav
      aria-label="Modules"
      className={props.id ? "absolute top-1.5 right-3 z-10" : "shrink-0 border-b bg-panel"}
    >
      <button
        type="button"
        title="Modules and members"
        onClick={() => setIsOpen(true)}
        className={
          props.id
            ? "control w-7 px-0"
            : "flex h-8 w-full items-center gap-2 px-4 text-sm text-muted short:h-6"
        }
      >
        <PanelLeft size={14} />
        <span className={clsx(props.id && "sr-only")}>Modules and members</span>
      </button>
      {isOpen && (
        <Dialog
          label="Modules and members"
          onClose={close}
          className="h-dvh max-h-none w-[min(20rem,85vw)]"
        >
          <ModuleList {...props} onFollow={close} />
        </Dialog>
      )}
    </nav>
  );
}
