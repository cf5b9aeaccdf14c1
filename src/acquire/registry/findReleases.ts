import semver from "semver";
import { InputError } from "../../model/InputError";
import { cacheKey, readRecord, writeRecord, type CacheKey } from "../cache/entries";
import { wasVerified } from "./cachedDownloads";
import { DownloadError, publicUrl } from "./DownloadError";
import { registryOf } from "./loadNpmOptions";
import type { Listing, Published } from "./registry";

/** As long as npm trusts a list of versions. */
const FRESH_MS = 5 * 60_000;

interface SavedListing extends Listing {
  fetchedAt: number;
}

async function listingKey(name: string): Promise<CacheKey> {
  return cacheKey("versions", name, publicUrl(await registryOf(name)));
}

async function refreshListing(
  name: string,
  fallback: Listing | undefined,
  inHaste: boolean,
): Promise<Listing> {
  const { fetchListing } = await import("./registry");
  try {
    const listing = await fetchListing(name, inHaste);
    writeRecord(await listingKey(name), { ...listing, fetchedAt: Date.now() });
    return listing;
  } catch (error) {
    if (!(fallback && error instanceof DownloadError && error.isOutage)) throw error;
    process.emitWarning(`${error.message} Using the cached list.`, "FieldguideWarning");
    return fallback;
  }
}

type Selector = (listing: Listing) => Promise<Published[]>;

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

function noSuchVersion(name: string, wanted: string, { releases }: Listing): InputError {
  const stable = semver.sort(
    releases.map(({ version }) => version).filter((version) => !semver.prerelease(version)),
  );
  const target = semver.coerce(wanted);
  const nearest = [
    stable.findLast((version) => !target || semver.lt(version, target)),
    stable.find((version) => target && semver.gte(version, target)),
  ].filter((version) => version !== undefined);
  const hint = nearest.length > 0 ? ` Did you mean ${nearest.join(" or ")}?` : "";
  return new InputError(`${name} has no version ${wanted}.${hint}`);
}

/** Gives at least one release. */
async function selectReleases(
  name: string,
  wanted: string,
  select: Selector,
): Promise<Published[]> {
  const saved = readRecord<SavedListing>(await listingKey(name));
  const known = saved ? await select(saved) : [];
  // A published version never changes, so only tags and ranges go stale.
  const isCurrent = semver.valid(wanted) || Date.now() - (saved?.fetchedAt ?? 0) < FRESH_MS;
  // Until a download has borne it out, what the list says may be a registry's passing mistake.
  const verified = known.map(wasVerified);
  const isComplete = known.length > 0 && verified.every(Boolean);
  if (isComplete && isCurrent) return known;

  const listing = await refreshListing(
    name,
    verified.some(Boolean) ? saved : undefined,
    isComplete,
  );
  const found = await select(listing);
  if (found.length === 0) throw noSuchVersion(name, wanted, listing);
  return found;
}

/** The release that `npm install` would take for a version, tag or range. */
export async function findRelease(name: string, wanted: string): Promise<Published> {
  const [release] = await selectReleases(name, wanted, (listing) =>
    npmsPick(name, wanted, listing),
  );
  return release as Published;
}

/** Every stable release of a range, oldest first, or the one release of a version or tag. */
export async function findReleases(name: string, wanted: string): Promise<Published[]> {
  if (semver.valid(wanted) || !semver.validRange(wanted)) return [await findRelease(name, wanted)];
  return selectReleases(name, wanted, (listing) => Promise.resolve(stableWithin(wanted, listing)));
}
