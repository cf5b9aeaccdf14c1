import { parentPort, workerData } from "node:worker_threads";
import semver from "semver";
import { publishedVersions } from "../../acquire/registry/publishedVersions";
import type { ProjectCheck } from "../../format/checkReport";
import type { ChosenVersions, ProviderTargets } from "../../format/liveApi";
import { InputError } from "../../model/InputError";
import { getOrMake, groupBy } from "../../model/plainData";
import { type Pin, registryNameOf, sourceAt } from "../../project/pins";
import { Service } from "../../service/Service";
import { withCode } from "../../service/codeExcerpts";
import { CurrentCheck } from "../../service/currentCheck";

// Reading code takes seconds and never yields, so it has a thread of its own, and pages are served meanwhile.

export interface ServedProject {
  dir: string;
  /** The SOURCEs of `serve --to`. */
  to: string[];
}

export type ProjectQuestion = { id: number; name: keyof typeof CALLS; chosen: ChosenVersions };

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
async function sourcesOf(versions: Record<string, string>): Promise<string[]> {
  const sources = Object.entries(versions).map(async ([name, version]) => {
    const pin = await publishedPin(name);
    if (pin) return sourceAt(pin, version);
    throw new InputError(`No project here takes ${name} from a registry.`);
  });
  return (await Promise.all(sources)).sort();
}

async function project({ from = {}, to = {} }: ChosenVersions): Promise<ProjectCheck> {
  const usual = await Promise.all(
    served.to.map(async (source) =>
      Object.hasOwn(to, (await service.version(source)).info.name) ? [] : source,
    ),
  );
  const check = await current.check({
    from: await sourcesOf(from),
    to: [...usual.flat(), ...(await sourcesOf(to))],
  });
  return getOrMake(checksWithCode, check, () => ({
    ...check,
    findings: withCode(current.repository(), check.findings),
  }));
}

async function targets(): Promise<ProviderTargets[]> {
  const byName = groupBy((await project({})).packages, ({ package: name }) => name);
  const each = [...byName].map(async ([name, own]): Promise<ProviderTargets> => {
    const pins = semver.sort([...new Set(own.map(({ from }) => from))]);
    const [oldest = own[0].from] = pins;
    const pin = await publishedPin(name);
    const releases = pin ? await publishedVersions(registryNameOf(pin)) : [];
    const later = releases.filter((version) => semver.gt(version, oldest));
    return {
      package: name,
      pins,
      target: semver.sort(own.map(({ to }) => to))[0] ?? own[0].to,
      versions: [oldest, ...later].reverse(),
      steps: [...groupBy(later, (version) => semver.major(version)).values()].flatMap((major) =>
        major.slice(-1),
      ),
    };
  });
  return Promise.all(each);
}

const CALLS = { project, targets };

parentPort?.on("message", ({ id, name, chosen }: ProjectQuestion) => {
  const answer = (message: ProjectAnswer): void => parentPort?.postMessage(message);
  CALLS[name](chosen).then(
    (value) => answer({ id, value }),
    (error: unknown) =>
      answer(error instanceof InputError ? { id, refusal: error.message } : { id, bug: error }),
  );
});
