import type { Span } from "../span";
import { Backlog, type LeftOver } from "./Backlog";
import type { Evaluator } from "./Evaluator";
import { type Answer, isAbsent, isTrue } from "./conditions";
import { ABSENT, type Instruction, sequence, unknown } from "./instructions";
import { narrowing } from "./narrowing";
import {
  anyOf,
  type Cell,
  choices,
  distinct,
  itemsOf,
  listOf,
  type ListValue,
  type Scope,
  type Value,
} from "./values";

type Node<Kind> = Instruction & { kind: Kind };

/** The ways in which code may end, as bits. Code that only throws has none. */
export const ENDS = { normally: 1, return: 2, break: 4, continue: 8, throw: 0 } as const;

/** After this many turns, a value that a loop still changes is taken to be anything. */
const MAX_TURNS = 6;

/**
 * Conditions, loops and early exits. A condition whose answer is known runs only its own arm. The
 * other arm is still code, so it is read at the end if nothing has reached it by then.
 */
export class Control {
  ends: number = ENDS.normally;
  /** Set within a function's unreached code, where no condition is trusted. */
  isUnreached = false;
  private readonly evaluator: Evaluator;
  /** The last `if` whose only arm left the block, and how to run the code after it. */
  private guard: { node: Instruction; after: (run: () => Value) => Value } | undefined;
  private readonly reached = new Set<Instruction>();
  private readonly unreached = new Backlog<Instruction, { code: Instruction; scope: Scope }>();

  constructor(evaluator: Evaluator) {
    this.evaluator = evaluator;
  }

  private reach(node: Instruction): void {
    if (this.reached.has(node)) return;
    this.reached.add(node);
    this.unreached.delete(node);
  }

  private pass(node: Instruction, scope: Scope, code = node): void {
    const isTrivial = code.kind === "absent" || code.kind === "literal" || code.kind === "exit";
    if (!isTrivial && !this.reached.has(node)) this.unreached.set(node, { code, scope });
  }

  private enter(node: Instruction, scope: Scope): Value {
    this.reach(node);
    return this.evaluator.evaluate(node, scope);
  }

  /** Gives a way to read one more piece of code that nothing has reached. */
  nextLeftOver(): LeftOver | undefined {
    const { memory, recorder } = this.evaluator;
    const [node, left] = this.unreached.take() ?? [];
    if (!node || !left) return undefined;
    this.reach(node);
    const run = (): void => {
      this.isUnreached = recorder.isUnreached = true;
      try {
        memory.aside(() => this.evaluator.evaluate(left.code, left.scope));
      } finally {
        this.isUnreached = recorder.isUnreached = false;
      }
    };
    return [left.scope.names.at, run];
  }

  /** Runs the body of a function or a module, whose exits and conditions are its own. */
  apart(run: () => void): number {
    const { ends, isUnreached } = this;
    [this.ends, this.isUnreached] = [ENDS.normally, false];
    try {
      run();
      return this.ends;
    } finally {
      [this.ends, this.isUnreached] = [ends, isUnreached];
    }
  }

  sequence(node: Node<"sequence">, scope: Scope, from = 0): Value {
    const { steps } = node;
    const { memory } = this.evaluator;
    let last: Value = ABSENT;
    for (let index = from; index < steps.length; index++) {
      const { ends, guard } = this;
      const isGuarded = index > from && guard !== undefined && guard.node === steps[index - 1];
      const rest = (): Value => this.sequence(node, scope, index);
      if (isGuarded && ends === ENDS.normally) return guard.after(rest);
      if (index > from && ends !== ENDS.normally) {
        if (!(ends & ENDS.normally) && !this.isUnreached) {
          this.pass(node, scope, sequence(steps.slice(index)));
          return ABSENT;
        }
        this.ends = ENDS.normally;
        last = memory.maybe(isGuarded ? () => guard.after(rest) : rest);
        this.ends |= ends & ~ENDS.normally;
        return last;
      }
      last = this.evaluator.evaluate(steps[index] ?? ABSENT, scope);
    }
    if (steps.length > 1) this.reach(node);
    return last;
  }

