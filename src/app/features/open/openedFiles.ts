import { useSyncExternalStore } from "react";
import { openLocalSchema, type OpenedSchema } from "../../data/localSchema";

/** With neither a schema nor a problem, it is still being read. */
interface OpenedFile {
  key: number;
  name: string;
  schema?: OpenedSchema;
  problem?: string;
}

let files: readonly OpenedFile[] = [];
let nextKey = 0;
const listeners = new Set<() => void>();

function setFiles(next: readonly OpenedFile[]): void {
  files = next;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function problemWith(file: File, error: unknown): string {
  const { name, message } = error as Error;
  // Only an error's name and message survive the way from the worker.
  return name === "InputError" ? message : `${file.name} could not be read. ${message}`;
}

export function openFiles(chosen: readonly File[]): void {
  // A new attempt takes the place of the failed ones.
  setFiles(files.filter(({ problem }) => problem === undefined));
  for (const file of chosen) {
    const key = nextKey++;
    const settle = (outcome: Partial<OpenedFile>): void =>
      setFiles(files.map((each) => (each.key === key ? { ...each, ...outcome } : each)));
    setFiles([{ key, name: file.name }, ...files]);
    openLocalSchema(file).then(
      (schema) => settle({ schema }),
      (error: unknown) => settle({ problem: problemWith(file, error) }),
    );
  }
}

/** The files opened in this tab, the latest first. */
export function useOpenedFiles(): readonly OpenedFile[] {
  return useSyncExternalStore(subscribe, () => files);
}
