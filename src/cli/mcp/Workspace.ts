import { existsSync, realpathSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { listFiles } from "../../acquire/files/folders";
import { parseSource, pinNewest, type Source } from "../../acquire/source";
import { comparePackages } from "../../compare/comparePackages";
import type { VersionRecord } from "../../indexer/jobs/versionJobs";
import { loadWithoutDocs } from "../../indexer/loadPackage";
import { versionRecord, type Kept } from "../../indexer/records";
import type { Comparison } from "../../model/changes/comparison";
import { InputError } from "../../model/InputError";
import { BASE_LANGUAGE, type Language } from "../../model/language";
import type { Package } from "../../model/package";
import { findProject, type Pin, type Project } from "../../project/findProject";
import { isWithin } from "../../project/projectFiles";
import { loadSettings } from "../../read/settings";
import type { Searcher } from "../../search/Searcher";
import { FEW_VERSIONS, FRESH_RECORDS, recent } from "../run/recent";
import { loadSearcher } from "../run/search";
import { loadVersion, type LoadedVersion } from "../show/loadedVersion";

export type KeptVersion = Kept<VersionRecord>;

export interface Compared {
  before: Package;
  after: Package;
  comparison: Comparison;
}

/** A manifest's id follows from all of a version's content. */
const keyOf = ({ result }: KeptVersion): string => result.entry.manifest;

/** The folder that an assistant works in, and the versions that its questions have loaded. */
export class Workspace {
  readonly dir: string;
  private readonly releases = recent<KeptVersion>(FRESH_RECORDS);
  private readonly versions = recent<LoadedVersion>(FEW_VERSIONS);
  private readonly searchers = recent<Searcher>(FEW_VERSIONS);
  private readonly comparisons = recent<Compared>(FEW_VERSIONS);

  constructor(dir: string) {
    if (!statSync(dir, { throwIfNoEntry: false })?.isDirectory())
      throw new InputError(`${dir} is not a folder.`);
    this.dir = realpathSync(dir);
  }

  /** Read at every call, since a pin may have moved. A folder that is no project gives the reason. */
  private project(): Project | InputError {
    try {
      return findProject(this.dir, { isFenced: true });
    } catch (error) {
      if (error instanceof InputError) return error;
      throw error;
    }
  }

  /** What a call that names neither a source nor a language is answered for. */
  defaults(): { language: Language; pins: Pin[]; whyNoPins: string } {
    const project = this.project();
    return project instanceof InputError
      ? { language: BASE_LANGUAGE, pins: [], whyNoPins: project.message }
      : { ...project, whyNoPins: "The project depends on no Pulumi provider." };
  }

  private holds(path: string): boolean {
    if (!isWithin(this.dir, resolve(path))) return false;
    return !existsSync(path) || isWithin(this.dir, realpathSync(path));
  }

  /** A caller may have been led on by any text that it has read, so it gets no URL and no other folder. */
  private fenced(text: string): Source {
    const refusal = new InputError(
      "A source must be a package of the npm registry, or lie within the project's folder.",
    );
    if (!this.holds(resolve(this.dir, text))) throw refusal;
    const source = parseSource(text, this.dir);
    if (source.kind === "npm") return source;
    const { kind, location } = source;
    if (kind === "url" || !this.holds(location)) throw refusal;
    const files = kind === "folder" ? [...listFiles(location)] : [];
    if (!files.every((file) => this.holds(join(location, file)))) throw refusal;
    return source;
  }

  readonly record = async (text: string): Promise<KeptVersion> => {
    const source = this.fenced(text);
    const load = async (): Promise<KeptVersion> =>
      versionRecord(await pinNewest(source), await loadSettings({}));
    // A file may have been edited since.
    return source.kind === "npm" ? this.releases(JSON.stringify(source), load) : load();
  };

  version(record: KeptVersion): Promise<LoadedVersion> {
    return this.versions(keyOf(record), () => loadVersion(record));
  }

  searcher(record: KeptVersion): Promise<Searcher> {
    return this.searchers(keyOf(record), () => loadSearcher(record));
  }

  compared(older: KeptVersion, newer: KeptVersion, language: Language): Promise<Compared> {
    return this.comparisons([keyOf(older), keyOf(newer), language].join(), async () => {
      const [before, after] = [await loadWithoutDocs(older), await loadWithoutDocs(newer)];
      return { before, after, comparison: comparePackages(before, after, language) };
    });
  }
}
