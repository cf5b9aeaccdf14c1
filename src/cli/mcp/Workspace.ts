import { existsSync, realpathSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { listFiles } from "../../acquire/files/folders";
import { isWithin } from "../../acquire/files/projectFiles";
import { isOnRegistry, parseSource, type Source } from "../../acquire/source";
import { InputError } from "../../model/InputError";
import { BASE_LANGUAGE, type Language } from "../../model/language";
import { groupBy } from "../../model/plainData";
import { noProject } from "../../project/findRepository";
import type { Pin } from "../../project/pins";
import { Service } from "../../service/Service";
import { CurrentCheck } from "../../service/currentCheck";

/** The folder that an assistant works in, and the versions that its questions have loaded. */
export class Workspace {
  readonly dir: string;
  readonly current: CurrentCheck;
  readonly service = new Service({ parse: (text) => this.fenced(text) });

  constructor(dir: string) {
    if (!statSync(dir, { throwIfNoEntry: false })?.isDirectory())
      throw new InputError(`${dir} is not a folder.`);
    this.dir = realpathSync(dir);
    this.current = new CurrentCheck(this.dir, this.service, { isFenced: true });
  }

  /**
   * The language and versions for a call that names neither. Of several projects, the first gives
   * the language, and the first that has a provider gives its version.
   */
  defaults(): { language: Language; pins: Pin[]; whyNoPins: string } {
    try {
      const { projects, unreadProjects, tree } = this.current.repository();
      const [first] = projects;
      if (!first) throw new InputError(unreadProjects[0]?.reason ?? noProject(this.dir).message);
      const all = projects.flatMap(({ pins }) => pins).filter(({ problem }) => !problem);
      const direct = all.filter(({ through }) => !through);
      const byName = groupBy(direct.length > 0 ? direct : all, ({ importName }) => importName);
      return {
        language: first.language,
        pins: [...byName.values()].map(([pin]) => pin),
        whyNoPins:
          tree.beyond.size > 0
            ? "No file within the folder that may be read names a provider."
            : "The project depends on no Pulumi provider.",
      };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { language: BASE_LANGUAGE, pins: [], whyNoPins: error.message };
    }
  }

  private holds(path: string): boolean {
    if (!isWithin(this.dir, resolve(path))) return false;
    return !existsSync(path) || isWithin(this.dir, realpathSync(path));
  }

  /** Refuses URLs and other folders, since any text that a caller has read may have steered it. */
  private fenced(text: string): Source {
    const refusal = new InputError(
      "A source must be a package of npm or PyPI, or lie within the project's folder.",
    );
    if (!this.holds(resolve(this.dir, text))) throw refusal;
    const source = parseSource(text, this.dir);
    if (isOnRegistry(source)) return source;
    const { kind, location } = source;
    if (kind === "url" || !this.holds(location)) throw refusal;
    const files = kind === "folder" ? [...listFiles(location)] : [];
    if (!files.every((file) => this.holds(join(location, file)))) throw refusal;
    return source;
  }
}
