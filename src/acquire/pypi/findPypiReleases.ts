import { satisfies, valid, validRange } from "@renovatebot/pep440";
import semver from "semver";
import { InputError } from "../../model/InputError";
import { cacheKey } from "../cache/entries";
import { publicUrl } from "../registry/DownloadError";
import { type Query, selectReleases } from "../registry/listings";
import type { Published } from "../registry/registry";
import { pipSettings } from "./pipSettings";

/** As on npm, `8` and `8.24` are ranges. */
const isVersion = (wanted: string): boolean => valid(wanted) !== null && /\..*\./.test(wanted);

/** `wanted` is `latest`, PEP 440's specifiers, or the version or range that npm was asked for. */
function matching(releases: readonly Published[], wanted: string, isExact: boolean): Published[] {
  const specifiers = isVersion(wanted) ? `==${wanted}` : wanted;
  const isPep440 = /^[=~!<>]/.test(specifiers) && validRange(specifiers);
  const fits = ({ version, pypi }: Published, prereleases: boolean): boolean => {
    if (isPep440) return satisfies(pypi?.version ?? "", specifiers, { prereleases });
    const range = wanted === "latest" ? "*" : wanted;
    return semver.satisfies(version, range, { includePrerelease: prereleases && range === "*" });
  };
  // pip takes a yanked release only if it is pinned, and a pre-release only if nothing else fits.
  const offered = releases.filter(({ pypi }) => isExact || !pypi?.isYanked);
  const stable = offered.filter((each) => !semver.prerelease(each.version) && fits(each, false));
  const found = stable.length > 0 ? stable : offered.filter((each) => fits(each, true));
  // A post-release stands for the version that it repackages.
  return [...new Map(found.map((release) => [release.version, release])).values()];
}

export function pypiQuery(name: string, wanted: string, takesAll: boolean): Query {
  if (wanted !== "latest" && !validRange(wanted) && !valid(wanted) && !semver.validRange(wanted))
    throw new InputError(`${name} has no version ${wanted}: that is no version or range.`);
  const indexes = pipSettings().indexesFor(name);
  const isExact = isVersion(wanted) || /^===?[^*,]+$/.test(wanted);
  return {
    name,
    wanted,
    isExact,
    key: cacheKey(
      "PyPI versions",
      name,
      indexes.map(({ url }) => url && publicUrl(url)),
    ),
    fetch: async (inHaste) => (await import("./simpleIndex")).fetchPypiListing(name, inHaste),
    select({ releases }) {
      const found = matching(releases, wanted, isExact);
      return Promise.resolve(takesAll && wanted !== "latest" ? found : found.slice(-1));
    },
  };
}

/** Oldest first. Without `takesAll`, only the release that `pip install` would take. */
export async function findPypiReleases(
  name: string,
  wanted: string,
  takesAll: boolean,
): Promise<Published[]> {
  const releases = await selectReleases(pypiQuery(name, wanted, takesAll));
  for (const { pypi } of releases) {
    if (pypi?.isYanked)
      process.emitWarning(
        `${name} ${pypi.version} was yanked from its index.`,
        "FieldguideWarning",
      );
  }
  return releases;
}
