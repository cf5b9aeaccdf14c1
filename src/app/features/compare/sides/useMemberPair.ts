import { useQuery, useSuspenseQueries, useSuspenseQuery } from "@tanstack/react-query";
import { useMemo } from "react";
import { isChangeOf } from "../../../../compare/narrow/narrowComparison";
import {
  addedMember,
  memberDiffer,
  removedMember,
  type MemberDiff,
} from "../../../../compare/pair/diffMember";
import type { GuideFile, Manifest, MemberFile } from "../../../../format/manifest";
import type { Change, ChangeSide } from "../../../../model/changes/change";
import type { Comparison } from "../../../../model/changes/comparison";
import { rootNodes, type FieldNode } from "../../../../model/fieldTree";
import type { Member } from "../../../../model/member";
import type { PackageInfo } from "../../../../model/package";
import { sameData } from "../../../../model/plainData";
import { typeTable, type TypeTable } from "../../../../model/types";
import { compareQuery, type VersionPair } from "../../../data/compareQuery";
import { guideQuery } from "../../../data/memberQueries";
import { objectQuery, useObject } from "../../../data/objects";
import { findListedMember, membersOf } from "../../../data/release";
import { useLanguage } from "../../../shared/language";
import { useStackState } from "../../../shared/loadedStack";

export interface MemberVersion {
  info: PackageInfo;
  /** Undefined where this version lacks it. */
  member: Member | undefined;
  /** It is there, as hand-written code that is not read. */
  isHandWritten: boolean;
  types: TypeTable;
}

export interface MemberPair {
  comparison: Comparison;
  /** Those of the comparison that are this member's, with a stack's direct hits marked. */
  changes: Change[];
  before: MemberVersion;
  after: MemberVersion;
  /** With every field and its docs. Undefined where neither version has the member. */
  diff: MemberDiff | undefined;
}

function diffOf(
  before: MemberVersion,
  after: MemberVersion,
  { evidence }: Comparison,
): MemberDiff | undefined {
  if (!before.member) return after.member && addedMember(after.member);
  if (!after.member) return removedMember(before.member);
  return memberDiffer(
    before.types,
    after.types,
    evidence,
    "all fields",
  )(before.member, after.member);
}

function isSameChange(a: Change, b: Change): boolean {
  return a.path === b.path && a.side === b.side && a.guide === b.guide && sameData(a.says, b.says);
}

/** Loads a member, by its name in either version, as the comparison pairs it. */
export function useMemberPair(pair: VersionPair, idInUrl: string): MemberPair {
  const comparison = useSuspenseQuery(compareQuery(pair, useLanguage())).data;
  const oldManifest = useObject<Manifest>(pair.from.manifest);
  const newManifest = useObject<Manifest>(pair.to.manifest);
  const [olds, news] = [membersOf(oldManifest), membersOf(newManifest)];
  const listed =
    olds.get(idInUrl) ??
    findListedMember(newManifest, idInUrl) ??
    findListedMember(oldManifest, idInUrl);
  const id = listed?.id ?? idInUrl;
  const { loaded } = useStackState();
  // Not awaited: the trees are of use before the stack is matched.
  const narrowed = useQuery(compareQuery(pair, useLanguage(), loaded)).data;
  const changes = useMemo(() => {
    const isOwn = (change: Change): boolean => isChangeOf(change, id);
    const hits = narrowed?.changes.filter((change) => change.direct && isOwn(change)) ?? [];
    return comparison.changes
      .filter(isOwn)
      .map((change) => hits.find((hit) => isSameChange(hit, change)) ?? change);
  }, [comparison, narrowed, id]);

  const [{ member: oldId = id, newMember: newId = oldId } = {}] = changes;
  const entries = [olds.get(oldId), news.get(newId)];
  const fileIds = [...new Set(entries.flatMap((entry) => entry?.file ?? []))];
  const files = useSuspenseQueries({
    queries: fileIds.map((file) => objectQuery<MemberFile>(file)),
  });
  const [oldFile, newFile] = entries.map(
    (entry) => entry && files[fileIds.indexOf(entry.file)]?.data,
  );
  const oldGuide = useSuspenseQuery(guideQuery(entries[0])).data;
  const newGuide = useSuspenseQuery(guideQuery(entries[1])).data;

  return useMemo(() => {
    const versionOf = (
      { info, handWritten }: Manifest,
      file: MemberFile | undefined,
      guide: GuideFile,
    ): MemberVersion => ({
      info,
      member: file && { ...file.member, ...guide },
      isHandWritten: handWritten.includes(id),
      types: typeTable(file?.types ?? []),
    });
    const [before, after] = [
      versionOf(oldManifest, oldFile, oldGuide),
      versionOf(newManifest, newFile, newGuide),
    ];
    return { comparison, changes, before, after, diff: diffOf(before, after, comparison) };
  }, [id, comparison, changes, oldManifest, newManifest, oldFile, newFile, oldGuide, newGuide]);
}

/** The top of one version's tree of inputs, outputs or configuration. */
export function rootsOf({ member }: MemberVersion, side: ChangeSide): FieldNode[] {
  if (!member) return [];
  return side === "config"
    ? rootNodes({ inputs: member.config ?? [], outputs: [] }, "input")
    : rootNodes(member, side);
}
