import { qualify, splitId } from "../../model/ids";
import { getOrMake } from "../../model/plainData";
import {
  optionsOf,
  type OutputValue,
  PATH_OPTIONS,
  type ProgramEntry,
  type ProgramReading,
  type ProgramValue,
  type SdkName,
  type Step,
  type Use,
} from "../reading";
import type { Span } from "../span";
import { ABSENT, unknown } from "./instructions";
import {
  type Call,
  choices,
  type External,
  type ObjectValue,
  presentCells,
  type Value,
} from "./values";

const MAX_DEPTH = 100;

const isClassName = (name: string): boolean => /^[A-Z]/.test(name);

/** A value as it is now, since the program may go on to change it. */
function snapshot(root: Value, at: Span): ProgramValue {
  const made = new Map<Value, ProgramValue>();
  function copy(value: Value, depth: number): ProgramValue {
    const take = (inner: Value): ProgramValue => {
      const known = made.get(inner);
      if (known) return known;
      // A value that holds itself gets this stand-in, so the copy has no cycle.
      made.set(inner, unknown(at));
      const copied = depth < MAX_DEPTH ? copy(inner, depth + 1) : unknown(at);
      made.set(inner, copied);
      return copied;
    };
    switch (value.kind) {
      case "object": {
        const entries = presentCells(value).map(([key, held, at]) => ({
          key,
          at,
          value: take(held),
        }));
        return {
          kind: "object",
          entries,
          openAt: value.openAt,
          madeBy: value.madeBy,
          at: value.at,
        };
      }
      case "list":
        return { ...value, items: value.items.map(take) };
      case "either":
        return { kind: "either", options: value.options.map(take).flatMap(optionsOf) };
      case "external":
        return unknown(value.at);
      case "closure":
      case "class":
        return unknown(at);
      default:
        return value;
    }
  }
  return copy(root, 0);
}

/** Notes what a program does with SDKs. Their names say what they are: a class has a capital. */
export class Recorder {
  readonly reading: ProgramReading = {
    uses: [],
    reads: [],
    mentions: [],
    looseReads: new Map(),
    unread: [],
  };
  readonly isProvider: (name: string) => boolean;
  private readonly spell: Use["spell"];
  private readonly noted = new Set<Span>();

  constructor(spell: Use["spell"], isProvider: (name: string) => boolean) {
    this.spell = spell;
    this.isProvider = isProvider;
  }

  private isNew(at: Span): boolean {
    return this.noted.size < this.noted.add(at).size;
  }

  unread({ file, line }: Span, reason: string): void {
    this.reading.unread.push({ file, line, reason });
  }

  mention({ package: name, path, at }: External): void {
    if (path !== "" && this.isProvider(name))
      this.reading.mentions.push({ package: name, name: path, at });
  }

  looseRead(step: Step, at: Span): void {
    if (typeof step === "string" && this.isNew(at)) {
      getOrMake(this.reading.looseReads, step, () => []).push(at);
    }
  }

  readOutput({ use, steps }: OutputValue, step: Step, at: Span): Value {
    if (steps.length >= MAX_DEPTH) return unknown(at);
    const read: OutputValue = { kind: "output", use, steps: [...steps, step], at };
    if (typeof step === "string") this.reading.reads.push(read);
    return read;
  }

  readExternal(external: External, step: Step, at: Span): Value {
    const isSdk = this.isProvider(external.package);
    if (typeof step !== "string") {
      if (isSdk) this.unread(at, "A part of the SDK is chosen as the program runs.");
      return unknown(at);
    }
    const inner: External = { ...external, path: qualify(external.path, step), at };
    if (!isSdk) this.looseRead(step, at);
    else if (isClassName(step) || external.path === "config") this.mention(inner);
    return inner;
  }

  private pathOptions({ items, keywords }: Call): ProgramEntry[] {
    const given = keywords?.cells.get("opts")?.value ?? items[2] ?? items[1] ?? ABSENT;
    const isInputs = !keywords && given === items[1];
    return (isInputs ? [] : choices(given)).flatMap((options) =>
      PATH_OPTIONS.flatMap((key) => {
        const cell = options.kind === "object" ? options.cells.get(this.spell(key)) : undefined;
        return cell?.value ? { key, at: cell.at, value: snapshot(cell.value, cell.at) } : [];
      }),
    );
  }

  private use(form: Use["form"], name: SdkName, inputs: Value, call: Call): Value {
    // A resource's options may hold a whole component, and say nothing of its inputs.
    const given = form === "call" || form === "method" ? call.items : call.items.slice(0, 1);
    const use: Use = {
      ...name,
      form,
      spell: this.spell,
      lastLine: call.lastLine,
      inputs: snapshot(inputs, call.at),
      positional: given.map((item) => snapshot(item, call.at)),
      pathOptions: form === "create" ? this.pathOptions(call) : undefined,
    };
    if (form !== "annotation") this.reading.uses.push(use);
    return { kind: "output", use, steps: [], at: call.at };
  }

  /** A value of which only the declared type is known. */
  instance({ package: name, path }: External, at: Span): Value {
    if (!this.isProvider(name) || /(^|\.)(types|outputs)\.|Args(Dict)?$/.test(path))
      return unknown(at);
    return this.use("annotation", { package: name, name: path, at }, ABSENT, {
      items: [],
      at,
      lastLine: at.line,
    });
  }

  callMethod({ use }: OutputValue, method: string, call: Call): Value {
    const name = { package: use.package, name: qualify(use.name, method), at: call.at };
    return this.use("method", name, inputsAt(0, call), call);
  }

  callSdk({ package: sdk, path }: External, call: Call, empty: () => ObjectValue): Value {
    const { module, name: last } = splitId(path);
    const name = { package: sdk, name: path, at: call.at };
    if (isClassName(splitId(module).name)) {
      if (last !== "get") return unknown(call.at);
      return this.use("lookup", { ...name, name: module }, ABSENT, call);
    }
    if (!isClassName(last)) return this.use("call", name, inputsAt(0, call), call);
    const hasName =
      call.items.length > 0 || call.hasMore || call.keywords?.cells.has("resource_name");
    const isArgs = /Args(Dict)?$/.test(last) || (!hasName && !call.keywords?.openAt);
    if (!isArgs) return this.use("create", name, inputsAt(1, call), call);
    const object = call.keywords ?? empty();
    return Object.assign(object, {
      madeBy: name,
      at: call.at,
      openAt: object.openAt ?? (call.items.length > 0 ? call.at : undefined),
    });
  }
}

/** Python takes inputs as keywords, among which are the call's own. */
function inputsAt(index: number, { items, hasMore, keywords, at }: Call): Value {
  const given = items[index] ?? keywords?.cells.get("args")?.value;
  const isWhole = given?.kind === "object" && given.madeBy !== undefined;
  const cells = new Map(keywords?.cells);
  cells.delete("opts");
  if (index > 0) cells.delete("resource_name");
  // `args` is also the name of some inputs, which are lists.
  const isAlone = cells.size === (items[index] ? 0 : 1) && given?.kind !== "list";
  if (given && (isWhole || isAlone)) return given;
  if (keywords && (cells.size > 0 || keywords.openAt)) return { ...keywords, cells };
  return hasMore ? unknown(at) : ABSENT;
}
