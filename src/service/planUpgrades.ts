import semver from "semver";
import { isWithin } from "../acquire/files/projectFiles";
import { sourceNameOf } from "../acquire/packageNames";
import type { CheckedPackage } from "../format/checkReport";
import type { Version } from "../indexer/Version";
import { NAMING } from "../languages/naming";
import { allOf } from "../languages/python/pins/npmRange";
import { InputError } from "../model/InputError";
import { codeSpan } from "../model/words/quote";
import { comparablePins, floorOf, type Pin, sourceAt } from "../project/pins";
import type { Program, ScannedRepository } from "../project/scanRepository";
import type { Service } from "./Service";

export interface PlannedUpgrade {
  importName: string;
  before: Version;
  after: Version;
  assumed?: CheckedPackage["assumed"];
  /** The old pin, where that version has no schema to compare. `before` is then the target too. */
  handWritten?: Pin;
}

export interface Plan {
  planned: PlannedUpgrade[];
  /** The providers that cannot be had. */
  failures: { pin: Pin; message: string }[];
  /** The import names of packages that are named like providers, and are none. */
  libraries: string[];
  notes: string[];
}

/** The versions that `--from` and `--to` name. */
export interface Given {
  olds: Version[];
  targets: Version[];
}

/** An error loses its class on its way from a worker, so a reader's refusal is known by its words. */
const NO_PROVIDER = / is no Pulumi provider/;

const NO_VERSION = / has no version /;

const isOf = (pin: Pin, { info }: Version): boolean =>
  info.sdk.typescript.packageName === pin.npmName || info.name === pin.name;

async function loadEach(
  flag: string,
  sources: readonly string[],
  service: Service,
): Promise<Version[]> {
  const given = await Promise.all(sources.map((source) => service.version(source)));
  const names = given.map((one) => one.info.name);
  const twice = names.find((name, at) => names.indexOf(name) !== at);
  if (twice !== undefined)
    throw new InputError(`${flag} is given twice for ${twice}. Give it once for each package.`);
  return given;
}

export async function loadGiven(
  { from = [], to = [] }: { from?: string[]; to?: string[] },
  service: Service,
): Promise<Given> {
  const [olds, targets] = await Promise.all([
    loadEach("--from", from, service),
    loadEach("--to", to, service),
  ]);
  return { olds, targets };
}

/** Chooses the two versions of each provider, for projects that have the same pins. */
class Planner {
  readonly plan: Plan = { planned: [], failures: [], libraries: [], notes: [] };

  constructor(
    private readonly repository: ScannedRepository,
    private readonly given: Given,
    private readonly service: Service,
  ) {}

  private load({ source, folder, problem }: Pin): Promise<Version> {
    const { fence } = this.repository.tree;
    if (problem) throw new InputError(`${problem} Give one with --from.`);
    if (fence && folder && !isWithin(fence, folder))
      throw new InputError("It lies outside the folder that may be read.");
    return this.service.version(source);
  }

  async latestSince(old: Version, pin: Pick<Pin, "npmName">): Promise<Version> {
    const latest = await this.service.version(sourceAt(pin, "latest"));
    return semver.gt(latest.info.version, old.info.version) ? latest : old;
  }

  /** The newest version that a pin's range allows before another, if it allows any. */
  private async newestBefore(pin: Pin, limit: string): Promise<Version | undefined> {
    const floor = floorOf(pin);
    if (floor === undefined || semver.gte(floor, limit)) return undefined;
    try {
      return await this.service.version(sourceAt(pin, allOf([pin.wanted, `<${limit}`])));
    } catch (error) {
      if (error instanceof InputError && NO_VERSION.test(error.message)) return undefined;
      throw error;
    }
  }

  /**
   * Whether `--to` names a target for another project that is behind it, and so is no downgrade.
   */
  private isMeantForOthers(target: Version): boolean {
    return this.repository.programs.some(({ pins }) =>
      pins.some(
        (pin) => isOf(pin, target) && semver.lte(floorOf(pin) ?? "999999.0.0", target.info.version),
      ),
    );
  }

  /** Some packages, such as eks, were written by hand before they were generated. Most libraries stay so. */
  private async planFromLibrary(pin: Pin, next: string): Promise<PlannedUpgrade> {
    const target = this.given.targets.find((one) => isOf(pin, one));
    const after = target ?? (await this.service.version(next));
    return { importName: pin.importName, before: after, after, handWritten: pin };
  }