  /** Runs arms of which any one may be taken. */
  branch(arms: readonly (() => Value)[]): Value {
    let ends = 0;
    const ending = (run: () => Value) => (): Value => {
      this.ends = ENDS.normally;
      const value = run();
      ends |= this.ends;
      return value;
    };
    const value = this.evaluator.memory.branch(arms.map(ending));
    this.ends = ends;
    return value;
  }

  private trusted(answer: Answer): Answer {
    return this.isUnreached ? undefined : answer;
  }

  conditional(node: Node<"if">, scope: Scope): Value {
    const { test, then, otherwise } = node;
    const tested = this.evaluator.evaluate(test, scope);
    this.evaluator.recorder.settle(tested);
    const answer = this.trusted(isTrue(tested));
    if (answer !== undefined) {
      this.pass(answer ? otherwise : then, scope);
      const value = this.enter(answer ? then : otherwise, scope);
      this.guard = undefined;
      return value;
    }
    const assuming = this.isUnreached ? undefined : narrowing(this.evaluator, test, scope);
    let leaves = false;
    const arm = (holds: boolean) => (): Value => {
      const run = (): Value => this.enter(holds ? then : otherwise, scope);
      const value = assuming ? assuming(holds, run) : run();
      if (holds) leaves = !(this.ends & ENDS.normally);
      return value;
    };
    const value = this.branch([arm(true), arm(false)]);
    this.guard =
      assuming && leaves && otherwise.kind === "absent"
        ? { node, after: (run) => assuming(false, run) }
        : undefined;
    return value;
  }

  logic({ operator, first, second }: Node<"logic">, scope: Scope): Value {
    const value = this.evaluator.evaluate(first, scope);
    const goesOn = (one: Value): Answer => {
      const answer = operator === "??" ? isAbsent(one) : isTrue(one);
      return operator === "or" && answer !== undefined ? !answer : answer;
    };
    const answer = this.trusted(goesOn(value));
    if (operator === "and") this.evaluator.recorder.settle(value);
    if (answer === true) return this.enter(second, scope);
    if (answer === false) {
      this.pass(second, scope);
      return value;
    }
    const kept = choices(value).flatMap((one) => {
      if (goesOn(one) === true) return [];
      // If the first operand ends an `and`, all that matters is that it is false.
      return operator === "and" && one.kind !== "literal" ? ABSENT : one;
    });
    const other = this.evaluator.memory.maybe(() => this.enter(second, scope));
    return anyOf(operator === "and" ? [other, ...kept] : [...kept, other]);
  }

  breakable({ body }: Node<"breakable">, scope: Scope): Value {
    this.evaluator.evaluate(body, scope);
    if (this.ends & ENDS.break) this.ends = (this.ends & ~ENDS.break) | ENDS.normally;
    return ABSENT;
  }

  /** A handler may start from any point of the body. */
  attempt({ body, handlers, last }: Node<"try">, scope: Scope): Value {
    const run = (node: Instruction) => (): Value => this.evaluator.evaluate(node, scope);
    if (handlers.length === 0) run(body)();
    else {
      this.evaluator.memory.maybe(run(body));
      const { ends } = this;
      const succeeded = (): Value => ((this.ends = ends), ABSENT);
      this.branch([succeeded, ...handlers.map(run)]);
    }
    const { ends } = this;
    this.ends = ENDS.normally;
    run(last)();
    this.ends = this.ends & ENDS.normally ? ends | (this.ends & ~ENDS.normally) : this.ends;
    return ABSENT;
  }

  /** Runs a loop's turn, and gives the ways in which it left the loop. */
  private turn(run: () => void): number {
    this.ends = ENDS.normally;
    run();
    const { ends } = this;
    this.ends = ENDS.normally;
    return ends;
  }

