import semver from "semver";
import { InputError } from "../../model/InputError";
import { readRecord, writeRecord, type CacheKey } from "../cache/entries";
import { wasVerified } from "./cachedDownloads";
import { DownloadError } from "./DownloadError";
import type { Listing, Published } from "./registry";

/** How long a saved list of versions stays fresh: the same time as in npm. */
const FRESH_MS = 5 * 60_000;

interface SavedListing extends Listing {
  fetchedAt: number;
}

/** A question to one registry about one package. */
export interface Query {
  name: string;
  wanted: string;
  /** A published version never changes, so only the answers to tags and ranges go stale. */
  isExact: boolean;
  /** The cache key of the package's saved listing. */
  key: CacheKey;
  fetch: (inHaste: boolean) => Promise<Listing>;
  select: (listing: Listing) => Promise<Published[]>;
}

export class NoSuchVersion extends InputError {
  constructor(
    name: string,
    wanted: string,
    readonly releases: readonly Published[],
  ) {
    const stable = semver.sort(
      releases.map(({ version }) => version).filter((version) => !semver.prerelease(version)),
    );
    const target = semver.coerce(wanted);
    const nearest = [
      stable.findLast((version) => !target || semver.lt(version, target)),
      stable.find((version) => target && semver.gte(version, target)),
    ].filter((version) => version !== undefined);
    const hint = nearest.length > 0 ? ` Did you mean ${nearest.join(" or ")}?` : "";
    super(`${name} has no version ${wanted.replace(/^==/, "")}.${hint}`);
  }
}

async function refreshListing(
  query: Query,
  fallback: Listing | undefined,
  inHaste: boolean,
): Promise<Listing> {
  try {
    const listing = await query.fetch(inHaste);
    writeRecord(query.key, { ...listing, fetchedAt: Date.now() });
    return listing;
  } catch (error) {
    if (!(fallback && error instanceof DownloadError && error.isOutage)) throw error;
    process.emitWarning(`${error.message} Using the cached list.`, "FieldguideWarning");
    return fallback;
  }
}

/** Answers a query from the saved listing, however old, without asking the registry. */
export async function savedAnswer(
  query: Query,
): Promise<{ saved?: SavedListing; known: Published[] }> {
  const saved = readRecord<SavedListing>(query.key);
  return { saved, known: saved ? await query.select(saved) : [] };
}

/** Gives at least one release. */
export async function selectReleases(query: Query): Promise<Published[]> {
  const { saved, known } = await savedAnswer(query);
  const isCurrent = query.isExact || Date.now() - (saved?.fetchedAt ?? 0) < FRESH_MS;
  // Until a download has verified a release, its listing may be a registry's passing mistake.
  const verified = known.map(wasVerified);
  const isComplete = known.length > 0 && verified.every(Boolean);
  if (isComplete && isCurrent) return known;

  const listing = await refreshListing(
    query,
    verified.some(Boolean) ? saved : undefined,
    isComplete,
  );
  const found = await query.select(listing);
  if (found.length === 0) throw new NoSuchVersion(query.name, query.wanted, listing.releases);
  return found;
}
