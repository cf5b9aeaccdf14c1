import semver from "semver";
import { InputError } from "../../model/InputError";
import { cacheKey } from "../cache/entries";
import { pypiNameOfNpm } from "../packageNames";
import { wasVerified } from "./cachedDownloads";
import { DownloadError, publicUrl } from "./DownloadError";
import { NoSuchVersion, type Query, savedAnswer, selectReleases } from "./listings";
import { registryOf } from "./loadNpmOptions";
import type { Listing, Published } from "./registry";

/** npm prefers the `latest` tag, and then the newest version that is not deprecated. */
async function npmsPick(name: string, wanted: string, listing: Listing): Promise<Published[]> {
  const { tags, releases, deprecated } = listing;
  let chosen = semver.valid(wanted) ?? undefined;
  const range = wanted === "latest" ? "*" : semver.validRange(wanted);
  if (!chosen && range && releases.some(({ version }) => semver.satisfies(version, range))) {
    const { default: pickManifest } = await import("npm-pick-manifest");
    const versions = releases.map(
      ({ version }) => [version, { version, deprecated: deprecated.includes(version) }] as const,
    );
    const packument = {
      name,
      "dist-tags": Object.fromEntries(tags),
      versions: Object.fromEntries(versions),
    };
    chosen = pickManifest(packument, range).version;
  }
  chosen ??= new Map(tags).get(wanted);
  return releases.filter(({ version }) => version === chosen);
}

function stableWithin(range: string, { releases }: Listing): Published[] {
  return releases
    .filter(({ version }) => !semver.prerelease(version) && semver.satisfies(version, range))
    .sort((a, b) => semver.compare(a.version, b.version));
}

async function npmQuery(name: string, wanted: string, takesAll: boolean): Promise<Query> {
  const isExact = semver.valid(wanted) !== null;
  const isWholeRange = takesAll && !isExact && semver.validRange(wanted) !== null;
  return {
    name,
    wanted,
    isExact,
    key: cacheKey("versions", name, publicUrl(await registryOf(name))),
    fetch: async (inHaste) => (await import("./registry")).fetchListing(name, inHaste),
    select: (listing) =>
      isWholeRange
        ? Promise.resolve(stableWithin(wanted, listing))
        : npmsPick(name, wanted, listing),
  };
}

const loadPypi = (): Promise<typeof import("../pypi/findPypiReleases")> =>
  import("../pypi/findPypiReleases");

/** Whether a registry answered that it lacks the package or the version. An outage says neither. */
const isAbsence = (error: unknown): error is InputError =>
  error instanceof NoSuchVersion || (error instanceof DownloadError && error.isMissing);

/** An exact version that was once read from PyPI, because npm lacked it, needs no request again. */
async function wasReadFromPypi(query: Query, twin: string): Promise<boolean> {
  const { saved, known } = await savedAnswer(query);
  if (!query.isExact || !saved || known.length > 0) return false;
  const onPypi = await savedAnswer((await loadPypi()).pypiQuery(twin, query.wanted, false));
  return onPypi.known.some(wasVerified);
}

/** Asks npm, and PyPI only if npm has no answer and the provider is known to be on both. */
async function findOnEither(name: string, wanted: string, takesAll: boolean): Promise<Published[]> {
  const [query, twin] = [await npmQuery(name, wanted, takesAll), pypiNameOfNpm(name)];
  // PyPI has no tags.
  if (twin === undefined || (wanted !== "latest" && !semver.validRange(wanted)))
    return selectReleases(query);
  const askPypi = async (): Promise<Published[]> =>
    (await loadPypi()).findPypiReleases(twin, wanted, takesAll);
  if (await wasReadFromPypi(query, twin)) return askPypi();
  return selectReleases(query).catch((absence: unknown) => {
    if (!isAbsence(absence)) throw absence;
    return askPypi().catch((error: unknown) => {
      if (error instanceof NoSuchVersion) {
        const onNpm = absence instanceof NoSuchVersion ? absence.releases : [];
        throw new NoSuchVersion(name, wanted, [...onNpm, ...error.releases]);
      }
      if (isAbsence(error)) {
        const [, bare] = /^@pulumi\/(.+-.+)/.exec(name) ?? [];
        if (bare) absence.message += ` If that is its name on PyPI, write pypi:${bare}.`;
        throw absence;
      }
      if (!(error instanceof InputError)) throw error;
      throw new InputError(
        `${absence.message} PyPI may have it, but did not say. ${error.message}`,
      );
    });
  });
}

/** The release that `npm install` would take for a version, tag or range, or else `pip install`. */
export async function findRelease(name: string, wanted: string): Promise<Published> {
  const [release] = await findOnEither(name, wanted, false);
  return release as Published;
}

/** Every stable release of a range, oldest first, or the one release of a version or tag. */
export function findReleases(name: string, wanted: string): Promise<Published[]> {
  return findOnEither(name, wanted, true);
}
