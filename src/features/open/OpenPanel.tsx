import type { ReactNode } from "react";
import { FilePicker } from "../../ui/FilePicker";
import { Notice } from "../../ui/Notice";
import { openFiles, useOpenedFiles } from "./openedFiles";
import { OpenedSchemaCard } from "./OpenedSchemaCard";

/** `onLeave` is called when one of its links is followed. */
export function OpenPanel({ onLeave }: { onLeave?: () => void }): ReactNode {
  const files = useOpenedFiles();
  return (
    <>
      <FilePicker multiple accept=".json,.yaml,.yml" onFiles={openFiles}>
        <span className="block font-medium">Drop or choose a provider schema, in JSON or YAML</span>
        <span className="block text-muted">
          Browse it, search it and compare it with another version. It never leaves your browser,
          and is gone when you reload.
        </span>
      </FilePicker>
      <ul
        aria-label="Opened files"
        aria-live="polite"
        className="grid grid-cols-1 gap-2 not-empty:mt-3"
      >
        {files.map(({ key, name, schema, problem }) => (
          <li key={key}>
            {schema ? (
              <OpenedSchemaCard fileName={name} schema={schema} onLeave={onLeave} />
            ) : (
              <Notice tone={problem ? "danger" : "neutral"}>{problem ?? `Reading ${name}…`}</Notice>
            )}
          </li>
        ))}
      </ul>
    </>
  );
}
