/** The state of long work that lies too deep in a command to be handed a callback. */
export interface Progress {
  /** The same throughout one piece of work. */
  task: string;
  detail: string;
}

/** Is called with `undefined` when the work has ended. */
type Listener = (progress: Progress | undefined) => void;

let listener: Listener | undefined;

export function onProgress(listen: Listener): void {
  listener = listen;
}

export function reportProgress(progress: Progress | undefined): void {
  listener?.(progress);
}
