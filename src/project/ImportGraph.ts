import { basename, dirname, join, resolve } from "node:path";
import { MB } from "../acquire/files/limits";
import { gitRootOf, nameFrom } from "../acquire/files/projectFiles";
import { ECOSYSTEMS, type ImportLayout, type RelativeImport } from "../languages/ecosystems";
import { getOrMake } from "../model/plainData";
import { codeSpan } from "../model/words/quote";
import type { CodeReader } from "../program/evaluate/instructions";
import type { Unread } from "../program/reading";
import { locator } from "../program/span";
import type { Project, ProjectLanguage } from "./findProject";
import type { Repository } from "./findRepository";

/** Larger files are bundles or data, and would take minutes and gigabytes to parse. */
export const MAX_SOURCE_BYTES = 2 * MB;
/** The limit for finding a file's imports by text, which costs far less than parsing it. */
export const MAX_SCANNED_BYTES = 64 * MB;
/** A JavaScript file of this size may be a bundle, whose strings can look like imports. */
const BUNDLE_BYTES = 20_000;

const DATA_ENDINGS = [".d.ts", "/index.d.ts", ".json"];

interface Import {
  specifier: string;
  line: number;
}

interface ScannedFile {
  mayBeBundle: boolean;
  imports: Import[];
  additions: { folders: string[]; line: number }[];
}

/** The names that a parsed file imports, or passes to a plain function such as `require`. */
function parsedImports(text: string, file: string, reader: CodeReader): Set<unknown> | undefined {
  const [found, pending] = [new Set<unknown>(), new Set<unknown>()];
  try {
    pending.add(reader.lower(text, file).body);
  } catch {
    return undefined;
  }
  for (const node of pending) {
    const { specifier, items } = node as { specifier?: string; items?: { value?: unknown }[] };
    found.add(specifier).add(items?.[0]?.value);
    for (const [key, inner] of Object.entries(node as object))
      if (key !== "at" && typeof inner === "object" && inner !== null) pending.add(inner);
  }
  return found;
}

/** The imports in one language's files, found from their text. The projects of a repository share it. */
export class ImportScanner {
  private readonly scanned = new Map<string, ScannedFile | null>();

  constructor(
    readonly repository: Repository,
    readonly language: ProjectLanguage,
    readonly reader: CodeReader,
  ) {}

  /** Null where the file cannot be opened, and so may import anything. */
  scan(file: string): ScannedFile | null {
    return getOrMake(this.scanned, file, () => {
      const { dir, tree } = this.repository;
      const text = tree.source(resolve(dir, file), MAX_SCANNED_BYTES);
      if (typeof text !== "string") return null;
      const { importsIn, pathAdditionsIn } = ECOSYSTEMS[this.language];
      let found = importsIn(text);
      const mayBeBundle =
        file.endsWith("js") && text.length > BUNDLE_BYTES && text.length <= MAX_SOURCE_BYTES;
      if (mayBeBundle && found.some(({ specifier }) => this.isNamedAsProvider(specifier))) {
        const real = parsedImports(text, file, this.reader);
        found = found.filter(({ specifier }) => real?.has(specifier) ?? true);
      }
      const locate = locator(text, file);
      const withLine = <Found extends { offset: number }>(
        one: Found,
      ): Found & { line: number } => ({
        ...one,
        line: locate(one.offset, one.offset).line,
      });
      return {
        mayBeBundle,
        imports: found.map(withLine),
        additions: (pathAdditionsIn?.(text) ?? []).map(withLine),
      };
    });
  }

  isNamedAsProvider(specifier: string): boolean {
    return ECOSYSTEMS[this.language].isProviderName(this.reader.split(specifier).package);
  }

  /** A file has one name, whatever links lead to it, so that its findings are reported once. */
  nameOf(path: string): string {
    const { dir, tree } = this.repository;
    return nameFrom(dir, tree.realPath(path));
  }
}

