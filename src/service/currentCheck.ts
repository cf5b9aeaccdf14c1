import { existsSync } from "node:fs";
import { LRUCache } from "lru-cache";
import { failuresOf } from "../check/report/verdict";
import type { ProjectCheck } from "../format/checkReport";
import { getOrMake } from "../model/plainData";
import { findRepository, type Repository, type RepositoryOptions } from "../project/findRepository";
import { type ScannedRepository, scanRepository } from "../project/scanRepository";
import type { Service } from "./Service";
import { checkRepository, type CheckRequest } from "./checkProject";

/** A check that has failed may have met an outage, so it is tried again after this long. */
const RETRY_MS = 10_000;
/** How long a check stays fresh: as long as a list of versions does. */
const FRESH_MS = 5 * 60_000;

interface State {
  repository: Repository;
  scanned?: Promise<ScannedRepository>;
  readings: CheckRequest["readings"];
  checks: LRUCache<string, Promise<ProjectCheck>>;
}

/** A folder's projects for a server, which finds and reads them again only once a file that it used has changed. */
export class CurrentCheck {
  private state: State | undefined;

  constructor(
    private readonly dir: string,
    private readonly service: Service,
    private readonly options: RepositoryOptions = {},
  ) {}

  private current(): State {
    if (this.state && !this.state.repository.tree.hasChanged()) return this.state;
    this.state = undefined;
    const repository = findRepository(this.dir, this.options);
    return (this.state = {
      repository,
      readings: new Map(),
      checks: new LRUCache({ max: 12, ttl: FRESH_MS }),
    });
  }

  repository(): Repository {
    return this.current().repository;
  }

  scanned(state = this.current()): Promise<ScannedRepository> {
    return (state.scanned ??= scanRepository(state.repository));
  }

  /** A local source may be edited at any time, so only a check between releases is kept. */
  async check(versions: Pick<CheckRequest, "from" | "to">): Promise<ProjectCheck> {
    const state = this.current();
    const { checks, readings } = state;
    const key = JSON.stringify(versions);
    const make = async (): Promise<ProjectCheck> =>
      checkRepository(await this.scanned(state), {
        ...versions,
        service: this.service,
        readings,
        countsUntouched: true,
      });
    const sources = [...(versions.from ?? []), ...(versions.to ?? [])];
    if (sources.some((source) => existsSync(source.replace(/#[^#]*$/, "")))) return make();
    return getOrMake(checks, key, () => {
      const check = make();
      check.then(
        (done) =>
          failuresOf(done).length > 0 && checks.set(key, Promise.resolve(done), { ttl: RETRY_MS }),
        () => checks.delete(key),
      );
      return check;
    });
  }
}
