import { useEffect, useState } from "react";
import { FILES_OFFERED } from "../../data/dropped/openedBefore";

/** The files last dropped anywhere on the page, and a way to forget them. */
export function useDroppedFiles(): [File[] | undefined, () => void] {
  const [files, setFiles] = useState<File[]>();
  useEffect(() => {
    const take = (event: DragEvent): void => {
      // A page that wants the file for itself has taken it by now.
      if (event.defaultPrevented || !event.dataTransfer?.types.includes("Files")) return;
      // Otherwise the browser would leave the page to show the file.
      event.preventDefault();
      if (event.type === "drop") setFiles([...event.dataTransfer.files]);
    };
    const controller = new AbortController();
    window.addEventListener("dragover", take, { signal: controller.signal });
    window.addEventListener("drop", take, { signal: controller.signal });
    const offered = (event: Event): void => setFiles((event as CustomEvent<File[]>).detail);
    window.addEventListener(FILES_OFFERED, offered, { signal: controller.signal });
    return () => controller.abort();
  }, []);
  return [files, () => setFiles(undefined)];
}