interface FileImports {
  files: string[];
  /** The first line that imports each package from outside the repository. */
  packages: Map<string, number>;
  /** Whether the file imports a provider, or may. */
  hasProvider: boolean;
  unread: Unread[];
}

/** Where one project's imports lead, anywhere in the repository. Files are named from the checked folder. */
export class ImportGraph {
  readonly layout: ImportLayout;
  private readonly pinned: Set<string>;
  /** The installed libraries that are known to make a provider's resources. */
  private readonly libraries: Set<string>;
  private readonly resolved = new Map<string, string | null>();
  private readonly imports = new Map<string, FileImports>();

  constructor(
    private readonly scanner: ImportScanner,
    project: Project,
  ) {
    this.layout = ECOSYSTEMS[project.language].layout(scanner.repository.tree, project);
    this.pinned = new Set(project.pins.map(({ importName }) => importName));
    this.libraries = new Set(project.pins.flatMap(({ through = [] }) => through));
  }

  isSource(path: string): boolean {
    const { repository, language } = this.scanner;
    const siblings = repository.tree.entries(dirname(path)) ?? undefined;
    return (
      repository.tree.kindOf(path) === "file" &&
      ECOSYSTEMS[language].isSource(basename(path), siblings)
    );
  }

  /**
   * Whether a file is missing from a folder that is a module anyway, as a Python package may be.
   */
  isImplied(file: string): boolean {
    const { reader, repository } = this.scanner;
    const path = resolve(repository.dir, file);
    const holdsCode = (folder: string, depth: number): boolean =>
      [...(repository.tree.entries(folder) ?? [])].some(([name, entry]) =>
        entry.isDirectory()
          ? depth > 0 && holdsCode(join(folder, name), depth - 1)
          : this.isSource(join(folder, name)),
      );
    return (
      basename(path) === reader.folderModule &&
      repository.tree.kindOf(dirname(path)) === "folder" &&
      !repository.tree.kindOf(path) &&
      holdsCode(dirname(path), 3)
    );
  }

  /** The file that the first resolvable one of `imports` leads to. */
  firstFile(imports: readonly RelativeImport[], except?: string): string | undefined {
    const { reader, repository } = this.scanner;
    const candidates = imports
      .flatMap(({ folder, specifier }) =>
        reader.candidates(specifier, nameFrom(repository.dir, join(folder, "_"))),
      )
      .filter((file) => file !== except);
    const file =
      candidates.find((each) => this.isSource(resolve(repository.dir, each))) ??
      candidates.find((each) => this.isImplied(each));
    if (file === undefined) return undefined;
    const path = resolve(repository.dir, file);
    return repository.tree.kindOf(path)
      ? this.scanner.nameOf(path)
      : nameFrom(repository.dir, join(repository.tree.realPath(dirname(path)), basename(path)));
  }

  resolve(specifier: string, from: string): string | undefined {
    const { reader, repository } = this.scanner;
    const path = resolve(repository.dir, from);
    const find = (except?: string): string | undefined => {
      if (specifier.startsWith(".")) return this.firstFile([{ folder: dirname(path), specifier }]);
      if (this.pinned.has(reader.split(specifier).package)) return undefined;
      return this.firstFile(this.layout.redirect(specifier, path), except);
    };
    const file = getOrMake(this.resolved, `${dirname(path)}\0${specifier}`, () => find() ?? null);
    // A file that is named for the package that it imports does not mean itself.
    return file === from ? find(from) : (file ?? undefined);
  }

  private placesOf(specifier: string, from: string): RelativeImport[] {
    const path = resolve(this.scanner.repository.dir, from);
    return specifier.startsWith(".")
      ? [{ folder: dirname(path), specifier }]
      : this.layout.redirect(specifier, path);
  }

  /** Whether an import of which only the start is known may lead outside the checked folder. */
  mayLeadOutside(start: string, from: string): boolean {
    const { reader, repository } = this.scanner;
    const { dir } = repository;
    if ((gitRootOf(dir) ?? dir) === dir) return false;
    if (!/[./]/.test(start)) return true;
    return this.placesOf(`${start}_`, from).some(({ folder, specifier }) =>
      reader.candidates(specifier, nameFrom(dir, join(folder, "_")))[0]?.startsWith("../"),
    );
  }

