import { codeDigests } from "../acquire/cache/codeDigests";
import { cacheKey } from "../acquire/cache/entries";
import type { GetObject, UsageEntry } from "../format/siteIndex";
import { usageLookup, type UsageOverview } from "../format/usage";
import { joinBodies } from "../indexer/StoredPart";
import type { Version } from "../indexer/Version";
import { WantedNames } from "../indexer/WantedNames";
import { objectGetter } from "../indexer/bundles";
import { keptUnder, withRepair } from "../indexer/records";
import { usageRecord } from "../indexer/site/siteUsage";
import type { MemberUsage, UsageLookup } from "../model/exampleUsage";
import { lastName } from "../model/ids";
import type { Heading } from "../model/member";
import { tallyUsage } from "../read/examples/tallyUsage";

/** For more members than this, reading every example once is quicker. */
export const FEW_MEMBERS = 8;

async function fromUsageRecord<T>(
  version: Version,
  read: (entry: UsageEntry, get: GetObject) => T,
): Promise<T> {
  const kept = await usageRecord(version);
  const { value, bundle } = kept.result;
  return withRepair([kept], () => read(value, objectGetter([bundle])));
}

export function wholeUsage(version: Version): Promise<UsageLookup> {
  return fromUsageRecord(version, usageLookup);
}

export function usageOverview(version: Version): Promise<UsageOverview> {
  return fromUsageRecord(version, ({ overview }, get) => get<UsageOverview>(overview));
}

/** Matches a call of a member in an example: `gcp.storage.Bucket(`, `gcp.serviceAccount.Key.get(`. */
function mentionOf({ module, name }: Heading): RegExp {
  const written = `${lastName(module)}.${name}`.replace(/\W/g, "\\$&");
  // Python puts an underscore between a function's words, and after a module that is a keyword.
  const inEither = /^[a-z]/.test(name) ? written.replace(/(?=[A-Z])/g, "_?") : written;
  return new RegExp(`${inEither.replace("\\.", "_?\\.")}(?:_?Output)?(?:\\.get)?\\(`, "i");
}

async function readMentions(version: Version, member: Heading): Promise<MemberUsage | undefined> {
  const { programsOf, sightingsIn, usesReader } = await import("../read/examples/readExamples");
  const usesIn = await usesReader(version.info);
  const mention = mentionOf(member);
  const mentioning = await version.partsMentioning(mention);
  const bodies = await version.skim(mentioning);
  const programs = programsOf(joinBodies(bodies).members, version.info)
    .filter(({ code }) => mention.test(code))
    .map(({ code, places }) => ({ places, uses: usesIn(code) }));
  // The other members of those programs, whose fields tell what refers to what.
  const called = new WantedNames(programs.flatMap(({ uses }) => uses.map(({ name }) => name)));
  const others = version.parts.filter(
    (part) => !mentioning.includes(part) && part.members.some(called.has),
  );
  const sight = sightingsIn({
    ...version.info,
    ...joinBodies([...bodies, ...(await version.skim(others))]),
  });
  const examples = programs.map(({ places, uses }, order) => ({
    order,
    places,
    sightings: sight(uses),
  }));
  return new Map(tallyUsage(examples)).get(member.id);
}

/** One member's entry in the version's usage, made from only the examples that mention it. */
export async function memberUsage(
  version: Version,
  member: Heading,
): Promise<{ usage?: MemberUsage }> {
  const key = cacheKey("member usage", codeDigests().site, version.key, member.id);
  return (await keptUnder(key, async () => ({ usage: await readMentions(version, member) })))
    .result;
}