  async planPin(current: Pin, basePins: readonly Pin[] | undefined): Promise<PlannedUpgrade> {
    const { olds, targets } = this.given;
    const { importName, name } = current;
    const basePin =
      basePins?.find((one) => one.importName === importName) ??
      basePins?.find((one) => one.name === name);
    const [oldPin, pin] = basePin ? comparablePins(basePin, current) : [current, current];
    const stated = olds.find((one) => isOf(pin, one));
    if (basePins && !basePin && !stated)
      this.plan.notes.push(
        `${codeSpan(name)} is new since ${codeSpan(this.repository.base?.ref ?? "")}.`,
      );

    let old: Version;
    try {
      old = stated ?? (await this.load(oldPin));
    } catch (error) {
      if (!(error instanceof InputError) || !NO_PROVIDER.test(error.message)) throw error;
      return this.planFromLibrary(
        oldPin,
        basePins || pin.folder ? pin.source : sourceAt(pin, "latest"),
      );
    }
    const target = targets.find((one) => one.info.name === old.info.name);
    const after =
      target ?? (basePins || pin.folder ? await this.load(pin) : await this.latestSince(old, pin));
    const assuming = (
      { info }: Version,
      { wanted, file }: Pin,
      before?: string,
    ): PlannedUpgrade["assumed"] => ({
      ...{ version: info.version, range: wanted, file, before },
    });
    const ofNew = !target && basePins && !pin.isExact ? assuming(after, pin) : undefined;
    if (stated) return { importName, before: stated, after, assumed: ofNew };

    const [from, to] = [old.info.version, after.info.version];
    if (!oldPin.isExact) {
      // An open range's newest version is no evidence that the project has it. Where that would hide
      // an upgrade or invent a downgrade, the project is taken to be on the last version before.
      const [oldFloor, newFloor] = [floorOf(oldPin), floorOf(pin)];
      const hasRisen =
        oldFloor && newFloor && semver.gt(newFloor, oldFloor) && semver.gte(from, newFloor);
      const limit =
        hasRisen && !pin.isExact
          ? newFloor
          : hasRisen || semver.gt(from, to)
            ? `${semver.major(to)}.0.0`
            : undefined;
      const earlier = limit && (await this.newestBefore(oldPin, limit));
      if (earlier && semver.lte(earlier.info.version, to))
        return { importName, before: earlier, after, assumed: assuming(earlier, oldPin, limit) };
      if (semver.gt(from, to) && semver.satisfies(to, oldPin.wanted))
        return { importName, before: after, after };
    }
    const assumed = oldPin.isExact ? ofNew : assuming(old, oldPin);
    if (target && semver.gt(from, to) && this.isMeantForOthers(target)) {
      this.plan.notes.push(
        `${codeSpan(pin.file)} is past ${codeSpan(`${name} ${to}`)} already, so no downgrade is checked.`,
      );
      return { importName, before: old, after: old, assumed };
    }
    return { importName, before: old, after, assumed };
  }
}

/** Plans for projects with the same pins. A provider that cannot be had does not stop the rest. */
export async function planUpgrades(
  repository: ScannedRepository,
  programs: readonly [Program, ...Program[]],
  given: Given,
  service: Service,
): Promise<Plan> {
  const [{ pins: allPins, basePins, language }] = programs;
  const planner = new Planner(repository, given, service);
  const { plan } = planner;
  const inUse = new Set(
    programs.flatMap(({ pinsInUse }) => pinsInUse.map((pin) => pin.importName)),
  );
  const isImported = (name: string): boolean => programs.some(({ imported }) => imported.has(name));
  const pins = allPins.filter(
    (pin) =>
      inUse.has(pin.importName) || [...given.olds, ...given.targets].some((one) => isOf(pin, one)),
  );
  // A private library is in no registry that could be asked about it.
  plan.libraries.push(...pins.flatMap((pin) => (pin.isLibrary ? pin.importName : [])));
  const pinned = pins
    .filter(({ isLibrary }) => !isLibrary)
    .map((pin) =>
      planner.planPin(pin, basePins).catch((error: unknown) => {
        if (!(error instanceof InputError)) throw error;
        return { pin, message: error.message };
      }),
    );

  const unpinned = given.olds.flatMap((before) => {
    const { name, sdk } = before.info;
    const importName = NAMING[language].packageName({ name, sdk });
    const isWanted = isImported(importName) || repository.programs.length === 1;
    if (!isWanted || pins.some((pin) => isOf(pin, before))) return [];
    const target = given.targets.find(({ info }) => info.name === name);
    const loading = target ?? planner.latestSince(before, { npmName: sourceNameOf(before.info) });
    return Promise.resolve(loading).then((after) => ({ importName, before, after }));
  });

  for (const outcome of await Promise.all([...pinned, ...unpinned])) {
    if (!("pin" in outcome)) plan.planned.push(outcome);
    else if (NO_PROVIDER.test(outcome.message)) plan.libraries.push(outcome.pin.importName);
    else plan.failures.push(outcome);
  }
  plan.notes.push(...pins.flatMap(({ disagreement }) => disagreement ?? []));
  return plan;
}

/** A `--to` that concerns no project is a mistake, which must not pass as a clear check. */
export function refuseStrayTargets(
  { programs }: ScannedRepository,
  { olds, targets }: Given,
  plans: readonly Plan[],
): void {
  const known = [...olds, ...plans.flatMap(({ planned }) => planned.map(({ before }) => before))];
  const stray = targets.find(
    (target) =>
      !known.some(({ info }) => info.name === target.info.name) &&
      !programs.some(({ pins }) => pins.some((pin) => isOf(pin, target))),
  );
  if (stray) {
    throw new InputError(
      `--to names ${stray.info.name}, on which no project here depends. Give its old version with --from.`,
    );
  }
}
