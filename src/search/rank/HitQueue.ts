import TinyQueue from "tinyqueue";
import { identityOf, type Hit, type SearchResult } from "../results";

/** Work that may lead to hits, none of which costs less than it. */
interface Step {
  cost: number;
  take: () => void;
}

interface Entry {
  item: Hit | Step;
  cost: number;
  order: number;
}

/** Gives results cheapest first, doing only the work that could still lead to a cheaper one. */
export class HitQueue {
  private readonly entries = new TinyQueue<Entry>(
    [],
    (a, b) => a.cost - b.cost || a.order - b.order,
  );
  private added = 0;
  /** Whether the allowed work ran out, so that results may be missing or out of order. */
  gaveUp = false;

  constructor(private readonly maxEntries: number) {}

  add(item: Hit | Step): void {
    if (item.cost === Infinity) return;
    this.added++;
    // Among equals, hits go first and then the newest step, so that one path is finished before
    // its thousands of twins are begun. Rounding keeps equal sums equal.
    const order = "take" in item ? Number.MAX_SAFE_INTEGER - this.added : this.added;
    this.entries.push({ item, cost: Math.round(item.cost * 1e6), order });
  }

  /** Each owner and path is given once, at its lowest cost. */
  *results(): Generator<{ result: SearchResult; cost: number }> {
    const seen = new Set<string>();
    for (let entry = this.entries.pop(); entry; entry = this.entries.pop()) {
      const { item } = entry;
      if ("take" in item) {
        if (this.added < this.maxEntries) item.take();
        else this.gaveUp = true;
        continue;
      }
      const result = item.toResult();
      if (!result) continue;
      const identity = identityOf(result);
      if (seen.has(identity)) continue;
      seen.add(identity);
      yield { result, cost: item.cost };
    }
  }
}
