import { wrap, type Remote } from "comlink";

/** Runs calls in a worker, which starts with the first of them. */
export interface WorkerClient<Api> {
  call: <Result>(work: (api: Remote<Api>) => Promise<Result>) => Promise<Result>;
  /** Gives its memory back. The next call starts another. */
  stop: () => void;
}

/** `start` must spell out `new Worker(new URL(…))`, which is how the bundler finds the code. */
export function workerClient<Api>(title: string, start: () => Worker): WorkerClient<Api> {
  let running: { worker: Worker; api: Remote<Api>; failure: Promise<never> } | undefined;

  function stop(): void {
    running?.worker.terminate();
    running = undefined;
  }

  function launch(): NonNullable<typeof running> {
    const worker = start();
    // A worker that fails to load never answers, so its calls must be ended from outside.
    const failure = new Promise<never>((_resolve, reject) => {
      worker.addEventListener("error", () => {
        stop();
        reject(
          new Error(
            `${title} stopped. If the site was rebuilt since this tab was opened, reload it.`,
          ),
        );
      });
    });
    return { worker, api: wrap<Api>(worker), failure };
  }

  return {
    stop,
    call(work) {
      const { api, failure } = (running ??= launch());
      return Promise.race([work(api), failure]);
    },
  };
}
