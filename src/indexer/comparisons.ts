import type { CacheKey } from "../acquire/cache/entries";
import type { ObjectId } from "../format/siteIndex";
import { shortToken } from "../model/ids";
import type { Heading } from "../model/member";
import type { Version } from "./Version";
import type { ListedPart } from "./jobs/OpenedSource";
import { sizeOf } from "./jobs/pool";
import type { Bundled, PartsRef } from "./jobs/siteJobs";
import { derive, type Kept } from "./records";

/**
 * The parts in which two versions differ. A member that both have in the same part pairs with
 * itself and has no change, so it is left out, unless the others' changes depend on it.
 */
export function differingParts(before: Version, after: Version): [ListedPart[], ListedPart[]] {
  const keysOf = ({ parts }: Version): Set<CacheKey> => new Set(parts.map(({ key }) => key));
  const [oldKeys, newKeys] = [keysOf(before), keysOf(after)];
  const changedTokens = new Set(
    before.parts
      .flatMap(({ key, members }) => (newKeys.has(key) ? [] : members))
      .map(({ token }) => shortToken(token)),
  );
  // A component shows that plain inputs are meant, and an alias names a removed member's heir.
  const bearsOnOthers = ({ role, aliases = [] }: Heading): boolean =>
    role === "component" || aliases.some((alias) => changedTokens.has(shortToken(alias)));
  const chosen = ({ parts }: Version, others: Set<CacheKey>): ListedPart[] =>
    parts.filter(({ key, members }) => !others.has(key) || members.some(bearsOnOthers));
  return [chosen(before, newKeys), chosen(after, oldKeys)];
}

export function refOf({ frame }: Version, parts: readonly ListedPart[]): PartsRef {
  return { frame, keys: parts.map(({ key }) => key) };
}

/** The comparison that a site stores, made only if no site or earlier command has. */
export function comparisonRecord(
  before: Version,
  after: Version,
): Promise<Kept<Bundled<ObjectId>>> {
  const [olds, news] = differingParts(before, after);
  const label = `Comparing ${after.info.name} ${before.info.version} and ${after.info.version}`;
  return derive(
    { label, size: Math.max(sizeOf(olds), sizeOf(news)) },
    "comparison",
    [refOf(before, olds), refOf(after, news)],
    [before.needing(olds), after.needing(news)],
  );
}
