import { isAbsolute } from "node:path";
import semver from "semver";
import { DownloadError } from "../acquire/registry/DownloadError";
import type { CheckedPackage } from "../format/checkReport";
import type { Version } from "../indexer/Version";
import { NAMING } from "../languages/naming";
import { InputError } from "../model/InputError";
import { codeSpan } from "../model/words/quote";
import type { Unread } from "../program/reading";
import type { Pin, Project } from "../project/findProject";
import { isWithin } from "../acquire/files/projectFiles";
import type { Service } from "./Service";

export interface PlannedUpgrade {
  importName: string;
  before: Version;
  after: Version;
  assumed?: CheckedPackage["assumed"];
}

interface Request {
  from?: string[];
  to?: string[];
  isFenced?: boolean;
  service: Service;
}

async function loadGiven(flag: string, sources: string[], service: Service): Promise<Version[]> {
  const given = await Promise.all(sources.map((source) => service.version(source)));
  const names = given.map((one) => one.info.name);
  const twice = names.find((name, at) => names.indexOf(name) !== at);
  if (twice !== undefined)
    throw new InputError(`${flag} is given twice for ${twice}. Give it once for each package.`);
  return given;
}

/** Chooses each provider's two versions. One that cannot be read costs only itself, unless it is the only one. */
export async function planUpgrades(
  { dir, pins, basePins, language }: Project,
  { from = [], to = [], isFenced, service }: Request,
): Promise<{ planned: PlannedUpgrade[]; unread: Unread[] }> {
  const [olds, targets] = await Promise.all([
    loadGiven("--from", from, service),
    loadGiven("--to", to, service),
  ]);
  const isOf = (pin: Pin, given: Version): boolean =>
    given.info.sdk.typescript.packageName === pin.npmName || given.info.name === pin.name;
  const latestSince = async (old: Version, npmName: string): Promise<Version> => {
    const latest = await service.version(`npm:${npmName}@latest`);
    return semver.gt(latest.info.version, old.info.version) ? latest : old;
  };

  async function planPin(pin: Pin): Promise<PlannedUpgrade> {
    const assumed: NonNullable<PlannedUpgrade["assumed"]>[] = [];
    async function load({ source, isExact, wanted, file }: Pin): Promise<Version> {
      if (isFenced && isAbsolute(source) && !isWithin(dir, source))
        throw new InputError("It lies outside the project.");
      const version = await service.version(source);
      if (!isExact) assumed.push({ version: version.info.version, range: wanted, file });
      return version;
    }
    const oldPin = basePins?.find(({ importName }) => importName === pin.importName) ?? pin;
    const before = olds.find((given) => isOf(pin, given)) ?? (await load(oldPin));
    const after =
      targets.find((given) => given.info.name === before.info.name) ??
      (basePins || isAbsolute(pin.source)
        ? await load(pin)
        : await latestSince(before, pin.npmName));
    return { importName: pin.importName, before, after, assumed: assumed[0] };
  }

  async function planUnpinned(before: Version): Promise<PlannedUpgrade> {
    const { name, sdk } = before.info;
    const after =
      targets.find((given) => given.info.name === name) ??
      (await latestSince(before, sdk.typescript.packageName));
    return { importName: NAMING[language].packageName({ name, sdk }), before, after };
  }

  const failures: [Pin, InputError][] = [];
  const plans = await Promise.all([
    ...pins.map((pin) =>
      planPin(pin).catch((error: unknown) => {
        // An outage must not pass a gate, and a package that was asked for must be checked.
        const isAsked = [...olds, ...targets].some((given) => isOf(pin, given));
        if (
          !(error instanceof InputError) ||
          isAsked ||
          (error instanceof DownloadError && error.isOutage)
        )
          throw error;
        failures.push([pin, error]);
        return [];
      }),
    ),
    ...olds.filter((given) => !pins.some((pin) => isOf(pin, given))).map(planUnpinned),
  ]);
  const planned = plans.flat();
  if (failures[0] && planned.length === 0) throw failures[0][1];
  const stray = targets.find((given) => !planned.some(({ after }) => after === given));
  if (stray) {
    const { name } = stray.info;
    throw new InputError(
      `--to names ${name}, on which the project does not depend. Give its old version with --from.`,
    );
  }
  const unread = failures.map(([{ file, importName }, { message }]) => ({
    file,
    line: 1,
    reason: `${codeSpan(importName)} was not checked: ${codeSpan(message)}`,
  }));
  return { planned, unread };
}
