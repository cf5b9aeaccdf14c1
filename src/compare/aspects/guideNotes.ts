import { resolvePath } from "../../languages/spellings";
import { breaksIfRead, type Change } from "../../model/changes/change";
import type { NoteTopic } from "../../model/changes/statements";
import { rootNodes, type FieldNode } from "../../model/fieldTree";
import type { Member } from "../../model/member";
import type { GuideNote } from "../../model/rules/rules";
import { SIDES, type TypeTable } from "../../model/types";
import { finding } from "./finding";

interface Upgrade {
  oldTypes: TypeTable;
  newTypes: TypeTable;
  /** The major versions that the upgrade enters. */
  majors: number[];
}

type NotedField = Pick<Change, "side" | "path" | "holders">;

function nodeAt(member: Member, path: string, types: TypeTable): FieldNode | undefined {
  // A note has the newer version's spelling, in which a list may have become a block.
  const found = SIDES.map((side) => resolvePath(rootNodes(member, side), path, types));
  return found.find(({ isExact }) => isExact)?.node;
}

/**
 * The places of a note: the fields that it names and an old program may use, or else the new ones.
 * A note that names no field is placed on the member.
 */
function placesOf(
  { paths }: GuideNote,
  before: Member,
  after: Member,
  upgrade: Upgrade,
): NotedField[] {
  if (paths.length === 0) return [{ side: null, path: "" }];
  const olds = paths.flatMap((path) => nodeAt(before, path, upgrade.oldTypes) ?? []);
  const nodes =
    olds.length > 0 ? olds : paths.flatMap((path) => nodeAt(after, path, upgrade.newTypes) ?? []);
  return nodes.map(({ side, path, holders }) => ({
    side,
    path,
    holders: holders.length > 0 ? holders.map(({ id }) => id) : undefined,
  }));
}

/** Whether a breaking change is at a noted field, or removed a block above it. */
function standsAt(change: Change, { path }: NotedField): boolean {
  if (change.severity !== "breaking" || breaksIfRead(change)) return false;
  // The note is for every language, and a class breaks only one.
  if (change.kind === "class-renamed") return false;
  const isAbove = change.kind === "removed" && path.startsWith(`${change.path}.`);
  return change.path === path || change.newPath === path || isAbove;
}

/** A note's topic is told from its URL, since only the heading in the anchor is known. */
const TOPICS: [NoteTopic, RegExp][] = [
  ["default", /#.*(?<!_)defaults?(?![a-z_])/],
  // The anchor of a heading with `name = []`.
  ["emptyList", /#.*---is-no-longer-valid/],
  ["drift", /#.*no-longer-\w*computed/],
];

/** The block that a heading opens with, unquoted: "View creation now validates `schema`". */
function blockOf({ url, paths }: GuideNote, { inputs }: Member): string | undefined {
  const word = /#([a-z]+)-/.exec(url)?.[1];
  const block = inputs.find(({ name, type }) => name === word && type.kind === "named")?.name;
  return paths.length === 0 || paths.some((path) => path.split(".")[0] === block)
    ? undefined
    : block;
}

/**
 * Adds to a member's changes one for each place that the upgrade guide names. Where the place
 * already breaks, that change gets the link instead.
 */
export function withGuideNotes(
  changes: Change[],
  { before, after }: { before: Member; after: Member },
  upgrade: Upgrade,
): Change[] {
  const notes: Change[] = [];
  for (const note of after.guideNotes ?? []) {
    const { major, url } = note;
    if (!upgrade.majors.includes(major)) continue;
    const concerns = TOPICS.find(([, pattern]) => pattern.test(url))?.[0];
    for (const place of placesOf(note, before, after, upgrade)) {
      const standing = changes.filter((change) => standsAt(change, place));
      for (const change of standing) change.guide ??= url;
      if (standing.length > 0) continue;
      notes.push({
        token: before.token,
        newToken: after.token === before.token ? undefined : after.token,
        member: before.id,
        newMember: after.id === before.id ? undefined : after.id,
        memberKind: before.kind === "resource" ? "resource" : "function",
        module: before.module,
        ...place,
        ...finding("risky", { what: "guideNote", major, concerns, onlyWith: blockOf(note, after) }),
        guide: url,
      });
    }
  }
  return notes.length === 0 ? changes : [...changes, ...notes];
}
