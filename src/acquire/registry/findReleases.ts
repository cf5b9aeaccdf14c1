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
  return cacheKey("listing", name, publicUrl(await registryOf(name)));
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

function matching({ tags, releases }: Listing, wanted: string): Published[] {
  const exact = semver.valid(wanted) ?? new Map(tags).get(wanted);
  const matches = (version: string): boolean =>
    exact ? version === exact : !semver.prerelease(version) && semver.satisfies(version, wanted);
  return releases
    .filter(({ version }) => matches(version))
    .sort((a, b) => semver.compare(a.version, b.version));
}

function noSuchVersion(name: string, wanted: string, { releases }: Listing): InputError {
  const stable = semver.sort(
    releases.map(({ version }) => version).filter((v) => semver.valid(v) && !semver.prerelease(v)),
  );
  const target = semver.coerce(wanted);
  const nearest = [
    stable.findLast((version) => !target || semver.lt(version, target)),
    stable.find((version) => target && semver.gte(version, target)),
  ].filter((version) => version !== undefined);
  const hint = nearest.length > 0 ? ` Did you mean ${nearest.join(" or ")}?` : "";
  return new InputError(`${name} has no version ${wanted}.${hint}`);
}

/** The releases that a version, tag or range means, oldest first. There is at least one. */
export async function findReleases(name: string, wanted: string): Promise<Published[]> {
  const saved = readRecord<SavedListing>(await listingKey(name));
  const known = saved ? matching(saved, wanted) : [];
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
  const found = matching(listing, wanted);
  if (found.length === 0) throw noSuchVersion(name, wanted, listing);
  return found;
}
