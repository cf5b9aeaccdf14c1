import { useSuspenseQueries } from "@tanstack/react-query";
import type {
  History,
  HistoryEvent,
  ModuleHistory,
  ModuleLifetimes,
} from "../../../format/history";
import type { ObjectId } from "../../../format/siteIndex";
import type { Lifetime } from "../../../model/rules/lifetimes";
import { objectQuery, useObject } from "../../data/objects";
import type { Release } from "../../data/release";

export interface MemberEvents {
  /** Oldest first. */
  versions: string[];
  /** The position of the version on show, or -1 where the history does not cover it. */
  at: number;
  events: HistoryEvent[];
  /** Over every release that the package's table knows. */
  lifetime: Lifetime | undefined;
}

/** Loads the history of one module, and gives one member's part. */
export function useMemberEvents({ pkg, entry }: Release, module: string, id: string): MemberEvents {
  const { releases, modules, lifetimes } = useObject<History>(pkg.history);
  const filesIn = (list: History["modules"]): ObjectId[] =>
    list.filter(([name]) => name === module).map(([, file]) => file);
  const [changed] = useSuspenseQueries({
    queries: filesIn(modules).map((file) => objectQuery<ModuleHistory>(file)),
  });
  const [dated] = useSuspenseQueries({
    queries: filesIn(lifetimes).map((file) => objectQuery<ModuleLifetimes>(file)),
  });
  const versions = releases.map(({ version }) => version);
  return {
    versions,
    at: versions.indexOf(entry.version),
    events: changed?.data.find(([member]) => member === id)?.[1] ?? [],
    lifetime: dated?.data.find(([member]) => member === id)?.[1],
  };
}

/** A member's id just before a release, where it has had several. */
export function idAt(events: readonly HistoryEvent[], release: number, id: string): string {
  return (
    events.find((event) => event.ids && event.release >= release)?.ids?.[0] ??
    events.findLast((event) => event.ids)?.ids?.[1] ??
    id
  );
}
