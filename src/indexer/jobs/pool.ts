import { fork, type ChildProcess } from "node:child_process";
import type { Socket } from "node:net";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import pLimit from "p-limit";
import { MB, outOfMemory } from "../../acquire/files/limits";
import { PACKAGE_ROOT } from "../../acquire/packageRoot";
import { InputError } from "../../model/InputError";
import { groupBy } from "../../model/plainData";
import { LostBundle } from "../bundles";
import type { JobMessage, Jobs } from "./jobs";
import type { Outcome } from "./worker";

/** Each holds a whole version in memory, which is why there are never many. */
const WORKER_COUNT = Math.min(availableParallelism(), 4);

/** Idle workers end, so that a running server gives their memory back. */
const IDLE_MS = 2000;
const KEPT_OUTPUT = 20_000;

function heapFlags(): string[] {
  const isChosen = /max[-_]old[-_]space[-_]size/.test(
    `${process.env.NODE_OPTIONS} ${process.execArgv.join()}`,
  );
  // With room for short-lived objects V8 collects less often. From 2 GB up it lets garbage grow to
  // four times the live heap; below, to twice.
  return ["--max-semi-space-size=16", ...(isChosen ? [] : ["--max-old-space-size=2000"])];
}

class WorkerProcess {
  private readonly child: ChildProcess = fork(join(PACKAGE_ROOT, "lib/cli/worker.js"), {
    execArgv: heapFlags(),
    // A worker makes no request, and loading certificates would delay its start.
    env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined },
    serialization: "advanced",
    stdio: ["ignore", "ignore", "pipe", "ipc"],
  });
  private complaints = "";
  private idleTimer: NodeJS.Timeout | undefined;
  private readonly kill = (): void => void this.child.kill("SIGKILL");

  constructor() {
    this.child.stderr?.setEncoding("utf8").on("data", (text: string) => {
      if (this.complaints.length < KEPT_OUTPUT) this.complaints += text;
    });
    this.child.on("error", (error) => (this.complaints += error.message));
    this.setBusy(false);
  }

  get isAlive(): boolean {
    return this.child.connected;
  }

  /** Only a busy worker keeps this process running, and none outlives it. */
  private setBusy(isBusy: boolean): void {
    const { child } = this;
    const handles = [child, child.channel, child.stderr] as (
      Pick<Socket, "ref" | "unref"> | undefined
    )[];
    for (const handle of handles) handle?.[isBusy ? "ref" : "unref"]();
    process[isBusy ? "on" : "off"]("exit", this.kill);
    clearTimeout(this.idleTimer);
    if (!isBusy)
      this.idleTimer = setTimeout(() => child.connected && child.disconnect(), IDLE_MS).unref();
  }

  private causeOfEnd(label: string): Error {
    const { signalCode, exitCode } = this.child;
    // SIGKILL is how the system takes memory back.
    if (
      signalCode === "SIGKILL" ||
      /out of memory|allocation|bad_alloc|ENOMEM/i.test(this.complaints)
    ) {
      return outOfMemory(label);
    }
    if (signalCode)
      return new InputError(`${label} could not be read: its worker was ended by ${signalCode}.`);
    return new Error(`A worker ended with ${exitCode}.\n${this.complaints}`);
  }

  run(job: JobMessage, label: string): Promise<Outcome> {
    const { child } = this;
    this.setBusy(true);
    return new Promise<Outcome>((resolve, reject) => {
      child.once("message", resolve).once("close", () => reject(this.causeOfEnd(label)));
      // A failure to send is followed by `close`, which knows more.
      child.send(job, () => undefined);
    }).finally(() => {
      child.removeAllListeners("message").removeAllListeners("close");
      this.setBusy(false);
    });
  }
}

const inTurn = pLimit(WORKER_COUNT);

/** The last to finish is the first to be asked, since it may still hold what the next job needs. */
const idle: WorkerProcess[] = [];

function takeWorker(): WorkerProcess {
  const worker = idle.pop();
  if (!worker) return new WorkerProcess();
  return worker.isAlive ? worker : takeWorker();
}

/** Starts the workers ahead of work that is sure to come, so that they load meanwhile. */
export function startWorkers(): void {
  while (idle.length + inTurn.activeCount < WORKER_COUNT) idle.push(new WorkerProcess());
}

/** Work on less source than this is done before a worker would have started. */
export const SMALL_BYTES = 4 * MB;

export interface Work {
  /** Names it in a message: a source, or "The history of gcp". */
  label: string;
  /** The bytes of source that it concerns. */
  size: number;
}

/** Runs a job in a worker or, if it is small, in this process. */
export async function runJob<Kind extends keyof Jobs>(
  { label, size }: Work,
  kind: Kind,
  ...parameters: Parameters<Jobs[Kind]>
): Promise<Awaited<ReturnType<Jobs[Kind]>>> {
  if (size < SMALL_BYTES) {
    const { doJob } = await import("./jobs");
    return (await doJob({ kind, parameters })) as Awaited<ReturnType<Jobs[Kind]>>;
  }
  const outcome = await inTurn(async () => {
    const worker = takeWorker();
    return worker.run({ kind, parameters }, label).finally(() => idle.push(worker));
  });
  switch (outcome.kind) {
    case "done":
      return outcome.result as Awaited<ReturnType<Jobs[Kind]>>;
    case "refused":
      throw new InputError(outcome.message);
    case "lost bundle":
      throw new LostBundle();
    case "out of memory":
      throw outOfMemory(label);
    case "bug":
      throw outcome.error;
  }
}

export function sizeOf(items: readonly { size: number }[]): number {
  return items.reduce((sum, { size }) => sum + size, 0);
}

/**
 * Cuts a list into runs of about `bytes` each, for the workers to take in turn. A worker then holds
 * little at a time, and none waits long for the other. Small work stays whole.
 */
export function inRuns<Item extends { size: number }>(
  items: readonly Item[],
  bytes: number,
): Item[][] {
  if (sizeOf(items) < SMALL_BYTES) return [[...items]];
  let passed = 0;
  const runOf = ({ size }: Item): number => {
    const run = Math.floor(passed / bytes);
    passed += size;
    return run;
  };
  return [...groupBy(items, runOf).values()];
}

/**
 * Works through a list with a lane for each worker. Lanes start from its two ends, so that each
 * meets neighbours one after another, and can reuse for one what it did for the last.
 */
export async function inLanes<Item, Result>(
  items: readonly Item[],
  work: (item: Item, at: number) => Promise<Result>,
): Promise<Result[]> {
  const left = [...items.entries()];
  const results: Result[] = [];
  const runLane = async (lane: number): Promise<void> => {
    const take = (): [number, Item] | undefined => (lane % 2 === 0 ? left.pop() : left.shift());
    for (let next = take(); next; next = take()) results[next[0]] = await work(next[1], next[0]);
  };
  await Promise.all(Array.from({ length: WORKER_COUNT }, (_, lane) => runLane(lane)));
  return results;
}
