import { comparePackages } from "../../compare/comparePackages";
import { encodeComparison } from "../../format/comparisonFile";
import { MAX_PATHS_BENEATH } from "../../format/history";
import type { ObjectId, PutObject } from "../../format/siteIndex";
import type { Change } from "../../model/changes/change";
import { nearestNode, rootNodes, unvisitedChildNodes } from "../../model/fieldTree";
import type { Member } from "../../model/member";
import type { Package } from "../../model/package";
import { SIDES, typeTable, type TypeTable } from "../../model/types";

export interface StoredComparison {
  /** A `ComparisonFile`. */
  file: ObjectId;
  /** By `placeKey`, the paths that went with each removal. History needs them, and no page does. */
  lostPaths: [place: string, beneath: string[]][];
}

export function placeKey({ member, path }: Pick<Change, "member" | "path">): string {
  return `${member} ${path}`;
}

/** The paths beneath a member or field on either side, level by level. */
function pathsBeneath(member: Member, path: string, types: TypeTable): string[] | undefined {
  const queue = SIDES.flatMap((side) => {
    const roots = rootNodes(member, side);
    const node = nearestNode(roots, path, types);
    if (path === "") return roots;
    return node?.path === path ? unvisitedChildNodes(node, types) : [];
  });
  const paths = new Set<string>();
  for (const node of queue) {
    if (paths.size === MAX_PATHS_BENEATH) break;
    paths.add(node.path);
    queue.push(...unvisitedChildNodes(node, types));
  }
  return paths.size > 0 ? [...paths] : undefined;
}

export function writeComparison(before: Package, after: Package, put: PutObject): StoredComparison {
  const comparison = comparePackages(before, after);
  const members = new Map(before.members.map((member) => [member.id, member]));
  const types = typeTable(before.types);
  const lostPaths = new Map<string, string[]>();
  for (const change of comparison.changes) {
    const member = change.kind === "removed" ? members.get(change.member) : undefined;
    const beneath = member && pathsBeneath(member, change.path, types);
    if (beneath) lostPaths.set(placeKey(change), beneath);
  }
  return { file: put(encodeComparison(comparison)), lostPaths: [...lostPaths] };
}
