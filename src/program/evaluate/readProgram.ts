import { getOrMake } from "../../model/plainData";
import type { ProgramReading, Use } from "../reading";
import { lineStart, type Span } from "../span";
import { Evaluator } from "./Evaluator";
import { isMemberName } from "./Recorder";
import {
  type CodeReader,
  joinFile,
  type LoweredFile,
  ProgramSyntaxError,
  unknown,
} from "./instructions";
import type { StackTransform } from "./Transforms";
import { Sweep } from "./sweep";
import type { External, ObjectValue, Value } from "./values";

export interface ProgramSource {
  /** The files' paths from the project's folder, with slashes. */
  files: readonly string[];
  /** A file's text, or why it has none. Undefined for a folder that is a module without a file. */
  read: (file: string) => string | { reason: string } | undefined;
  /** Whether an imported package is a provider's SDK. */
  isProvider: (name: string) => boolean;
  /** The SDK of a provider that the program depends on, by the name that starts its tokens. */
  importOf?: (provider: string) => string | undefined;
  /** The file that an import means, which may lie beyond `files`. By default, only those count. */
  resolve?: (specifier: string, from: string) => string | undefined;
  /** Whether an import that leads to no code leads to data, or to types alone. */
  isData?: (specifier: string, from: string) => boolean;
  /** Whether an import whose name has this `start` may lead to code that is not otherwise read. */
  mayLeadOutside?: (start: string, from: string) => boolean;
  /** Whether a file's uncalled code may be skipped, as in a large bundle. */
  isIdle?: (file: string) => boolean;
  /** Whether other programs import a file too, so that its parsed form is worth keeping. */
  isShared?: (file: string) => boolean;
}

// Fuel is steps of evaluation. A program's total grows only with its length.
const FUEL_FOR_A_FILE = 400_000;
const FUEL_FOR_A_CHARACTER = 10;
/** Code that nothing calls shares one file's fuel, and a share of each character's. */
const MOST_FUEL_FOR_A_LEFTOVER = 200_000;
const LEAST_FUEL_FOR_A_LEFTOVER = 500;

const MAY_LEAD_OUTSIDE =
  "It imports a module that is chosen as the program runs, and may lie outside this folder. Check the whole repository.";

interface Module {
  file: string;
  /** The length of the file's text. */
  length: number;
  /** The transforms that loading the module registers. Each program has a stack of its own. */
  transforms?: Set<StackTransform>;
  /** Dropped once the module has run. */
  lowered?: LoweredFile;
  /** Holds `exports`. */
  holder: ObjectValue;
  exports: ObjectValue;
}

/** Each program has its own modules, so its changes to a shared module's values affect no other. */
interface Program {
  source: ProgramSource;
  modules: Map<string, Module>;
}

export interface ProgramsReading extends ProgramReading {
  /** The uses that each program made. Those in code that nothing calls belong to none. */
  usesBy: Use[][];
}

class ProgramReader {
  private readonly programs: Program[];
  private program: Program;
  private readonly reader: CodeReader;
  private readonly evaluator: Evaluator;
  private readonly files: Set<string>;
  /** The modules of folders that have no file of their own. */
  private readonly implied = new Set<string>();
  /** For each file, the last program that loaded it. */
  private readonly loaders = new Map<string, Program>();
  private readonly shared = new Map<string, Pick<Module, "lowered" | "length">>();
  private readonly sweep = new Sweep();
  private readonly broken = new Set<string>();
  private spareFuel = FUEL_FOR_A_FILE;

