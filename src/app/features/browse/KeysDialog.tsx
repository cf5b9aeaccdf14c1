import { X } from "lucide-react";
import type { ReactNode } from "react";
import { Kbd } from "../../ui/Badge";
import { Dialog } from "../../ui/Dialog";
import { IconButton } from "../../ui/IconButton";
import { Section } from "../../ui/layout";

const KEYS: Record<string, [keys: string[], action: string][]> = {
  Anywhere: [
    [["/", "Ctrl K"], "Search"],
    [["Shift Enter"], "In search: all results"],
    [["m"], "Filter modules and members"],
    [["l"], "Switch language"],
    [["?"], "Show these keys"],
  ],
  "On a resource, function or type": [
    [["t"], "Go to the tree"],
    [["f"], "Filter fields"],
    [["Enter"], "In a filter: the best match"],
    [["e"], "Expand all"],
    [["c"], "Collapse all"],
  ],
  "In the tree": [
    [["↑", "↓"], "Previous or next field"],
    [["←", "→"], "Collapse or expand"],
    [["Home", "End"], "First or last field"],
    [["Space"], "Tick the field for the snippet"],
    [["Esc"], "Clear the selection"],
  ],
  "In a comparison": [[["n", "p"], "Next or previous change"]],
};

export function KeysDialog({ onClose }: { onClose: () => void }): ReactNode {
  return (
    <Dialog label="Keyboard shortcuts" onClose={onClose}>
      <div className="flex items-center justify-between border-b py-2 pr-2 pl-5">
        <h1 className="font-semibold">Keyboard shortcuts</h1>
        <IconButton Icon={X} label="Close" className="control-quiet" onClick={onClose} />
      </div>
      <div className="grid gap-x-10 gap-y-5 overflow-y-auto p-5 sm:grid-cols-2">
        {Object.entries(KEYS).map(([title, rows]) => (
          <Section key={title} title={title}>
            <dl className="space-y-1.5 text-sm">
              {rows.map(([keys, action]) => (
                <div key={action} className="flex items-center justify-between gap-3">
                  <dt>{action}</dt>
                  <dd className="flex gap-1">
                    {keys.map((key) => (
                      <Kbd key={key}>{key}</Kbd>
                    ))}
                  </dd>
                </div>
              ))}
            </dl>
          </Section>
        ))}
      </div>
    </Dialog>
  );
}
