import { useEffect, useRef, type ReactNode } from "react";
import { Dialog } from "../../ui/Dialog";
import { FilePicker } from "../../ui/FilePicker";
import { Section } from "../../ui/layout";
import { Notice } from "../../ui/messages";
import { openFiles, useOpenedFiles } from "./openedFiles";
import { OpenedSchemaCard } from "./OpenedSchemaCard";
import { StackPointer } from "./StackPointer";

/** `onLeave` is called when one of its links is followed. */
export function OpenPanel({ onLeave }: { onLeave?: () => void }): ReactNode {
  const files = useOpenedFiles();
  const list = useRef<HTMLUListElement>(null);
  const seen = useRef(files);
  useEffect(() => {
    // The picker may stand at the very bottom of the window, with its answer out of sight.
    if (seen.current !== files) list.current?.scrollIntoView({ block: "nearest" });
  }, [files]);
  return (
    <>
      <FilePicker multiple accept=".json,.yaml,.yml,.gz" onFiles={openFiles}>
        <span className="block font-medium">Drop or choose a provider schema, in JSON or YAML</span>
        <span className="block text-muted">
          Browse it, search it and compare it with another version. It never leaves your browser,
          and is gone when you reload.
        </span>
      </FilePicker>
      <ul
        ref={list}
        aria-label="Opened files"
        aria-live="polite"
        className="grid scroll-mb-4 grid-cols-1 gap-2 not-empty:mt-3"
      >
        {files.map((opened) => (
          <li key={opened.key}>
            {opened.schema ? (
              <OpenedSchemaCard opened={opened} schema={opened.schema} onLeave={onLeave} />
            ) : opened.stack ? (
              <StackPointer file={opened.file} stack={opened.stack} onLeave={onLeave} />
            ) : (
              <Notice tone={opened.problem ? "danger" : "neutral"}>
                {opened.problem ?? `Reading ${opened.file.name}…`}
              </Notice>
            )}
          </li>
        ))}
      </ul>
    </>
  );
}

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
