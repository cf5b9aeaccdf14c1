import clsx from "clsx";
import { FileUp } from "lucide-react";
import { useState, type ComponentProps, type DragEvent, type ReactNode } from "react";

interface FilePickerProps extends Pick<ComponentProps<"input">, "accept" | "multiple"> {
  onFiles: (files: File[]) => void;
  children: ReactNode;
}

/** A place to drop files, or to choose them. A drop here does not reach the rest of the page. */
export function FilePicker({ onFiles, children, ...input }: FilePickerProps): ReactNode {
  const [isOver, setIsOver] = useState(false);
  const take = (event: DragEvent): void => {
    event.preventDefault();
    event.stopPropagation();
    setIsOver(event.type === "dragover");
    if (event.type === "drop") onFiles([...event.dataTransfer.files]);
  };
  return (
    <label
      onDragOver={take}
      onDragLeave={take}
      onDrop={take}
      className={clsx(
        "relative flex cursor-pointer items-center gap-3 rounded-xl border border-dashed p-3 text-sm outline-accent hover:bg-hover has-focus-visible:outline-2",
        isOver ? "border-accent bg-accent-soft" : "border-line-strong",
      )}
    >
      <FileUp size={18} className="shrink-0 text-muted" />
      <span>{children}</span>
      <input
        type="file"
        className="sr-only"
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          // So that the same file can be chosen again after an edit.
          target.value = "";
        }}
        {...input}
      />
    </label>
  );
}
