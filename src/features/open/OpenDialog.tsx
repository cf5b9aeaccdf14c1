import { useEffect, type ReactNode } from "react";
import { Dialog } from "../../ui/Dialog";
import { Section } from "../../ui/Section";
import { openFiles } from "./openedFiles";
import { OpenPanel } from "./OpenPanel";

/** Effects may run twice, and a drop is opened once. */
const started = new WeakSet<File[]>();

export function OpenDialog({ files, onClose }: { files: File[]; onClose: () => void }): ReactNode {
  useEffect(() => {
    if (!started.has(files)) openFiles(files);
    started.add(files);
  }, [files]);
  const close = (
    <button type="button" className="control" onClick={onClose}>
      Close
    </button>
  );
  return (
    <Dialog label="Open your own schema" onClose={onClose}>
      <Section title="Open your own schema" aside={close} className="overflow-y-auto p-4">
        <OpenPanel onLeave={onClose} />
      </Section>
    </Dialog>
  );
}
