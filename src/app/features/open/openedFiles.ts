import type { Stack } from "../../../model/changes/stack";
import { readStack } from "../../../project/stacks/readStack";
import { readDroppedText } from "../../data/dropped/droppedFiles";
import {
  closeLocalSchemas,
  openLocalSchema,
  type OpenedSchema,
} from "../../data/dropped/localSchema";
import { createStore } from "../../ui/createStore";

/** With neither a schema nor a problem, it is still being read. */
export interface OpenedFile {
  key: number;
  file: File;
  /** Where the schema has no version, `label` names it and `recency` orders it. */
  label: string;
  recency: number;
  schema?: OpenedSchema;
  problem?: string;
  /** Present where the problem is that it is a stack export. */
  stack?: Stack;
}

const store = createStore<readonly OpenedFile[]>([]);
let nextKey = 0;
let queue: Promise<void> = Promise.resolve();

function change(key: number, changes: Partial<OpenedFile>): void {
  store.set(store.get().map((each) => (each.key === key ? { ...each, ...changes } : each)));
}

function problemWith(file: File, error: unknown): string {
  const { name, message } = error as Error;
  // Only an error's name and message survive the way from the worker.
  return name === "InputError" ? message : `${file.name} could not be read. ${message}`;
}

async function exportIn(file: File): Promise<Stack | undefined> {
  const stack = await readDroppedText(file)
    .then((text) => readStack(text, file.name))
    .catch(() => undefined);
  return stack?.isExport ? stack : undefined;
}

async function read(key: number): Promise<void> {
  const opened = store.get().find((each) => each.key === key);
  if (!opened) return;
  const { file, label, recency } = opened;
  const newer = store
    .get()
    .flatMap((other) =>
      other.schema && other.recency > recency ? other.schema.entry.version : [],
    );
  try {
    change(key, { schema: await openLocalSchema({ file, label, newer }) });
  } catch (error) {
    change(key, { problem: problemWith(file, error), stack: await exportIn(file) });
  }
}

/** More than any two files' times can differ. */
const ERA_MS = 1e14;

/** When it was last saved, unless its name says that it is the old or the new one. */
function recencyOf({ name, lastModified }: File): number {
  const words = name.split(/[^A-Za-z]+|(?<=[a-z])(?=[A-Z])/).map((word) => word.toLowerCase());
  if (words.some((word) => /^(old(er)?|before|base|prev(ious)?)$/.test(word)))
    return lastModified - ERA_MS;
  return words.some((word) => /^(new(er)?|after|head|next)$/.test(word))
    ? lastModified + ERA_MS
    : lastModified;
}

export function openFiles(chosen: readonly File[]): void {
  // A new attempt takes the place of the failed ones.
  store.set(store.get().filter(({ problem }) => problem === undefined));
  for (const file of chosen) {
    const key = nextKey++;
    const label = file.name.replace(/(^schema)?\.(json|ya?ml)(\.gz)?$/i, "");
    // Of two that were saved at once, the one opened later is the newer.
    store.set([{ key, file, label, recency: recencyOf(file) + key / 16 }, ...store.get()]);
    queue = queue.then(() => read(key));
  }
}

/** Makes an edit, and reads again the files of the package that it concerns. */
function revise({ schema }: OpenedFile, edit: () => void): void {
  const name = schema?.pkg.name ?? "";
  queue = queue.then(async () => {
    edit();
    const keys = store
      .get()
      .filter((each) => each.schema?.pkg.name === name)
      .map(({ key }) => key);
    for (const key of keys) change(key, { schema: undefined });
    await closeLocalSchemas(name);
    for (const key of keys.reverse()) await read(key);
  });
}

export function removeFile(opened: OpenedFile): void {
  revise(opened, () => store.set(store.get().filter(({ key }) => key !== opened.key)));
}

export function labelFile(opened: OpenedFile, label: string): void {
  revise(opened, () => change(opened.key, { label }));
}

export function swapFiles(one: OpenedFile, other: OpenedFile): void {
  revise(one, () => {
    change(one.key, { recency: other.recency });
    change(other.key, { recency: one.recency });
  });
}

/** The files opened in this tab, the latest first. */
export const useOpenedFiles = store.use;
