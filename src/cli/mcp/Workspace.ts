import { existsSync, realpathSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { listFiles } from "../../acquire/files/folders";
import { parseSource, type Source } from "../../acquire/source";
import { InputError } from "../../model/InputError";
import { BASE_LANGUAGE, type Language } from "../../model/language";
import { findProject, type Pin, type Project } from "../../project/findProject";
import { isWithin } from "../../acquire/files/projectFiles";
import { Service } from "../../service/Service";

/** The folder that an assistant works in, and the versions that its questions have loaded. */
export class Workspace {
  readonly dir: string;
  readonly service = new Service({ parse: (text) => this.fenced(text) });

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
}
