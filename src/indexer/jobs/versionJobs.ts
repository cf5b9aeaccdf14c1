import { codeDigests } from "../../acquire/cache/codeDigests";
import { cacheKey, hasEntry, type CacheKey } from "../../acquire/cache/entries";
import type { LoadedInput } from "../../acquire/openSource";
import type { VersionEntry } from "../../format/siteIndex";
import { InputError } from "../../model/InputError";
import type { Package, PackageBody, PackageInfo } from "../../model/package";
import { withoutAbsent } from "../../model/plainData";
import type { ParserWatch } from "../../read/npm/sdkContext";
import { READERS } from "../../read/readers";
import { supplementOf } from "../../read/rules/supplement";
import { settleInfo, type Settings } from "../../read/settings";
import { readBundle, writeBundle, type BundleRef } from "../bundles";
import { frameOf, linkParts } from "../objects/linkParts";
import { writePart, type PartSummary } from "../objects/writePart";

export interface PartsRequest {
  input: LoadedInput;
  settings: Settings;
  /** Which of how many workers this is. Each opens the source for itself, and takes its share. */
  share: [own: number, of: number];
  /** Two versions that are read at once start from opposite ends, and take the rest from each other. */
  isBackwards: boolean;
  /** Reads the source as one part. */
  isWhole: boolean;
  /** Makes every part again, whatever the cache seems to have. */
  isRepair: boolean;
}

export interface PartsResult {
  info: PackageInfo;
  /** The bundle of each part of the share. Absent where the source must be read whole. */
  keys?: CacheKey[];
}

/** Everything that is known of one version. Its files are in the bundles. */
export interface VersionRecord extends Pick<Package, "warnings"> {
  info: PackageInfo;
  entry: VersionEntry;
  /** The members' files. */
  parts: BundleRef[];
  /** The files that `entry` names, and the modules'. */
  linked: BundleRef;
}

/** The readers speak of "its file", since they do not know the source's name. */
function naming<T>(label: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    const isUnnamed = error instanceof InputError && !error.message.includes(label);
    throw isUnnamed ? new InputError(`${label}: ${error.message}`) : error;
  }
}

/** Stores the members' files of a share of the parts, but for those that the cache already has. */
export async function partsJob(request: PartsRequest, watch: ParserWatch): Promise<PartsResult> {
  const {
    input,
    settings,
    share: [own, shares],
  } = request;
  const open = await READERS[input.origin].load();
  const opened = naming(input.label, () => open(input, watch));
  const settled = settleInfo(
    { ...opened.info, version: input.version ?? opened.info.version },
    settings,
  );
  const knownWords = new Map<string, string>();
  const supplement = supplementOf(settled, settings);
  const info = { ...settled, ...withoutAbsent({ rules: supplement.origin }) };

  function store(dependencies: unknown, read: () => PackageBody | undefined): CacheKey | undefined {
    const key = cacheKey("part", codeDigests().version, info.name, supplement.key, dependencies);
    if (!request.isRepair && hasEntry("objects", key)) return key;
    const body = naming(input.label, read);
    return (
      body &&
      writeBundle(key, (put) => writePart(supplement.apply(body), info.name, put, knownWords))
        .bundle.key
    );
  }

  const { warnings = [] } = supplement;
  const body = { members: [], types: [], handWritten: [], warnings };
  const ofWarnings = (own === 0 && warnings.length > 0 && store("warnings", () => body)) || [];

  const parts = request.isWhole ? undefined : opened.split();
  if (!parts) {
    const key =
      own === 0
        ? store([input.key, info.version, settings.terraformNames], opened.readWhole)
        : undefined;
    return { info, keys: key ? [key].concat(ofWarnings) : [] };
  }
  const keys: CacheKey[] = [];
  const inOrder = <Item>(items: Item[]): Item[] => (request.isBackwards ? items.reverse() : items);
  for (const part of inOrder(parts.filter((_, at) => at % shares === own))) {
    const key = store(
      [part.digest(), supplement.of && part.tokens().map(supplement.of)],
      part.read,
    );
    if (!key) return { info };
    keys.push(key);
  }
  return { info, keys: inOrder(keys).concat(ofWarnings) };
}

const areDistinct = (named: readonly { id: string }[]): boolean =>
  new Set(named.map(({ id }) => id)).size === named.length;

/** Gives nothing where the parts do not add up to a package, so that reading it whole says why. */
export function linkJob({
  info,
  keys,
  isWhole,
}: Required<PartsResult> & Pick<PartsRequest, "isWhole">): VersionRecord | undefined {
  const bundles = keys.map((key) => ({ key, ...readBundle<PartSummary>(key) }));
  const summaries = bundles.map(({ value }) => value());
  const [members, types] = [
    summaries.flatMap((part) => part.members),
    summaries.flatMap((part) => part.types),
  ];
  const isSound = members.length > 0 && areDistinct(members) && areDistinct(types);
  if (!isSound && !isWhole) return undefined;

  const { value: entry, bundle: linked } = writeBundle(cacheKey("linked", info, keys), (put) =>
    linkParts(info, summaries, put),
  );
  const parts = bundles.map(({ key, objects }) => ({ key, objects: [...objects.keys()] }));
  return { info, entry, warnings: frameOf(info, summaries).warnings, parts, linked };
}
