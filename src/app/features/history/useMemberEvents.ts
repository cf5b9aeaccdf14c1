import { useSuspenseQueries } from "@tanstack/react-query";
import type { History, HistoryEvent, ModuleHistory } from "../../../format/history";
import { objectQuery, useObject } from "../../data/objects";
import type { Release } from "../../data/release";

export interface MemberEvents {
  /** Oldest first. */
  versions: string[];
  /** The position of the version on show, or -1 where the history does not cover it. */
  at: number;
  events: HistoryEvent[];
}

/** Loads the history of one module, and gives one member's part. */
export function useMemberEvents({ pkg, entry }: Release, module: string, id: string): MemberEvents {
  const { releases, modules } = useObject<History>(pkg.history);
  const files = modules.filter(([name]) => name === module).map(([, file]) => file);
  const [loaded] = useSuspenseQueries({
    queries: files.map((file) => objectQuery<ModuleHistory>(file)),
  });
  const versions = releases.map(({ version }) => version);
  const events = loaded?.data.find(([member]) => member === id)?.[1] ?? [];
  return { versions, at: versions.indexOf(entry.version), events };
}

/** A member's id just before a release, where it has had several. */
export function idAt(events: readonly HistoryEvent[], release: number, id: string): string {
  return (
    events.find((event) => event.ids && event.release >= release)?.ids?.[0] ??
    events.findLast((event) => event.ids)?.ids?.[1] ??
    id
  );
}
