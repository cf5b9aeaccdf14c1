import { type ObjectId, objectPath, type PutObject } from "../../format/siteIndex";
import { type BundleRef, objectIdOf, objectReader } from "../bundles";
import { type Kept, withRepair } from "../records";

/** The files of one site's index. Each is checked when read, and made again if it was damaged. */
export class SiteObjects {
  private readonly readers = new Map<ObjectId, () => Buffer | Promise<Buffer>>();
  private readonly withheld = new Set<ObjectId>();
  private readonly readFrom = objectReader();

  /** `maker` is the result that names the bundles. */
  add(bundles: readonly BundleRef[], maker: Kept<unknown>): void {
    for (const { key, objects } of bundles) {
      for (const id of objects) {
        if (!this.readers.has(id))
          this.readers.set(id, () => withRepair([maker], () => this.readFrom(key, id)));
      }
    }
  }

  /** Adds a small object that no job made. */
  readonly put: PutObject = (value) => {
    const bytes = Buffer.from(JSON.stringify(value));
    const id = objectIdOf(bytes);
    this.readers.set(id, () => bytes);
    return id;
  };

  /** Keeps an object out of the site. */
  withhold(id: ObjectId): void {
    this.withheld.add(id);
  }

  /** In the order of their bundles, which is the quickest to read. */
  files(): [path: string, read: () => Buffer | Promise<Buffer>][] {
    return [...this.readers].flatMap(([id, read]) =>
      this.withheld.has(id) ? [] : [[objectPath(id), read]],
    );
  }
}
