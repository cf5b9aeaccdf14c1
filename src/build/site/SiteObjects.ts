import type { ObjectId } from "../../format/siteIndex";
import { InputError } from "../../model/InputError";
import { ObjectStore } from "./objectStore";

/** The files of one site's index. Each is checked when read, and made again if it was damaged. */
export class SiteObjects {
  private readonly store = new ObjectStore();
  private readonly remakers = new Map<ObjectId, () => Promise<unknown>>();
  private readonly withheld = new Set<ObjectId>();

  /** `remake` runs the job that stored these objects. */
  add(ids: readonly ObjectId[], remake: () => Promise<unknown>): void {
    let running: Promise<unknown> | undefined;
    const remakeOnce = (): Promise<unknown> =>
      (running ??= remake().finally(() => (running = undefined)));
    for (const id of ids) if (!this.remakers.has(id)) this.remakers.set(id, remakeOnce);
  }

  /** Keeps an object out of the site. It can still be read, to make others from. */
  withhold(id: ObjectId): void {
    this.withheld.add(id);
  }

  ids(): ObjectId[] {
    return [...this.remakers.keys()].filter((id) => !this.withheld.has(id));
  }

  async read(id: ObjectId): Promise<Buffer> {
    const stored = this.store.read(id);
    if (stored) return stored;
    await this.remakers.get(id)?.();
    const remade = this.store.read(id);
    if (remade) return remade;
    throw new InputError("The cache lost a file whose source has since changed. Start again.");
  }
}
