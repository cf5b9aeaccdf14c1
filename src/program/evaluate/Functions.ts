import { getOrMake } from "../../model/plainData";
import type { SdkName } from "../reading";
import type { Span } from "../span";
import { Backlog, type LeftOver } from "./Backlog";
import { ENDS } from "./Control";
import type { Evaluator } from "./Evaluator";
import {
  ABSENT,
  type ClassInstruction,
  type FunctionInstruction,
  MISSING,
  type Parameter,
  unknown,
} from "./instructions";
import {
  anyOf,
  blindCall,
  type Bound,
  type Call,
  choices,
  type Closure,
  concatenated,
  listOf,
  type ListValue,
  orElse,
  type Scope,
  type Value,
} from "./values";

/** The steps of evaluation added when a function is first called, so that each is read once. */
const FUEL_FOR_A_FUNCTION = 2_000;
const MAX_CALL_DEPTH = 48;

interface Frame {
  closure: Closure;
  /** Its parameters' values, and its `this`. */
  given: Value[];
  firstSerial: number;
  returned: Value[];
  yielded: ListValue[];
}

/** Members of SDKs, by package and name. */
type Members = Map<string, SdkName>;

function isAlike(a: Value, b: Value | undefined): boolean {
  if (a.kind === "literal" && b?.kind === "literal") return a.value === b.value;
  return a === b || (a.kind === "unknown" && b?.kind === "unknown");
}

/** Calls a program's own functions, with each caller's arguments. */
export class Functions {
  private readonly evaluator: Evaluator;
  private readonly called = new Set<FunctionInstruction | ClassInstruction>();
  private readonly uncalled = new Backlog<FunctionInstruction | ClassInstruction, Value>();
  /** The members that each function has been seen to call, itself or through others. */
  private readonly reaches = new Map<FunctionInstruction, Members>();
  private readonly stack: Frame[] = [];
  private readonly postponed = new Set<FunctionInstruction>();
  private readonly repeated = new Set<FunctionInstruction>();
  private hasSaidSpent = false;

  constructor(evaluator: Evaluator) {
    this.evaluator = evaluator;
  }

  /**
   * Runs code on separate fuel, so that endless work starves no other code. Gives the fuel left.
   */
  withFuel(fuel: number, run: () => void): number {
    const { memory, control } = this.evaluator;
    const before = [memory.fuel, this.hasSaidSpent] as const;
    [memory.fuel, this.hasSaidSpent] = [fuel, false];
    try {
      control.apart(run);
      return Math.min(Math.max(memory.fuel, 0), fuel);
    } finally {
      [memory.fuel, this.hasSaidSpent] = before;
    }
  }

  isSpent(at: Span): boolean {
    const { memory, recorder } = this.evaluator;
    if (memory.fuel > 0) return false;
    if (!this.hasSaidSpent) recorder.reading.gaps.push({ why: "spent", at });
    this.hasSaidSpent = true;
    memory.fuel = -Infinity;
    return true;
  }

  usedSince(firstUse: number, members: Members = new Map()): Members {
    for (const use of this.evaluator.recorder.reading.uses.slice(firstUse))
      members.set(`${use.package} ${use.name}`, use);
    return members;
  }

  /** Notes that some work was left undone, which might have called these members with anything. */
  skip(at: Span, members: Members | undefined): void {
    for (const member of members?.values() ?? [])
      this.evaluator.recorder.gap("skipped", { ...member, at });
  }

  /** Notes the value through which a function or class is to be read, should nothing call it. */
  declare(node: FunctionInstruction | ClassInstruction, value: Value): void {
    if (!this.called.has(node)) this.uncalled.set(node, value);
  }

  markCalled(node: FunctionInstruction | ClassInstruction): void {
    if (this.called.has(node)) return;
    this.evaluator.memory.fuel += FUEL_FOR_A_FUNCTION;
    this.called.add(node);
    this.uncalled.delete(node);
  }

  closure(node: FunctionInstruction, scope: Scope): Closure {
    const presets = node.parameters.map(({ fallback, isPreset }) =>
      isPreset && fallback ? this.evaluator.evaluate(fallback, scope) : undefined,
    );
    const closure: Closure = { kind: "closure", node, scope, presets };
    this.declare(node, closure);
    return closure;
  }

  /** Gives a way to read one more function that nothing has called. */
  nextLeftOver(): LeftOver | undefined {
    const { evaluator } = this;
    const [node, value] = this.uncalled.take() ?? [];
    if (!node || !value) return undefined;
    const run = (): void =>
      evaluator.transforms.noteStray(evaluator.call(value, blindCall(node.at)), node.at);
    return [node.at, run];
  }

  /**
   * Calls a function that the program would call later, as `apply` does. If it uses an SDK, and a
   * variable that it read then changes, it is read once more at the end.
   */
  callLater(callee: Value, call: Call): Value {
    const { evaluator } = this;
    const { uses } = evaluator.recorder.reading;
    const firstUse = uses.length;
    let result: Value = ABSENT;
    const read = evaluator.memory.readsOf(() => (result = evaluator.call(callee, call)));
    if (uses.length > firstUse && callee.kind === "closure") {
      const again: Bound = { kind: "bound", callee, items: call.items, hasMore: call.hasMore };
      evaluator.memory.watch(read, () => {
        if (!this.repeated.has(callee.node)) this.uncalled.set(callee.node, again);
        this.repeated.add(callee.node);
      });
    }
    return result;
  }

  noteReturn(value: Value): void {
    this.stack.at(-1)?.returned.push(value);
  }

  noteYield(items: ListValue): void {
    this.stack.at(-1)?.yielded.push(items);
  }

