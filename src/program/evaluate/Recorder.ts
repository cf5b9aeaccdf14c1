import { idOfToken, qualify, splitId, splitToken } from "../../model/ids";
import { getOrMake } from "../../model/plainData";
import {
  type Gap,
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
import type { Memory } from "./Memory";
import { ABSENT, type CodeReader, MISSING, unknown } from "./instructions";
import { type Call, choices, type External, itemsOf, presentCells, type Value } from "./values";

const MAX_DEPTH = 100;
const MAX_NAME = 1_000;

/** Pulumi's own ways to use a provider's member without its SDK. */
const TAKES_A_TOKEN = /(?:^|\.)(?:CustomResource|invoke(?:Single)?(?:_?[oO]utput|_async)?)$/;

const isClassName = (name: string): boolean => /^[A-Z]/.test(name);

/** Whether a name may be that of a resource or a function. An `…Args` class only makes a value. */
export const isMemberName = (path: string): boolean =>
  /(^|\.)([A-Z]|get|list)\w*$/.test(path) &&
  !/Args(Dict)?$|^(config|types)\.|(^|\.)[A-Z]\w*\./.test(path);

/** A copy of a value as it is now, since the program may go on to change it. */
function snapshot(root: Value, at: Span, memory: Memory): ProgramValue {
  const made = new Map<Value, ProgramValue>();
  function copy(value: Value, depth: number): ProgramValue {
    const take = (inner: Value): ProgramValue => {
      memory.fuel--;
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
        return {
          kind: "list",
          items: itemsOf(value, at).items.map(take),
          isExact: value.isExact,
          at: value.at,
        };
      case "either": {
        const options = [...new Set(value.options.map(take).flatMap(optionsOf))];
        return options.length > 1 ? { kind: "either", options } : (options[0] ?? ABSENT);
      }
      case "absent":
        return ABSENT;
      case "token":
        return unknown(value.at, "string");
      case "external":
        return unknown(value.at);
      case "closure":
      case "bound":
      case "class":
        return unknown(at);
      default:
        return value;
    }
  }
  return copy(root, 0);
}

/** Notes what a program does with SDKs. A name with a capital is taken to be a class. */
export class Recorder {
  readonly reading: ProgramReading = {
    uses: [],
    reads: [],
    mentions: [],
    looseReads: new Map(),
    lost: new Set(),
    gaps: [],
    unread: [],
  };
  readonly isProvider: (name: string) => boolean;
  /** Set while code that nothing reaches is read. */
  isUnreached = false;
  /** The variable or property from which the latest property was read. */
  holder = "";
  private readonly reader: CodeReader;
  private readonly memory: Memory;
  private readonly noted = new Set<Span>();
  private readonly gapKeys = new Set<string>();
  /** Each place that names a member, and whether reading saw what becomes of it there. */
  private readonly named = new Map<Span, External | "settled">();
  private readonly settled = new WeakSet<External>();

  constructor(
    reader: CodeReader,
    isProvider: (name: string) => boolean,
    memory: Memory,
    private readonly importOf?: (provider: string) => string | undefined,
  ) {
    this.reader = reader;
    this.isProvider = isProvider;
    this.memory = memory;
  }

  gap(why: Exclude<Gap["why"], "arguments" | "spent">, { package: sdk, name, at }: SdkName): void {
    const key = `${at.file}:${at.line}:${at.column} ${sdk} ${name}`;
    if (this.gapKeys.has(key)) return;
    this.gapKeys.add(key);
    const reaches = { package: sdk, name, at };
    this.reading.gaps.push({ why, reaches });
    if (why === "by-token") return;
    // A class's mention was already recorded where it was named.
    if (isMemberName(name) && !isClassName(splitId(name).name)) this.reading.mentions.push(reaches);
  }

  /** Notes that a place names something of an SDK, which must then be settled. */
  name(external: External): External {
    if (!this.named.has(external.at) && isMemberName(external.path))
      this.named.set(external.at, external);
    return external;
  }

  /** Notes that a value was called, or put to a use that creates nothing, as a type is. */
  settle(value: Value): void {
    for (const option of choices(value)) {
      let one = option.kind === "external" && this.isProvider(option.package) ? option : undefined;
      for (; one && !this.settled.has(one); one = one.via) {
        this.settled.add(one);
        this.named.set(one.at, "settled");
      }
    }
  }

  /** Makes a gap of each place that names a member and was never settled. */
  finish(): ProgramReading {
    for (const one of this.named.values())
      if (one !== "settled") this.gap("unfollowed", { ...one, name: one.path });
    return this.reading;
  }

  /** Makes a gap of a member that a call names by its token. */
  noteToken({ path }: External, { items: [first = ABSENT], at }: Call): void {
    for (const token of TAKES_A_TOKEN.test(path) ? choices(first) : []) {
      if (token.kind !== "literal" || typeof token.value !== "string") continue;
      const sdk = this.importOf?.(splitToken(token.value).pkg);
      if (sdk) this.gap("by-token", { package: sdk, name: idOfToken(token.value), at });
    }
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
      getOrMake(this.reading.looseReads, step, () => []).push({ at, holder: this.holder });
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
    this.settle(external);
    if (typeof step !== "string") {
      if (isSdk) this.gap("computed", { package: external.package, name: external.path, at });
      return unknown(at);
    }
    const path = qualify(external.path, step);
    if (path.length > MAX_NAME) return unknown(at);
    const inner: External = { kind: "external", package: external.package, path, at };
    if (!isSdk) this.looseRead(step, at);
    else if (isClassName(step) || external.path === "config") this.mention(inner);
    return isSdk ? this.name(inner) : inner;
  }

  private pathOptions({ items, keywords }: Call): ProgramEntry[] {
    const given = keywords?.cells.get("opts")?.value ?? items[2] ?? items[1] ?? ABSENT;
    const isInputs = !keywords && given === items[1];
    return (isInputs ? [] : choices(given)).flatMap((options) =>
      PATH_OPTIONS.flatMap((key) => {
        const cell =
          options.kind === "object" ? options.cells.get(this.reader.spell(key)) : undefined;
        return cell?.value
          ? { key, at: cell.at, value: snapshot(cell.value, cell.at, this.memory) }
          : [];
      }),
    );
  }

  private use(form: Use["form"], name: SdkName, inputs: Value, call: Call): OutputValue {
    // A resource's options may hold a whole component, and say nothing of its inputs.
    const given = form === "call" || form === "method" ? call.items : call.items.slice(0, 1);
    const use: Use = {
      ...name,
      form,
      spell: this.reader.spell,
      namesByPosition: form === "call" ? this.reader.namesByPosition : undefined,
      firstLine: call.firstLine,
      lastLine: call.lastLine,
      inputs: snapshot(inputs, call.at, this.memory),
      positional: given.map((item) => snapshot(item, call.at, this.memory)),
      pathOptions: form === "create" ? this.pathOptions(call) : undefined,
      isUnreached: this.isUnreached || undefined,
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

  private keywordsOf({ keywords, hasMore, at }: Call): Value {
    const own = keywords ?? this.memory.object(at);
    const cells = new Map([...own.cells].filter(([key]) => key !== "opts"));
    return { ...own, cells, openAt: own.openAt ?? (hasMore ? at : undefined) };
  }

  callMethod({ use }: OutputValue, method: string, call: Call): Value {
    const name = { package: use.package, name: qualify(use.name, method), at: call.at };
    return this.use("method", name, inputsAt(0, call), call);
  }

  /** `transformed` gives a call's inputs as the program's transformations leave them. */
  callSdk(
    { package: sdk, path }: External,
    call: Call,
    transformed: (form: "create" | "call", name: SdkName, inputs: Value) => Value,
  ): Value {
    const { module, name: last } = splitId(path);
    const name = { package: sdk, name: path, at: call.at };
    if (isClassName(splitId(module).name)) {
      if (last !== "get") return unknown(call.at);
      return this.use("lookup", { ...name, name: module }, ABSENT, call);
    }
    if (!isClassName(last)) {
      const inputs = this.reader.namesByPosition ? this.keywordsOf(call) : inputsAt(0, call);
      return this.use("call", name, transformed("call", name, inputs), call);
    }
    const hasName =
      call.items.length > 0 || call.hasMore || call.keywords?.cells.has("resource_name");
    const isArgs = /Args(Dict)?$/.test(last) || (!hasName && !call.keywords?.openAt);
    if (!isArgs)
      return this.use("create", name, transformed("create", name, inputsAt(1, call)), call);
    const object = call.keywords ?? this.memory.object(call.at);
    return Object.assign(object, {
      madeBy: name,
      at: call.at,
      openAt: object.openAt ?? (call.items.length > 0 || call.hasMore ? call.at : undefined),
    });
  }
}

/** The inputs of a call. Python passes them as keywords, mixed with the call's own keywords. */
function inputsAt(index: number, { items, hasMore, keywords, at }: Call): Value {
  const given = items[index] ?? keywords?.cells.get("args")?.value;
  const isWhole = given?.kind === "object" && given.madeBy !== undefined;
  const cells = new Map([...(keywords?.cells ?? [])].filter(([, { value }]) => value !== MISSING));
  cells.delete("opts");
  if (index > 0) cells.delete("resource_name");
  // `args` is also the name of some inputs, which are lists.
  const isAlone =
    cells.size === (items[index] ? 0 : 1) &&
    given?.kind !== "list" &&
    !(keywords?.openAt && given?.kind === "absent");
  if (given && (isWhole || isAlone)) return given;
  if (keywords && (cells.size > 0 || keywords.openAt)) return { ...keywords, cells };
  return hasMore ? unknown(at) : ABSENT;
}