  constructor(
    [source, ...others]: readonly [ProgramSource, ...ProgramSource[]],
    reader: CodeReader,
  ) {
    this.program = { source, modules: new Map() };
    this.programs = [
      this.program,
      ...others.map((other) => ({ source: other, modules: new Map() })),
    ];
    this.reader = reader;
    this.files = new Set(source.files);
    this.evaluator = new Evaluator({
      reader,
      isProvider: source.isProvider,
      importOf: source.importOf,
      importModule: (specifier, at) => this.importModule(specifier, at),
      importUnknown: (start, at) => {
        if (this.source.mayLeadOutside?.(start, at.file))
          this.evaluator.recorder.unread(at, MAY_LEAD_OUTSIDE);
      },
      sweep: this.sweep,
    });
    this.evaluator.memory.reserve = FUEL_FOR_A_FILE;
    const { folderModule } = reader;
    if (folderModule === undefined || source.resolve) return;
    this.implied.add(folderModule);
    for (const file of source.files) {
      for (const { index } of file.matchAll(/\//g))
        this.implied.add(joinFile(file.slice(0, index), folderModule));
    }
  }

  private get source(): ProgramSource {
    return this.program.source;
  }

  private get modules(): Map<string, Module> {
    return this.program.modules;
  }

  read(): ProgramsReading {
    const { recorder, transforms } = this.evaluator;
    const usesBy = this.programs.map((program) => {
      this.program = program;
      const firstUse = recorder.reading.uses.length;
      for (const file of program.source.files) {
        transforms.ofStack = [];
        this.load(file);
      }
      return recorder.reading.uses.slice(firstUse);
    });
    this.readLeftOvers();
    for (const { isCalled, ...named } of this.sweep.unvisited()) {
      if (isCalled || (this.broken.has(named.at.file) && isMemberName(named.name)))
        recorder.gap("unfollowed", named);
      recorder.mention({ kind: "external", ...named, path: named.name });
    }
    return { ...recorder.finish(), usesBy };
  }

  /** Unreached code may call a function with real arguments, so it comes before uncalled functions. */
  private readLeftOvers(): void {
    const { control, functions } = this.evaluator;
    const idle = new Map<string, boolean>();
    for (;;) {
      const [at, run] = control.nextLeftOver() ?? functions.nextLeftOver() ?? [];
      if (!at || !run) return;
      this.program = this.loaders.get(at.file) ?? this.program;
      if (getOrMake(idle, at.file, () => this.source.isIdle?.(at.file) ?? false)) continue;
      this.evaluator.transforms.ofStack = [...(this.modules.get(at.file)?.transforms ?? [])];
      const fuel = Math.min(this.spareFuel, MOST_FUEL_FOR_A_LEFTOVER);
      const left = this.guarded(at, fuel + LEAST_FUEL_FOR_A_LEFTOVER, run);
      this.spareFuel -= Math.max(fuel - left, 0);
    }
  }

  /** Runs code with some fuel, and gives the fuel that is left. */
  private guarded(at: Span, fuel: number, run: () => void): number {
    const { functions, recorder } = this.evaluator;
    const firstUse = recorder.reading.uses.length;
    try {
      return functions.withFuel(fuel, run);
    } catch (error) {
      if (error instanceof ProgramSyntaxError)
        recorder.unread({ ...at, line: error.line }, error.message);
      else if (error instanceof RangeError) recorder.unread(at, "It is nested too deeply to read.");
      else throw error;
      this.broken.add(at.file);
      functions.skip(at, functions.usedSince(firstUse));
      return 0;
    }
  }

  private resolve(specifier: string, from: string): string | undefined {
    const { reader, source } = this;
    if (source.isProvider(reader.split(specifier).package)) return undefined;
    if (source.resolve) return source.resolve(specifier, from);
    const candidates = reader.candidates(specifier, from);
    return (
      candidates.find((file) => this.files.has(file)) ??
      candidates.find((file) => this.implied.has(file))
    );
  }

  private importModule(specifier: string, at: Span): Value {
    const { reader, evaluator } = this;
    const file = this.resolve(specifier, at.file);
    if (file !== undefined) return this.load(file);
    if (specifier.startsWith(".")) {
      const isData = this.source.isData?.(specifier, at.file);
      if (!isData && !/\.(json|css|ya?ml|txt)$/.test(specifier)) {
        evaluator.recorder.unread(at, "It imports a file that is not there.");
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
    const module: Module = {
      file,
      length: 0,
      holder: memory.object(at),
      exports: memory.object(at),
    };
    this.modules.set(file, module);
    this.loaders.set(file, this.program);
    memory.write(module.holder, "exports", module.exports, at);
    if (file.split("/").at(-1) === this.reader.folderModule) {
      module.exports.inherited = (name) => {
        const inner = name === "" ? undefined : this.resolve(`.${name}`, file);
        return inner === undefined ? undefined : this.load(inner);
      };
    }
    // Until the module has run, it may yet export anything.
    module.exports.openAt = at;
    if (!this.files.has(file) && this.implied.has(file)) return module;
    const parsed = this.shared.get(file);
    if (parsed) return Object.assign(module, parsed);
    const text = this.source.read(file);
    if (typeof text !== "string") {
      if (text) recorder.unread(at, text.reason);
      return module;
    }
    module.length = text.length;
    this.spareFuel += FUEL_FOR_A_CHARACTER * text.length;
    memory.reserve += FUEL_FOR_A_CHARACTER * text.length;
    this.guarded(at, 0, () => {
      this.sweep.add(text, file, this.reader, this.source.isProvider);
      module.lowered = this.reader.lower(text, file);
    });
    if (this.source.isShared?.(file))
      this.shared.set(file, { lowered: module.lowered, length: text.length });
    return module;
  }

  private run(module: Module): void {
    const { lowered, holder, exports } = module;
    if (!lowered) return;
    module.lowered = undefined;
    const { evaluator } = this;
    const { at } = holder;
    if (lowered.brokenLine !== undefined) {
      this.broken.add(module.file);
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
    const { ofStack } = evaluator.transforms;
    const earlier = ofStack.length;
    const length = this.source.isIdle?.(module.file) ? 0 : module.length;
    this.guarded(at, FUEL_FOR_A_FILE + FUEL_FOR_A_CHARACTER * length, () => {
      evaluator.memory.certainly(() => evaluator.evaluate(lowered.body, scope));
      if (exports.openAt === at && !lowered.brokenLine) exports.openAt = undefined;
    });
    module.transforms = new Set(ofStack.slice(earlier));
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
    this.evaluator.transforms.ofStack.push(...(module?.transforms ?? []));
    return module?.holder.cells.get("exports")?.value ?? unknown(lineStart(file));
  }
}

/** Reads every file of a program. Nothing is run, and an unreadable file does not stop the rest. */
export function readProgram(source: ProgramSource, reader: CodeReader): ProgramReading {
  return readPrograms([source], reader);
}

/** Reads programs that have the same providers. A function that one of them calls is not also read as uncalled. */
export function readPrograms(
  sources: readonly [ProgramSource, ...ProgramSource[]],
  reader: CodeReader,
): ProgramsReading {
  return new ProgramReader(sources, reader).read();
}