  /** Repeats a loop of unknown length until a turn leaves nothing new for the next. */
  private settle(run: () => void, at: Span): void {
    const { memory, functions, recorder } = this.evaluator;
    const [firstSerial, firstUse] = [memory.serial, recorder.reading.uses.length];
    const seen = new Map<Cell | ListValue, Set<unknown>>();
    // A value that each turn of the loop makes anew is identified by the place that makes it.
    const identity = (one: Value): unknown => {
      if (one.kind === "object") return one.serial < firstSerial ? one : one.at;
      if (one.kind === "closure" || one.kind === "class") return one.node;
      return one.kind === "list" || one.kind === "output" || one.kind === "literal"
        ? one.at
        : one.kind;
    };
    const hasNews = (holder: Cell | ListValue): boolean => {
      const held = "kind" in holder ? holder.items : choices(holder.value ?? ABSENT);
      const known = seen.get(holder) ?? new Set();
      const { size } = known;
      memory.fuel -= held.length;
      for (const one of held) known.add(identity(one));
      // A list that the turn itself makes is new each time, and carries nothing.
      const isFirstSight = !seen.has(holder);
      seen.set(holder, known);
      return known.size > size && !(isFirstSight && turns > 1 && "kind" in holder);
    };
    let turns = 0;
    for (;;) {
      turns++;
      const changed = [...memory.turn(run)].filter(hasNews);
      if (changed.length === 0) return;
      if (turns < MAX_TURNS && memory.fuel > 0) continue;
      for (const holder of changed) {
        if ("kind" in holder) memory.append(holder, [unknown(at)]);
        else memory.store(holder, anyOf([holder.value ?? ABSENT, unknown(at)]));
      }
      if (memory.fuel > 0) run();
      else functions.skip(at, functions.usedSince(firstUse));
      return;
    }
  }

  repeat({ body, at }: Node<"repeat">, scope: Scope): Value {
    let ends = 0;
    const once = (): void => {
      ends |= this.turn(() =>
        this.evaluator.memory.maybe(() => this.evaluator.evaluate(body, scope)),
      );
    };
    this.settle(once, at);
    this.ends = ENDS.normally | (ends & ENDS.return);
    return ABSENT;
  }

  loop(node: Node<"loop">, scope: Scope): Value {
    const { item, body, at } = node;
    const { evaluator } = this;
    let over = evaluator.evaluate(node.over, scope);
    if (itemsOf(over, at).items.length === 0) {
      if (this.isUnreached) over = unknown(at);
      else this.pass(body, scope, { ...node, over: unknown(at) });
    }
    return this.each(over, at, (value) => {
      evaluator.memory.write(scope.names, item, value, at);
      return this.enter(body, scope);
    });
  }

  /** Maps `visit` over the items of a value. */
  each(over: Value, at: Span, visit: (item: Value, index: number) => Value): ListValue {
    const { memory, functions, escapes } = this.evaluator;
    const { items, isExact } = itemsOf(over, at);
    let [results, ends]: [Value[], number] = [[], 0];
    let hasReturned = false;
    const pass = (): void => {
      results = [];
      const all = isExact ? items.slice() : distinct(items);
      for (const [index, item] of all.entries()) {
        // Without fuel, one turn with an unknown item stands for all that are left.
        const isLast = index < all.length - 1 && functions.isSpent(at);
        if (isLast) escapes.lose(all.slice(index), at);
        const once = (): Value => visit(isLast ? unknown(at) : item, index);
        const isCertain = isExact && !isLast && !(ends & (ENDS.break | ENDS.return));
        const own = this.turn(() => results.push(isCertain ? once() : memory.maybe(once)));
        ends |= own;
        const hasLeft = own !== ENDS.throw && !(own & (ENDS.normally | ENDS.continue));
        hasReturned = isCertain && own === ENDS.return;
        if (isLast || (isCertain && hasLeft)) return;
      }
    };
    if (isExact) pass();
    else this.settle(pass, at);
    this.ends = hasReturned ? ENDS.return : ENDS.normally | (ends & ENDS.return);
    return listOf(results, isExact && results.length === items.length, at);
  }
}