  /** Whether an import leads to a file that holds no code to read, such as types alone or JSON. */
  isData(specifier: string, from: string): boolean {
    const { tree } = this.scanner.repository;
    return this.placesOf(specifier, from)
      .map((place) => resolve(place.folder, place.specifier))
      .flatMap((stem) => [
        stem,
        ...DATA_ENDINGS.map((ending) => stem.replace(/\.js$/, "") + ending),
      ])
      .some((each) => tree.kindOf(each) === "file");
  }

  /**
   * Applies each statement that adds to the import path, in `files` and all that they import. Gives
   * the statements whose folder was not found.
   */
  heedPathAdditions(files: readonly string[]): Unread[] {
    const { scanner, layout } = this;
    const heeded = new Set<string>();
    const unread: Unread[] = [];
    while (layout.addToPath) {
      const adding = [...this.closureOf(files)].filter(
        (file) => !heeded.has(file) && scanner.scan(file)?.additions.length,
      );
      if (adding.length === 0) break;
      for (const file of adding) {
        heeded.add(file);
        for (const { folders, line } of scanner.scan(file)?.additions ?? []) {
          if (layout.addToPath(folders, resolve(scanner.repository.dir, file))) continue;
          unread.push({
            file,
            line,
            reason: "It adds a folder to the import path, and that folder was not found.",
          });
        }
      }
      this.resolved.clear();
      this.imports.clear();
    }
    return unread;
  }

  importsOf(file: string): FileImports {
    return getOrMake(this.imports, file, () => {
      const { scanner, layout } = this;
      const imports = this.isImplied(file) ? [] : scanner.scan(file)?.imports;
      const own: FileImports = {
        files: [],
        packages: new Map(),
        hasProvider: !imports,
        unread: [],
      };
      for (const { specifier, line } of imports ?? []) {
        const target = this.resolve(specifier, file);
        if (target !== undefined) own.files.push(target);
        if (target !== undefined || specifier.startsWith(".")) continue;
        const name = scanner.reader.split(specifier).package;
        if (!own.packages.has(name)) own.packages.set(name, line);
        if (
          !this.pinned.has(name) &&
          layout.isLocal?.(specifier, resolve(scanner.repository.dir, file)) &&
          !this.isData(specifier, file)
        ) {
          const where = scanner.repository.tree.fence
            ? "within the folder that may be read"
            : "in the repository";
          own.unread.push({
            file,
            line,
            reason: `The code of ${codeSpan(specifier)} was not found ${where}.`,
          });
        }
        own.hasProvider ||=
          this.pinned.has(name) || this.libraries.has(name) || scanner.isNamedAsProvider(name);
      }
      return own;
    });
  }

  /** Some files, and all that they import. */
  closureOf(files: Iterable<string>): Set<string> {
    const reached = new Set(files);
    for (const file of reached) for (const inner of this.importsOf(file).files) reached.add(inner);
    return reached;
  }

  /** Whether a file is a large script from which no import leads to a provider. */
  isIdleBundle(file: string): boolean {
    return !!this.scanner.scan(file)?.mayBeBundle && this.reachingProviders([file]).length === 0;
  }

  /** The files among `files` from which imports lead to a provider. */
  reachingProviders(files: readonly string[]): string[] {
    const importers = new Map<string, string[]>();
    const reaching = new Set<string>();
    for (const file of this.closureOf(files)) {
      const imports = this.importsOf(file);
      if (imports.hasProvider) reaching.add(file);
      for (const inner of imports.files) getOrMake(importers, inner, () => []).push(file);
    }
    for (const file of reaching) for (const outer of importers.get(file) ?? []) reaching.add(outer);
    return files.filter((file) => reaching.has(file));
  }
}
