import clsx from "clsx";
import { FileUp } from "lucide-react";
import { useState, type DragEvent, type ReactNode } from "react";
import { Notice } from "../../ui/Notice";
import { openFiles, useOpenedFiles } from "./openedFiles";
import { OpenedSchemaCard } from "./OpenedSchemaCard";

function SchemaPicker(): ReactNode {
  const [isOver, setIsOver] = useState(false);
  const take = (event: DragEvent): void => {
    event.preventDefault();
    event.stopPropagation();
    setIsOver(event.type === "dragover");
    if (event.type === "drop") openFiles([...event.dataTransfer.files]);
  };
  return (
    <label
      onDragOver={take}
      onDragLeave={take}
      onDrop={take}
      className={clsx(
        "relative flex cursor-pointer items-center gap-3 rounded-xl border border-dashed p-4 outline-accent hover:bg-hover has-focus-visible:outline-2",
        isOver ? "border-accent bg-accent-soft" : "border-line-strong",
      )}
    >
      <FileUp size={20} className="shrink-0 text-muted" />
      <span>
        <span className="block font-medium">Drop or choose a provider schema, in JSON or YAML</span>
        <span className="block text-sm text-muted">
          Browse it, search it and compare it with another version. It never leaves your browser,
          and is gone when you reload.
        </span>
      </span>
      <input
        type="file"
        multiple
        accept=".json,.yaml,.yml"
        className="sr-only"
        onChange={({ target }) => {
          openFiles([...(target.files ?? [])]);
          // So that the same file can be chosen again after an edit.
          target.value = "";
        }}
      />
    </label>
  );
}

/** `onLeave` is called when one of its links is followed. */
export function OpenPanel({ onLeave }: { onLeave?: () => void }): ReactNode {
  const files = useOpenedFiles();
  return (
    <>
      <SchemaPicker />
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
