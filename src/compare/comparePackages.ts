import type { Comparison } from "../model/changes/comparison";
import { handWrittenMembers } from "../model/handWritten";
import { InputError } from "../model/InputError";
import { byLanguage, type Language } from "../model/language";
import type { Member } from "../model/member";
import type { Package } from "../model/package";
import { typeTable } from "../model/types";
import { withGuideNotes } from "./aspects/guideNotes";
import { inLanguage, inListedOrder } from "./inLanguage";
import { memberDiffer } from "./pair/diffMember";
import { evidenceOf } from "./pair/evidence";
import { listChanges } from "./pair/listChanges";
import { pairMembers } from "./pair/pairMembers";
import { unpairedMembers } from "./pair/unpairedMembers";
import { upgradeLinks } from "./upgradeLinks";
import { majorsCrossed } from "./versionSpan";

/** Everything that differs between two versions of a package, in either order. With a language, also what breaks only its programs. */
export function comparePackages(before: Package, after: Package, language?: Language): Comparison {
  if (before.name !== after.name) {
    throw new InputError(
      `Cannot compare two different packages: ${before.name} and ${after.name}. Give two versions of one.`,
    );
  }
  const { pairs, removed, added } = pairMembers(before.members, after.members);
  const renamed = pairs.filter((pair) => pair.before.id !== pair.after.id);
  const renamedIds = new Map(renamed.map((pair) => [pair.before.id, pair.after.id]));
  const evidence = evidenceOf(before, after, renamedIds);
  const [oldTypes, newTypes] = [typeTable(before.types), typeTable(after.types)];
  const diffMember = memberDiffer(oldTypes, newTypes, evidence, "changes");
  const guide = { oldTypes, newTypes, majors: majorsCrossed(before.version, after.version) };
  // Hand-written members are in an SDK and not its schema, or the reverse.
  const isComparable = (member: Member): boolean => evidence.sameOrigin || !member.overlay;

  const all = [
    ...pairs
      .filter((pair) => isComparable(pair.before) && isComparable(pair.after))
      .flatMap((pair) => {
        const diff = diffMember(pair.before, pair.after);
        return withGuideNotes(listChanges(diff), pair, guide);
      }),
    ...unpairedMembers(
      before,
      after,
      removed.filter(isComparable),
      added.filter(isComparable),
    ).flatMap((diff) => listChanges(diff)),
  ].sort(inListedOrder);
  const classChanges = byLanguage((each) => {
    const own = all.filter(({ says }) => says.what === "classRenamed" && says.onlyIn === each);
    return own.length > 0 ? own : undefined;
  });
  const unread = [before, after]
    .flatMap(handWrittenMembers)
    .filter(({ kind }) => kind === "resource");
  const handWritten = [...new Set(unread.map(({ id }) => id))];
  const comparison: Comparison = {
    package: after.name,
    from: before.version,
    to: after.version,
    changes: all.filter(({ kind }) => kind !== "class-renamed"),
    ...(classChanges && { classChanges }),
    evidence,
    handWritten,
    links: upgradeLinks(before, after),
  };
  return inLanguage(comparison, language);
}
