import type { StoredGlossary } from "../../format/glossary";
import { qualify } from "../../model/ids";
import { getOrMake, groupBy } from "../../model/plainData";
import { foldName } from "../../model/words/nameForms";
import { byId } from "../../model/words/text";
import type { LinkedHolder } from "./linkedGraph";

/** How likely a member is meant, before any query. */
export interface Renown {
  /** From 0 to 1. */
  fame: number;
  /** It is deprecated, or only a variant of another: a `…Patch`, a `…List`, or a beta API's. */
  isSidelined: boolean;
}

/** The order in which the glossary speaks of them. */
export function membersById(holders: readonly LinkedHolder[]): LinkedHolder[] {
  return holders.filter(({ member }) => member && member.kind !== "method").sort(byId);
}

/** So many of each sign make a member as well known as any. */
const MANY = { mentions: 60, references: 60, apiVersions: 120 };
/** The least fame of a member that people have a name of their own for. */
const NICKNAMED = 0.75;

const shareOf = (count: number, many: number): number =>
  Math.min(1, Math.log1p(count) / Math.log(many));

/** For each resource, how many fields are named after it, as `subnetId` and `vaultName` are. */
function countReferences(
  holders: readonly LinkedHolder[],
  resources: readonly LinkedHolder[],
): Map<LinkedHolder, number> {
  const byName = groupBy(resources, ({ name }) => foldName(name));
  const namesakesOf = new Map<string, LinkedHolder[] | undefined>();
  const counts = new Map<LinkedHolder, number>();
  for (const { kind, module, slots } of holders) {
    for (const { row } of kind === "function" ? [] : slots) {
      const namesakes = getOrMake(namesakesOf, row.input?.name ?? "", () =>
        byName.get(foldName(/^(.+)(?:Id|Name|Arn|Ref)s?$/.exec(row.input?.name ?? "")?.[1] ?? "")),
      );
      // A name that several modules have means the field's own module's.
      const meant =
        namesakes?.length === 1 ? namesakes[0] : namesakes?.find((each) => each.module === module);
      if (meant) counts.set(meant, (counts.get(meant) ?? 0) + 1);
    }
  }
  return counts;
}

const VARIANT = /(?<=.)(?:Patch|List)$/;
const PRERELEASE = /v\d+(?:alpha|beta)\d*$/;

/**
 * A member is well known where other members' examples use it. In a package whose examples use no
 * others, it is where many fields refer to it, or where it has lived through many API versions.
 */
export function renownOf(
  holders: readonly LinkedHolder[],
  glossary: StoredGlossary | undefined,
): Map<LinkedHolder, Renown> {
  const members = membersById(holders);
  const { mentions = [], nicknames = [] } = glossary ?? {};
  const ids = new Set(members.map(({ id }) => id));
  const nicknamed = new Set(nicknames.map(([id]) => id));
  const isVariant = ({ module, name }: LinkedHolder): boolean =>
    PRERELEASE.test(module) ||
    (VARIANT.test(name) && ids.has(qualify(module, name.replace(VARIANT, ""))));
  const isSidelined = (holder: LinkedHolder): boolean =>
    holder.member?.deprecated !== undefined || isVariant(holder);
  const hasMentions = mentions.reduce((sum, count) => sum + count, 0) * 2 > members.length;
  const references = hasMentions
    ? undefined
    : countReferences(
        holders,
        members.filter((each) => each.kind === "resource" && !isSidelined(each)),
      );
  return new Map(
    members.map((holder, at) => {
      const signs = [
        shareOf(mentions[at] ?? 0, MANY.mentions),
        nicknamed.has(holder.id) ? NICKNAMED : 0,
      ];
      if (references) {
        const versions = holder.member?.aliases?.length ?? 0;
        signs.push(
          shareOf(references.get(holder) ?? 0, MANY.references),
          shareOf(versions, MANY.apiVersions) ** 2,
        );
      }
      return [holder, { fame: Math.max(...signs), isSidelined: isSidelined(holder) }];
    }),
  );
}
