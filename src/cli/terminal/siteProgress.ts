import type { SiteProgress } from "../../indexer/site/SiteIndexer";
import { ORIGINS } from "../../model/package";
import { printNotice, showStatus } from "./output";
import { reportWarnings } from "./reportWarnings";

const BAR_WIDTH = 20;

/** Prints a line for each version, and on a terminal a bar with the versions being worked on. */
export function siteProgress(onFailure: SiteProgress["failed"]): SiteProgress {
  const running = new Set<string>();
  let total = 0;
  let done = 0;
  const showBar = (): void => {
    const bar = "█".repeat(Math.round((BAR_WIDTH * done) / (total || 1))).padEnd(BAR_WIDTH, "░");
    showStatus(
      `${bar} ${done}/${total} ${done < total ? [...running].join(", ") : "Linking versions"}`,
    );
  };
  const finish = (label: string): void => {
    running.delete(label);
    done += 1;
    showBar();
  };
  showStatus("Looking up versions");

  return {
    planned(count) {
      total += count;
    },
    started(label) {
      running.add(label);
      showBar();
    },
    indexed(label, { result: { info, entry, warnings }, wasCached }) {
      const { name, version } = info;
      const { counts } = entry;
      finish(label);
      const step = `[${String(done).padStart(String(total).length)}/${total}]`;
      const size = `${counts.resources} resources, ${counts.functions} functions`;
      printNotice(`${step} ${name} ${version}: ${size} (${wasCached ? "cached" : "indexed"})`);
      if (ORIGINS[info.origin].hasAuthorsWarnings) reportWarnings({ ...info, warnings });
    },
    failed(label, error) {
      if (total > 0) finish(label);
      onFailure(label, error);
    },
  };
}
