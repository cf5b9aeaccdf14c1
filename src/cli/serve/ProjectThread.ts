import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { outOfMemory } from "../../acquire/files/limits";
import { PACKAGE_ROOT } from "../../acquire/packageRoot";
import type { Targets } from "../../format/liveApi";
import { InputError } from "../../model/InputError";
import type { ProjectAnswer, ProjectCalls, ProjectQuestion, ServedProject } from "./projectWorker";

type Answer<Name extends ProjectQuestion["name"]> = Awaited<ReturnType<ProjectCalls[Name]>>;

/** Asks the thread that checks the served folder. It starts at the first question, and again after a crash. */
export class ProjectThread {
  private worker: Worker | undefined;
  private lastId = 0;
  private readonly waiting = new Map<number, (answer: ProjectAnswer) => void>();

  constructor(private readonly served: ServedProject) {}

  private start(): Worker {
    const worker = new Worker(join(PACKAGE_ROOT, "lib/cli/projectWorker.js"), {
      workerData: this.served,
    });
    worker.on("message", (answer: ProjectAnswer) => this.waiting.get(answer.id)?.(answer));
    worker.on("error", (error: NodeJS.ErrnoException) => {
      this.worker = undefined;
      const isFull = error.code === "ERR_WORKER_OUT_OF_MEMORY";
      for (const [id, settle] of this.waiting)
        settle(isFull ? { id, refusal: outOfMemory("The project").message } : { id, bug: error });
    });
    return worker;
  }

  async ask<Name extends ProjectQuestion["name"]>(
    name: Name,
    to: Targets = {},
  ): Promise<Answer<Name>> {
    const question: ProjectQuestion = { id: ++this.lastId, name, to };
    const answer = await new Promise<ProjectAnswer>((resolve) => {
      this.waiting.set(question.id, resolve);
      (this.worker ??= this.start()).postMessage(question);
    });
    this.waiting.delete(question.id);
    if ("value" in answer) return answer.value as Answer<Name>;
    throw "refusal" in answer ? new InputError(answer.refusal) : answer.bug;
  }
}
