import { inLanguage } from "../compare/inLanguage";
import { resolveInEither } from "../compare/narrow/narrowComparison";
import { decodeComparison } from "../format/comparisonFile";
import type { Version } from "../indexer/Version";
import { WantedNames } from "../indexer/WantedNames";
import { objectGetter } from "../indexer/bundles";
import { comparisonRecord, differingParts, partsConcerning, refOf } from "../indexer/comparisons";
import { withNeeded, withRepair } from "../indexer/records";
import { resolveMember } from "../languages/spellings";
import { InputError } from "../model/InputError";
import type { Comparison } from "../model/changes/comparison";
import type { Stack } from "../model/changes/stack";
import type { MemberList } from "../model/handWritten";
import type { Language } from "../model/language";
import type { Heading } from "../model/member";
import type { Excerpt } from "../model/package";
import { unknownMember } from "./selectMembers";

export async function storedComparison(
  before: Version,
  after: Version,
  language?: Language,
): Promise<Comparison> {
  const kept = await comparisonRecord(before, after);
  const { value, bundle } = kept.result;
  return withRepair([kept], () =>
    inLanguage(decodeComparison(objectGetter([bundle])(value)), language),
  );
}

/**
 * Compares without the stored comparison, which lacks the `holders` that a stack is matched by and
 * needs every part that differs. With `names`, only the changes of the members and types that they
 * mean can be relied on.
 */
export async function compareAnew(
  before: Version,
  after: Version,
  { language, names }: { language?: Language; names?: readonly string[] },
): Promise<Comparison> {
  const [{ loadWithoutDocs }, { comparePackages }] = await Promise.all([
    import("../indexer/jobs/siteJobs"),
    import("../compare/comparePackages"),
  ]);
  const differing = differingParts(before, after);
  const [olds, news] = names ? partsConcerning(new WantedNames(names), differing) : differing;
  return withNeeded([before.needing(olds), after.needing(news)], () =>
    comparePackages(
      loadWithoutDocs(refOf(before, olds)),
      loadWithoutDocs(refOf(after, news)),
      language,
    ),
  );
}

/** The members that some names mean in either version, and those they were renamed from or to. */
export function excerptsOfBoth(
  [before, after]: readonly [Version, Version],
  { changes }: Pick<Comparison, "changes">,
  names: readonly string[],
): Promise<[Excerpt, Excerpt]> {
  const wanted = new WantedNames(names);
  const named = new Set(
    [before, after]
      .flatMap(({ parts }) => parts.flatMap((part) => (wanted.isIn(part) ? part.members : [])))
      .map(({ id }) => id),
  );
  const renamed = changes.flatMap(({ member, newMember }) =>
    newMember !== undefined && (named.has(member) || named.has(newMember))
      ? [member, newMember]
      : [],
  );
  const all = [...names, ...renamed];
  return Promise.all([before.excerpt(all), after.excerpt(all)]);
}

/** The ids of the members that a stack's types name in either version. */
export function idsInStack({ resources }: Stack, versions: readonly Version[]): string[] {
  return [...new Set(resources.map(({ type }) => type))].flatMap((type) =>
    versions.flatMap(({ headings }) => resolveMember(headings, type)?.id ?? []),
  );
}

export function unknownInEither(
  text: string,
  [before, after]: readonly [Version, Version],
): InputError {
  const owner = `${after.info.name} ${before.info.version} or ${after.info.version}`;
  return unknownMember([...before.headings, ...after.headings], text, owner);
}

/** The members that `--only` names, in any spelling and by either version. */
export function memberIds(texts: string[], pair: readonly [Version, Version]): string[] {
  const names = texts.map((text) => text.trim()).filter((text) => text !== "");
  if (names.length === 0) throw new InputError("--only needs a resource or function.");
  const listOf = ({ frame, headings }: Version): MemberList<Heading> => ({
    ...frame,
    members: headings,
  });
  const ids = names.map((text) => {
    const member = resolveInEither(listOf(pair[0]), listOf(pair[1]), text);
    if (!member) throw unknownInEither(text, pair);
    return member.id;
  });
  return [...new Set(ids)];
}
