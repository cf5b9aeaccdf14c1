import { parentPort, workerData } from "node:worker_threads";
import type { ProjectCheck } from "../../format/checkReport";
import type { Targets } from "../../format/liveApi";
import { InputError } from "../../model/InputError";
import { getOrMake } from "../../model/plainData";
import { type Pin, registryNameOf, sourceAt } from "../../project/pins";
import { Service } from "../../service/Service";
import { withCode } from "../../service/codeExcerpts";
import { CurrentCheck } from "../../service/currentCheck";
import { loadGiven, planUpgrades } from "../../service/planUpgrades";
import type { ProjectUpgrade } from "./providerTargets";

// Reading code takes seconds and never yields, so it has a thread of its own, and pages are served meanwhile.

export interface ServedProject {
  dir: string;
  /** The SOURCEs of `serve --to`. */
  to: string[];
}

export type ProjectQuestion = { id: number; name: keyof ProjectCalls; to: Targets };

/** An error loses its class between threads, so it travels as a value. */
export type ProjectAnswer = { id: number } & (
  { value: unknown } | { refusal: string } | { bug: unknown }
);

const served = workerData as ServedProject;
const service = new Service();
const current = new CurrentCheck(served.dir, service);
const checksWithCode = new WeakMap<ProjectCheck, ProjectCheck>();

async function publishedPin(name: string): Promise<Pin | undefined> {
  const { programs } = await current.scanned();
  return programs.flatMap(({ pins }) => pins).find((pin) => pin.name === name && !pin.folder);
}

/** A page chooses among the releases of the project's own providers, and names no source. */
async function sourcesOf(versions: Targets): Promise<string[]> {
  const sources = Object.entries(versions).map(async ([name, version]) => {
    const pin = await publishedPin(name);
    if (pin) return sourceAt(pin, version);
    throw new InputError(`No project here takes ${name} from a registry.`);
  });
  return (await Promise.all(sources)).sort();
}

async function project(to: Targets): Promise<ProjectCheck> {
  const usual = await Promise.all(
    served.to.map(async (source) =>
      Object.hasOwn(to, (await service.version(source)).info.name) ? [] : source,
    ),
  );
  const check = await current.check({
    to: [...usual.flat(), ...(await sourcesOf(to))],
  });
  return getOrMake(checksWithCode, check, () => ({
    ...check,
    findings: withCode(current.repository(), check.findings),
  }));
}

/** The versions that a check would compare. No code is read, so this answers ahead of the check. */
async function upgrades(): Promise<ProjectUpgrade[]> {
  const repository = await current.scanned();
  const given = await loadGiven({ to: served.to }, service);
  const plans = await Promise.all(
    repository.programs.map((program) => planUpgrades(repository, [program], given, service)),
  );
  return Promise.all(
    plans
      .flatMap(({ planned }) => planned)
      .map(async ({ before: { info }, after }) => {
        const pin = await publishedPin(info.name);
        const registryName = pin && registryNameOf(pin);
        return { name: info.name, registryName, from: info.version, to: after.info.version };
      }),
  );
}

const CALLS = { project, upgrades };

export type ProjectCalls = typeof CALLS;

parentPort?.on("message", ({ id, name, to }: ProjectQuestion) => {
  const answer = (message: ProjectAnswer): void => parentPort?.postMessage(message);
  CALLS[name](to).then(
    (value) => answer({ id, value }),
    (error: unknown) =>
      answer(error instanceof InputError ? { id, refusal: error.message } : { id, bug: error }),
  );
});
