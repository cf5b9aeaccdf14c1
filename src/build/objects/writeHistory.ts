import { comparePackages } from "../../compare/comparePackages";
import { toRows, type Row } from "../../compare/report/rows";
import { MAX_PATHS_BENEATH, type History, type HistoryEvent, type ModuleHistory, type Release, type Removal } from "../../format/history";
import type { Shape } from "../../format/shape";
import { decodeShape } from "../../format/shapeDecode";
import type { ObjectId, PutObject } from "../../format/siteIndex";
import { countSeverities, type SeverityCounts } from "../../model/change";
import { nearestNode, rootNodes, unvisitedChildNodes } from "../../model/fieldTree";
import type { Member } from "../../model/member";
import type { Package } from "../../model/package";
import { compareText } from "../../model/text";
import { SIDES, typeTable, type TypeTable } from "../../model/types";

export interface IndexedShape {
  version: string;
  /** Gives the value that `writeShape` stored. Lazy, so that few versions are in memory at once. */
  readShape: () => unknown;
}

function eventOf(row: Row, release: number): HistoryEvent {
  const { kind, severity, message, path, newPath, method, sides, member, newMember } = row;
  return {
    ...{ release, kind, severity, message, path, newPath, method },
    side: sides.length === 1 ? sides[0] : undefined,
    ids: kind === "renamed" && sides.length === 0 && newMember ? [member, newMember] : undefined,
    elsewhere: row.places !== undefined || row.recursive ? true : undefined,
    nesting: row.nesting,
    inOptions: row.inOptions,
  };
}

/** Collects each member's events, by module. */
class EventLog {
  readonly modules = new Map<string, Map<string, HistoryEvent[]>>();

  private membersOf(module: string): Map<string, HistoryEvent[]> {
    const members = this.modules.get(module) ?? new Map<string, HistoryEvent[]>();
    this.modules.set(module, members);
    return members;
  }

  add(row: Row, release: number, next: Package): void {
    const members = this.membersOf(row.module);
    const events = members.get(row.member) ?? [];
    members.set(row.member, events);
    const event = eventOf(row, release);
    events.push(event);
    // One list under both ids, so that each name's page shows what happened under the other.
    const heir = event.ids && next.members.find(({ id }) => id === row.newMember);
    if (heir) this.membersOf(heir.module).set(heir.id, events);
  }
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

/** Collects what went away, and notes when it comes back. */
class RemovalLog {
  readonly removals: Removal[] = [];
  private readonly open = new Map<string, Removal>();

  add(row: Row, release: number, old: Member | undefined, types: TypeTable): void {
    const { member, memberKind, path, kind, sides, method } = row;
    const isWhole = sides.length === 0;
    if (method !== undefined || sides.includes("config") || (path === "" && !isWhole)) return;
    const renamedTo = kind !== "renamed" ? undefined : isWhole ? row.newMember : row.newPath;
    if (kind === "added") this.restore(row.newMember ?? member, path, release);
    if (renamedTo !== undefined) {
      this.restore(isWhole ? renamedTo : member, isWhole ? "" : renamedTo, release);
    }
    if (kind !== "removed" && renamedTo === undefined) return;
    const key = `${member} ${path}`;
    if (this.open.get(key)?.release === release) return;
    const side = isWhole ? undefined : sides.includes("input") ? "input" : "output";
    const beneath = kind === "removed" && old ? pathsBeneath(old, path, types) : undefined;
    const removal: Removal = { member, memberKind, path, side, renamedTo, beneath, release };
    this.removals.push(removal);
    this.open.set(key, removal);
  }

  private restore(member: string, path: string, release: number): void {
    const removal = this.open.get(`${member} ${path}`);
    if (removal && removal.release < release) removal.restored ??= release;
  }
}

/** Takes a package's versions, oldest first, and holds two of them at a time. */
export function writeHistory(versions: readonly IndexedShape[], put: PutObject): ObjectId {
  const releases: Release[] = [];
  const events = new EventLog();
  const removals = new RemovalLog();

  function logChanges(before: Package, after: Package, release: number): SeverityCounts {
    const rows = toRows(comparePackages(before, after).changes);
    const oldMembers = new Map(before.members.map((member) => [member.id, member]));
    const oldTypes = typeTable(before.types);
    for (const row of rows.filter(({ severity }) => severity !== "docs")) {
      events.add(row, release, after);
      removals.add(row, release, oldMembers.get(row.member), oldTypes);
    }
    return countSeverities(rows);
  }

  let previous: Package | undefined;
  for (const [release, { version, readShape }] of versions.entries()) {
    const pkg = versions.length > 1 ? decodeShape(readShape() as Shape) : undefined;
    releases.push({ version, counts: previous && pkg && logChanges(previous, pkg, release) });
    previous = pkg;
  }
  const modules = [...events.modules]
    .sort(([a], [b]) => compareText(a, b))
    .map(([name, members]): [string, ObjectId] => [
      name,
      put([...members] satisfies ModuleHistory),
    ]);
  return put({ releases, modules, removals: put(removals.removals) } satisfies History);
}
