import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { LRUCache } from "lru-cache";
import { digestOf } from "../../acquire/cache/digestOf";
import { MB } from "../../acquire/files/limits";
import { SITE_INDEX_PATH } from "../../format/siteIndex";
import type { SiteFiles } from "../../indexer/site/siteFiles";

interface Prepared {
  body: Buffer;
  etag: string;
}

const KEPT_BYTES = 64 * MB;

/** A site's files, ready to send. Each is read and compressed once, however many ask at a time. */
export class Responses {
  private readonly files = new Map<string, () => Buffer | Promise<Buffer>>();
  private indexCount = 0;
  private readonly prepared = new LRUCache<string, Prepared, () => Promise<Prepared>>({
    maxSize: KEPT_BYTES,
    sizeCalculation: ({ body }) => body.length + 1,
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context: prepare }) => prepare(),
  });

  /** Earlier files stay, since a page that was opened earlier may ask for them. */
  add(files: SiteFiles): void {
    for (const [path, read] of files) this.files.set(path, read);
    this.indexCount++;
  }

  has(path: string): boolean {
    return this.files.has(path);
  }

  get(path: string, isCompressed: boolean): Promise<Prepared> {
    const prepare = async (): Promise<Prepared> => {
      // A copy, since an object is a view of its whole bundle.
      const bytes = Buffer.from((await this.files.get(path)?.()) ?? []);
      return {
        body: isCompressed ? await promisify(gzip)(bytes) : bytes,
        etag: `W/"${digestOf(bytes)}"`,
      };
    };
    const edition = path === SITE_INDEX_PATH ? this.indexCount : 0;
    return this.prepared.forceFetch(`${edition} ${isCompressed} ${path}`, { context: prepare });
  }
}
