import semver from "semver";
import { publishedVersions } from "../../acquire/registry/publishedVersions";
import { pinNewest, registrySource } from "../../acquire/source";
import type { ProviderPins, ProviderTargets } from "../../format/liveApi";
import { groupBy } from "../../model/plainData";

/** One project's pin of a provider, and the version that it is checked for unless another is chosen. */
export interface ProjectUpgrade {
  name: string;
  /** Absent for a local SDK. */
  registryName: string | undefined;
  from: string;
  to: string;
}

/** The release that `gcp@9` means: npm's newest, even where PyPI has a later one. */
async function releaseOfMajor(registryName: string, major: number): Promise<string[]> {
  const pinned = await pinNewest(registrySource(registryName, `${major}.x`));
  return pinned.kind === "release" ? [pinned.release.version] : [];
}

export function providerPins(upgrades: ProjectUpgrade[]): ProviderPins[] {
  return [...groupBy(upgrades, ({ name }) => name)].map(([name, own]) => ({
    package: name,
    pins: semver.sort([...new Set(own.map(({ from }) => from))]),
    target: semver.sort(own.map(({ to }) => to))[0] ?? own[0].to,
  }));
}

export function providerTargets(upgrades: ProjectUpgrade[]): Promise<ProviderTargets[]> {
  const each = providerPins(upgrades).map(async (provider) => {
    const [oldest = provider.target] = provider.pins;
    const { registryName } = upgrades.find(({ name }) => name === provider.package) ?? {};
    if (registryName === undefined) return { ...provider, versions: [oldest], steps: [] };
    const isLater = (version: string): boolean => semver.gt(version, oldest);
    const later = (await publishedVersions(registryName)).filter(isLater);
    const majors = [...new Set(later.map((version) => semver.major(version)))];
    const steps = await Promise.all(majors.map((major) => releaseOfMajor(registryName, major)));
    return {
      ...provider,
      versions: [oldest, ...later].reverse(),
      steps: steps.flat().filter(isLater),
    };
  });
  return Promise.all(each);
}
