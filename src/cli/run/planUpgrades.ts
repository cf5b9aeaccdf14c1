import { isAbsolute } from "node:path";
import semver from "semver";
import { DownloadError } from "../../acquire/registry/DownloadError";
import { Upgrade } from "../../check/Upgrade";
import type { CheckedPackage } from "../../format/checkReport";
import { loadComparison, loadRecord, loadWithoutDocs } from "../../indexer/loadPackage";
import { NAMING } from "../../languages/naming";
import { InputError } from "../../model/InputError";
import type { PackageInfo } from "../../model/package";
import { codeSpan } from "../../model/words/quote";
import type { Unread } from "../../program/reading";
import type { Pin, Project } from "../../project/findProject";
import { isWithin } from "../../project/projectFiles";
import { FEW_VERSIONS, FRESH_RECORDS, recent } from "./recent";

type Version = Awaited<ReturnType<typeof loadRecord>>;

/** Keeps what it has loaded, for a process that checks again and again. */
export interface VersionLoader {
  version: (source: string) => Promise<Version>;
  upgrade: (before: Version, after: Version) => Promise<Upgrade>;
}

/** Every source, a pin too, goes through `loadSource`. */
export function versionLoader(
  loadSource: (source: string) => Promise<Version> = loadRecord,
): VersionLoader {
  const versions = recent<Version>(FRESH_RECORDS);
  const upgrades = recent<Upgrade>(FEW_VERSIONS);
  const idOf = ({ result }: Version): string => result.entry.manifest;
  async function load(before: Version, after: Version): Promise<Upgrade> {
    const old = await loadWithoutDocs(before, { isLazy: true });
    if (idOf(before) === idOf(after)) return new Upgrade(old, old, { changes: [] });
    return new Upgrade(
      old,
      await loadWithoutDocs(after, { isLazy: true }),
      await loadComparison(before, after),
    );
  }
  return {
    version: (source) => versions(source, () => loadSource(source)),
    upgrade: (before, after) =>
      upgrades(`${idOf(before)} ${idOf(after)}`, () => load(before, after)),
  };
}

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
  versions: VersionLoader;
}

const infoOf = ({ result }: Version): PackageInfo => result.info;

async function loadGiven(
  flag: string,
  sources: string[],
  { version }: VersionLoader,
): Promise<Version[]> {
  const given = await Promise.all(sources.map(version));
  const names = given.map((one) => infoOf(one).name);
  const twice = names.find((name, at) => names.indexOf(name) !== at);
  if (twice !== undefined)
    throw new InputError(`${flag} is given twice for ${twice}. Give it once for each package.`);
  return given;
}

/** Chooses each provider's two versions. One that cannot be read costs only itself, unless it is the only one. */
export async function planUpgrades(
  { dir, pins, basePins, language }: Project,
  { from = [], to = [], isFenced, versions }: Request,
): Promise<{ planned: PlannedUpgrade[]; unread: Unread[] }> {
  const [olds, targets] = await Promise.all([
    loadGiven("--from", from, versions),
    loadGiven("--to", to, versions),
  ]);
  const isOf = (pin: Pin, given: Version): boolean =>
    infoOf(given).sdk.typescript.packageName === pin.npmName || infoOf(given).name === pin.name;
  const latestSince = async (old: Version, npmName: string): Promise<Version> => {
    const latest = await versions.version(`npm:${npmName}@latest`);
    return semver.gt(infoOf(latest).version, infoOf(old).version) ? latest : old;
  };

  async function planPin(pin: Pin): Promise<PlannedUpgrade> {
    const assumed: NonNullable<PlannedUpgrade["assumed"]>[] = [];
    async function load({ source, isExact, wanted, file }: Pin): Promise<Version> {
      if (isFenced && isAbsolute(source) && !isWithin(dir, source))
        throw new InputError("It lies outside the project.");
      const version = await versions.version(source);
      if (!isExact) assumed.push({ version: infoOf(version).version, range: wanted, file });
      return version;
    }
    const oldPin = basePins?.find(({ importName }) => importName === pin.importName) ?? pin;
    const before = olds.find((given) => isOf(pin, given)) ?? (await load(oldPin));
    const after =
      targets.find((given) => infoOf(given).name === infoOf(before).name) ??
      (basePins || isAbsolute(pin.source)
        ? await load(pin)
        : await latestSince(before, pin.npmName));
    return { importName: pin.importName, before, after, assumed: assumed[0] };
  }

  async function planUnpinned(before: Version): Promise<PlannedUpgrade> {
    const { name, sdk } = infoOf(before);
    const after =
      targets.find((given) => infoOf(given).name === name) ??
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
    const { name } = infoOf(stray);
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
