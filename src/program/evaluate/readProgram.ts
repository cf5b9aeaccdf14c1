import type { ProgramReading } from "../reading";
import { lineStart, type Span } from "../span";
import { Evaluator } from "./Evaluator";
import { Recorder } from "./Recorder";
import {
  type CodeReader,
  joinFile,
  type LoweredFile,
  ProgramSyntaxError,
  unknown,
} from "./instructions";
import type { External, ObjectValue, Value } from "./values";

export interface ProgramSource {
  /** From the project's folder, with slashes. */
  files: readonly string[];
  /** A file's text, or the reason why there is none. */
  read: (file: string) => string | { reason: string };
  /** Whether an imported package is a provider's SDK. */
  isProvider: (name: string) => boolean;
  /** Other spellings of an import, from the project's folder, as `paths` in a tsconfig gives. */
  aliasesOf?: (specifier: string) => string[];
  /** Whether a file beyond `files` is there to be imported. */
  isOutside?: (file: string) => boolean;
}

interface Module {
  file: string;
  /** Dropped once it has run. */
  lowered?: LoweredFile;
  /** Holds `exports`. */
  holder: ObjectValue;
  exports: ObjectValue;
}

class ProgramReader {
  private readonly source: ProgramSource;
  private readonly reader: CodeReader;
  private readonly evaluator: Evaluator;
  private readonly files: Set<string>;
  /** The modules of folders that have no file of their own. */
  private readonly implied = new Set<string>();
  private readonly modules = new Map<string, Module>();

  constructor(source: ProgramSource, reader: CodeReader) {
    this.source = source;
    this.reader = reader;
    this.files = new Set(source.files);
    const recorder = new Recorder(reader.spell, source.isProvider);
    this.evaluator = new Evaluator(recorder, (specifier, at) => this.importModule(specifier, at));
    const { folderModule } = reader;
    if (folderModule === undefined) return;
    this.implied.add(folderModule);
    for (const file of source.files) {
      for (const { index } of file.matchAll(/\//g))
        this.implied.add(joinFile(file.slice(0, index), folderModule));
    }
  }

  read(): ProgramReading {
    for (const file of this.source.files) this.load(file);
    for (const [at, run] of this.evaluator.functions.leftOver()) this.guarded(at, run);
    return this.evaluator.recorder.reading;
  }

  private guarded(at: Span, run: () => void): void {
    const { functions, recorder } = this.evaluator;
    try {
      functions.withFuel(run);
    } catch (error) {
      if (error instanceof ProgramSyntaxError)
        recorder.unread({ ...at, line: error.line }, error.message);
      else if (error instanceof RangeError) recorder.unread(at, "It is nested too deeply to read.");
      else throw error;
    }
  }

  private resolve(specifier: string, from: string): string | undefined {
    const { reader, source } = this;
    if (source.isProvider(reader.split(specifier).package)) return undefined;
    const candidates = [
      ...reader.candidates(specifier, from),
      ...(source.aliasesOf?.(specifier) ?? []).flatMap((alias) =>
        reader.candidates(`./${alias}`, "index"),
      ),
    ];
    return (
      candidates.find((file) => this.files.has(file)) ??
      candidates.find((file) => this.modules.has(file) || source.isOutside?.(file)) ??
      candidates.find((file) => this.implied.has(file))
    );
  }

  private importModule(specifier: string, at: Span): Value {
    const { reader, evaluator } = this;
    const file = this.resolve(specifier, at.file);
    if (file !== undefined) return this.load(file);
    if (specifier.startsWith(".")) {
      if (!/\.(json|css|ya?ml|txt)$/.test(specifier)) {
        evaluator.recorder.unread(
          at,
          "It imports a file that is missing, ignored or outside the project.",
        );
      }
      return unknown(at);
    }
    const external: External = { kind: "external", ...reader.split(specifier), at };
    evaluator.recorder.mention(external);
    return external;
  }

  private open(file: string): Module {
    const { memory, recorder } = this.evaluator;
    const at = lineStart(file);
    const module: Module = { file, holder: memory.object(at), exports: memory.object(at) };
    this.modules.set(file, module);
    memory.write(module.holder, "exports", module.exports, at);
    if (file.split("/").at(-1) === this.reader.folderModule) {
      module.exports.inherited = (name) => {
        const inner = name === "" ? undefined : this.resolve(`.${name}`, file);
        return inner === undefined ? undefined : this.load(inner);
      };
    }
    // Until it has run, it may yet export anything.
    module.exports.openAt = at;
    if (!this.files.has(file) && this.implied.has(file)) return module;
    const text = this.source.read(file);
    if (typeof text !== "string") recorder.unread(at, text.reason);
    else this.guarded(at, () => (module.lowered = this.reader.lower(text, file)));
    return module;
  }

  private run(module: Module): void {
    const { lowered, holder, exports } = module;
    if (!lowered) return;
    module.lowered = undefined;
    const { evaluator } = this;
    const { at } = holder;
    if (lowered.brokenLine !== undefined) {
      const reason = "It has a syntax error, so part of the file was not read.";
      evaluator.recorder.unread({ ...at, line: lowered.brokenLine }, reason);
    }
    const scope = evaluator.memory.scope(undefined, true, at);
    if (this.reader.folderModule !== undefined) evaluator.memory.shareNames(scope, exports);
    else evaluator.memory.write(scope.names, "module", holder, at);
    evaluator.memory.write(
      scope.names,
      this.reader.folderModule ? "%exports" : "exports",
      exports,
      at,
    );
    this.guarded(at, () => {
      evaluator.memory.certainly(() => evaluator.evaluate(lowered.body, scope));
      if (exports.openAt === at && !lowered.brokenLine) exports.openAt = undefined;
    });
  }

  /** Runs a file after those that it imports. A chain of imports may be longer than the stack. */
  private load(file: string): Value {
    const pending: (string | Module)[] = [file];
    for (let next = pending.pop(); next; next = pending.pop()) {
      if (typeof next !== "string") this.run(next);
      else if (!this.modules.has(next)) {
        const module = this.open(next);
        const imports = module.lowered?.imports ?? [];
        pending.push(
          module,
          ...imports.flatMap((one) => this.resolve(one, module.file) ?? []).reverse(),
        );
      }
    }
    const module = this.modules.get(file);
    if (module) this.run(module);
    return module?.holder.cells.get("exports")?.value ?? unknown(lineStart(file));
  }
}

/** Reads every file of a program. Nothing is run, and a file that cannot be read costs only itself. */
export function readProgram(source: ProgramSource, reader: CodeReader): ProgramReading {
  return new ProgramReader(source, reader).read();
}
