import { inLanguage } from "../../compare/inLanguage";
import { toRows, type Row } from "../../compare/report/rows";
import { decodeComparison, type ComparisonFile } from "../../format/comparisonFile";
import type {
  History,
  HistoryEvent,
  HistoryStep,
  ModuleHistory,
  ModuleLifetimes,
  Removal,
} from "../../format/history";
import type { GetObject, ObjectId, PutObject } from "../../format/siteIndex";
import { countSeverities } from "../../model/changes/change";
import { splitId } from "../../model/ids";
import { byLanguage } from "../../model/language";
import { groupBy } from "../../model/plainData";
import { datingBetween, type Lifetime } from "../../model/rules/lifetimes";
import { compareText } from "../../model/words/text";
import { placeKey, type StoredComparison } from "./writeComparison";

function eventOf(row: Row, release: number): HistoryEvent {
  const { kind, severity, says, path, newPath, method, sides, member, newMember } = row;
  return {
    ...{ release, kind, severity, says, path, newPath, method },
    side: sides.length === 1 ? sides[0] : undefined,
    ids: kind === "renamed" && sides.length === 0 && newMember ? [member, newMember] : undefined,
    elsewhere: row.places !== undefined || row.recursive ? true : undefined,
    nesting: row.nesting,
    inOptions: row.inOptions,
    guide: row.guide,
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

  add(row: Row, release: number): void {
    const members = this.membersOf(row.module);
    const events = members.get(row.member) ?? [];
    members.set(row.member, events);
    const event = eventOf(row, release);
    events.push(event);
    // One list under both ids, so that each name's page shows what happened under the other.
    const heir = event.ids?.[1];
    if (heir !== undefined) this.membersOf(splitId(heir).module).set(heir, events);
  }
}

/** Collects what went away, and notes when it comes back. */
class RemovalLog {
  readonly removals: Removal[] = [];
  private readonly open = new Map<string, Removal>();

  add(row: Row, release: number, lost: ReadonlyMap<string, string[]>): void {
    const { member, memberKind, path, kind, sides, method } = row;
    const isWhole = sides.length === 0;
    if (method !== undefined || sides.includes("config") || (path === "" && !isWhole)) return;
    const renamedTo = kind !== "renamed" ? undefined : isWhole ? row.newMember : row.newPath;
    if (kind === "added") this.restore(row.newMember ?? member, path, release);
    if (renamedTo !== undefined) {
      this.restore(isWhole ? renamedTo : member, isWhole ? "" : renamedTo, release);
    }
    if (kind !== "removed" && renamedTo === undefined) return;
    const key = placeKey(row);
    if (this.open.get(key)?.release === release) return;
    const side = isWhole ? undefined : sides.includes("input") ? "input" : "output";
    const beneath = kind === "removed" ? lost.get(key) : undefined;
    const removal: Removal = { member, memberKind, path, side, renamedTo, beneath, release };
    this.removals.push(removal);
    this.open.set(key, removal);
  }

  private restore(member: string, path: string, release: number): void {
    const removal = this.open.get(placeKey({ member, path }));
    if (removal && removal.release < release) removal.restored ??= release;
  }
}

export interface Succession {
  version: string;
  /** With the version before it, which the oldest lacks. */
  comparison?: StoredComparison;
}

/** Takes a package's versions, oldest first, and its members' lifetimes by their ids. */
export function writeHistory(
  versions: readonly Succession[],
  get: GetObject,
  put: PutObject,
  lifetimes: ReadonlyMap<string, Lifetime> = new Map(),
): ObjectId {
  const events = new EventLog();
  const removals = new RemovalLog();

  function logChanges(
    { file, lostPaths }: StoredComparison,
    release: number,
  ): Omit<HistoryStep, "version"> {
    const whole = decodeComparison(get<ComparisonFile>(file));
    const rows = toRows(whole.changes);
    const lost = new Map(lostPaths);
    for (const row of rows.filter(({ severity }) => severity !== "docs")) {
      events.add(row, release);
      removals.add(row, release, lost);
    }
    const countsIn = byLanguage((language) => {
      const { changes } = inLanguage(whole, language);
      const isSame = !whole.classChanges?.[language] && changes.length === whole.changes.length;
      return isSame ? undefined : countSeverities(toRows(changes));
    });
    return { counts: countSeverities(rows), countsIn };
  }

  const releases = versions.map(({ version, comparison }, release): HistoryStep => ({
    version,
    ...(comparison && logChanges(comparison, release)),
  }));
  const modules = [...events.modules]
    .sort(([a], [b]) => compareText(a, b))
    .map(([name, members]): [string, ObjectId] => [
      name,
      put([...members] satisfies ModuleHistory),
    ]);
  const dated = removals.removals.map((removal): Removal => {
    const { member, path, release } = removal;
    const [before = "", after = ""] = [release - 1, release].map((at) => versions[at]?.version);
    const dating = datingBetween(lifetimes.get(member), path, "removed", [before, after]);
    return dating.after === before && dating.release === after
      ? removal
      : { ...removal, dated: dating };
  });
  const byModule = [...groupBy([...lifetimes], ([id]) => splitId(id).module)].map(
    ([name, members]): [string, ObjectId] => [name, put(members satisfies ModuleLifetimes)],
  );
  return put({ releases, modules, lifetimes: byModule, removals: put(dated) } satisfies History);
}
