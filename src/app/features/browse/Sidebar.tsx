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
    <nav aria-label="Modules" className="shrink-0 border-b bg-panel">
      <button
        type="button"
        onClick={() => setIsOpen(true)}
        className="flex h-8 short:h-6 w-full items-center gap-2 px-4 text-sm text-muted"
      >
        <PanelLeft size={14} /> Modules and members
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