  /** What a call gives each parameter, which is `MISSING` where it gives nothing. */
  private argumentsFor(parameters: readonly Parameter[], call: Call): Value[] {
    const { memory } = this.evaluator;
    const { items, keywords, hasMore, at } = call;
    const firstGatherer = parameters.findIndex(({ gathers }) => gathers);
    return parameters.map(({ name, gathers }, index) => {
      if (gathers === "items")
        return listOf([...items.slice(index), ...(hasMore ? [unknown(at)] : [])], !hasMore, at);
      if (gathers === "keywords") {
        const rest = memory.object(at);
        memory.spread(rest, keywords ?? (hasMore ? unknown(at) : ABSENT), at);
        for (const taken of parameters) if (!taken.gathers) rest.cells.delete(taken.name);
        return rest;
      }
      const byPosition = firstGatherer < 0 || index < firstGatherer ? items[index] : undefined;
      const otherwise = (): Value =>
        hasMore || keywords?.openAt ? anyOf([unknown(at), MISSING]) : MISSING;
      return byPosition ?? orElse(keywords?.cells.get(name)?.value, otherwise);
    });
  }

  private bind({ node: { parameters, at }, presets }: Closure, given: Value[], scope: Scope): void {
    const { evaluator } = this;
    for (const [index, { name, fallback, isPreset }] of parameters.entries()) {
      const options = choices(given[index] ?? MISSING);
      const isUnset = (one: Value): boolean =>
        one === MISSING || (one === ABSENT && fallback !== undefined && !isPreset);
      const set = options.filter((one) => !isUnset(one));
      if (set.length < options.length) {
        if (fallback) set.push(presets?.[index] ?? evaluator.evaluate(fallback, scope));
        else if (!set.some(({ kind }) => kind === "unknown")) set.push(ABSENT);
      }
      evaluator.memory.write(scope.names, name, anyOf(set), at);
    }
  }

  /**
   * How to read a recursive call. It is followed while it descends into existing data, which must
   * end. Otherwise one more call is read as it is, and then one with unknown arguments for the
   * rest.
   */
  private recursion(closure: Closure, given: Value[]): "follow" | "covered" | "blind" {
    const frames = this.stack.filter((frame) => frame.closure.node === closure.node);
    const [outermost] = frames;
    if (!outermost) return "follow";
    const own = frames.filter((frame) => frame.closure.scope === closure.scope);
    const covers = (earlier: Value, at: number): boolean =>
      (earlier.kind === "unknown" && !earlier.type) || isAlike(earlier, given[at]);
    if (own.some((frame) => frame.given.every(covers))) return "covered";
    const isOldObject = (one: Value): boolean =>
      one.kind === "object" && one.serial < outermost.firstSerial;
    const isOld = (one: Value): boolean =>
      one.kind === "list" ? one.isExact && one.items.some(isOldObject) : isOldObject(one);
    const isNew = (one: Value): boolean => !frames.some((frame) => frame.given.includes(one));
    // Wrappers that one decorator made share their code, and each calls the next.
    const isOtherWrapper = own.length === 0 && closure.scope.names.serial < outermost.firstSerial;
    const descends = given.some((one) => isOld(one) && isNew(one));
    return frames.length < 2 || isOtherWrapper || descends ? "follow" : "blind";
  }

  invoke(closure: Closure, call: Call, self?: Value): Value {
    const { evaluator, stack } = this;
    const { node } = closure;
    const { at } = call;
    const giveUp = (): Value => {
      evaluator.escapes.lose([...call.items, call.keywords ?? ABSENT], at);
      return unknown(at);
    };
    if (this.called.has(node) && this.isSpent(at)) {
      this.skip(at, this.reaches.get(node));
      return giveUp();
    }
    if (stack.length > MAX_CALL_DEPTH) {
      // The function is read again at the end, from an empty stack and with unknown arguments.
      if (!this.postponed.has(node)) this.uncalled.set(node, closure);
      else this.skip(at, this.reaches.get(node));
      this.postponed.add(node);
      return giveUp();
    }
    const receiver = node.role === "arrow" ? ABSENT : (self ?? unknown(at));
    let given = [...this.argumentsFor(node.parameters, call), receiver];
    const way = this.recursion(closure, given);
    if (way !== "follow") {
      const earlier = stack.findLast((frame) => frame.closure.node === node)?.given ?? [];
      evaluator.escapes.lose(
        given.filter((one, index) => !isAlike(one, earlier[index])),
        at,
      );
      if (way === "covered") return unknown(at);
      given = given.map((one, index) => (isAlike(one, earlier[index]) ? one : unknown(at)));
    }
    const { serial: firstSerial } = evaluator.memory;
    return this.run({ closure, given, firstSerial, returned: [], yielded: [] }, at);
  }

  private run(frame: Frame, at: Span): Value {
    const { evaluator, stack } = this;
    const { memory, control, recorder } = evaluator;
    const { closure, given, returned, yielded } = frame;
    const { node } = closure;
    this.markCalled(node);
    const scope = memory.scope(closure.scope, true, node.at);
    if (node.role !== "arrow") memory.write(scope.names, "this", given.at(-1) ?? ABSENT, node.at);
    const firstUse = recorder.reading.uses.length;
    stack.push(frame);
    try {
      const ends = control.apart(() => {
        this.bind(closure, given, scope);
        evaluator.evaluate(node.body, scope);
      });
      if (ends & ENDS.normally) returned.push(ABSENT);
    } finally {
      stack.pop();
    }
    if (recorder.reading.uses.length > firstUse)
      this.usedSince(
        firstUse,
        getOrMake(this.reaches, node, (): Members => new Map()),
      );
    if (node.isGenerator) return concatenated([...yielded, listOf([], false, at)], at);
    return returned.length > 0 ? anyOf(returned) : unknown(at);
  }
}
