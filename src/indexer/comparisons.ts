import type { CacheKey } from "../acquire/cache/entries";
import type { ObjectId } from "../format/siteIndex";
import { shortToken } from "../model/ids";
import type { Heading } from "../model/member";
import { groupBy } from "../model/plainData";
import type { Version } from "./Version";
import type { WantedNames } from "./WantedNames";
import type { ListedPart } from "./jobs/OpenedSource";
import { sizeOf } from "./jobs/pool";
import type { Bundled, PartsRef } from "./jobs/siteJobs";
import { derive, type Kept } from "./records";

/** A package that has a component means its plain inputs, which bears on every member's changes. */
const isComponent = ({ role }: Heading): boolean => role === "component";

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
  // An alias names a removed member's heir.
  const bearsOnOthers = (member: Heading): boolean =>
    isComponent(member) ||
    (member.aliases ?? []).some((alias) => changedTokens.has(shortToken(alias)));
  const chosen = ({ parts }: Version, others: Set<CacheKey>): ListedPart[] =>
    parts.filter(({ key, members }) => !others.has(key) || members.some(bearsOnOthers));
  return [chosen(before, newKeys), chosen(after, oldKeys)];
}

/** Two members can be paired across versions only if they have one of these in common. */
const pairingKeys = ({ id, token, aliases = [] }: Heading): string[] => [
  id.toLowerCase(),
  ...[token, ...aliases].map(shortToken),
];

/**
 * Of the parts in which two versions differ, those that some names may mean, with all that could
 * pair with their members. Comparing these gives those members the changes that comparing all would.
 */
export function partsConcerning(
  wanted: WantedNames,
  [olds, news]: [ListedPart[], ListedPart[]],
): [ListedPart[], ListedPart[]] {
  const all = [...olds, ...news];
  const keyed = all.flatMap((part) =>
    part.members.flatMap(pairingKeys).map((key) => ({ key, part })),
  );
  const byKey = groupBy(keyed, ({ key }) => key);
  const chosen = new Set(all.filter((part) => wanted.isIn(part) || part.members.some(isComponent)));
  // A set's iterator also visits what is added meanwhile.
  for (const { members } of chosen) {
    for (const key of members.flatMap(pairingKeys)) {
      for (const { part } of byKey.get(key) ?? []) chosen.add(part);
      // Many members may share one alias, whose parts need adding only once.
      byKey.delete(key);
    }
  }
  return [olds.filter((part) => chosen.has(part)), news.filter((part) => chosen.has(part))];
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
