import { getOrMake } from "../../model/plainData";
import type { Span } from "../span";
import { ABSENT, MISSING, unknown } from "./instructions";
import {
  anyOf,
  type Cell,
  choices,
  type ListValue,
  MAX_ITEMS,
  type ObjectValue,
  orElse,
  presentCells,
  type Scope,
  type Value,
} from "./values";

interface Arm {
  /** Objects from this serial on were made within the arm, and exist in no other. */
  firstSerial: number;
  /** The earlier value of each cell that the arm wrote. */
  before: Map<Cell, Value | undefined>;
}

/** The changes that one turn of a loop leaves for the next. */
interface Turn {
  firstSerial: number;
  startedAt: number;
  carried: Set<Cell | ListValue>;
}

/** Variables and objects. After a branch, each holds whatever any arm may have left in it. */
export class Memory {
  /** Steps of evaluation that are left. Whatever copies or walks a value pays for its size. */
  fuel = 0;
  /**
   * Steps for reading each piece of code once after `fuel` runs out. Past these, nothing is read.
   */
  reserve = 0;
  /** How many objects have been made. */
  serial = 0;
  private clock = 1;
  private reads: { firstSerial: number; cells: Set<Cell> } | undefined;
  private readonly watchers = new WeakMap<Cell | Value, (() => void)[]>();
  private readonly turns: Turn[] = [];
  private arm: Arm | undefined;
  private readonly scopes = new WeakSet<ObjectValue>();

  object(at: Span): ObjectValue {
    return { kind: "object", cells: new Map(), serial: this.serial++, at };
  }

  scope(parent: Scope | undefined, isFunction: boolean, at: Span): Scope {
    const names = this.object(at);
    this.scopes.add(names);
    return { names, parent, isFunction };
  }

  isScope(object: ObjectValue): boolean {
    return this.scopes.has(object);
  }

  /** Makes an object's properties the variables of a scope. */
  shareNames(scope: Scope, object: ObjectValue): void {
    scope.names = object;
    this.scopes.add(object);
  }

  /** A module loads once, so what it writes stays even where an arm imported it. */
  certainly(run: () => void): void {
    const { arm } = this;
    this.arm = undefined;
    try {
      run();
    } finally {
      this.arm = arm;
    }
  }

  store(cell: Cell, value: Value): void {
    const { arm } = this;
    if (arm && cell.owner.serial < arm.firstSerial && !arm.before.has(cell)) {
      arm.before.set(cell, cell.value);
    }
    cell.value = value;
  }

  /** Runs some code while a cell holds only some of its options. */
  holding<Result>(cell: Cell, some: Value, run: () => Result): Result {
    const whole = cell.value ?? some;
    const watching = this.watchers.get(cell)?.length;
    this.store(cell, some);
    try {
      return run();
    } finally {
      if (cell.value === some) this.store(cell, whole);
      // A callback that was read meanwhile may also be called with the other options.
      if (this.watchers.get(cell)?.length !== watching) this.changed(cell);
    }
  }

  read(cell: Cell): void {
    cell.readAt = this.clock;
    if (this.reads && cell.owner.serial < this.reads.firstSerial) this.reads.cells.add(cell);
  }

  /** Runs some code, and gives the cells that it read and did not make itself. */
  readsOf(run: () => void): Set<Cell> {
    const outer = this.reads;
    const { cells } = (this.reads = { firstSerial: this.serial, cells: new Set<Cell>() });
    try {
      run();
    } finally {
      this.reads = outer;
    }
    return cells;
  }

  /** Calls back when one of `cells`, or the object or list in it, next changes. */
  watch(cells: Iterable<Cell>, onChange: () => void): void {
    for (const cell of cells) {
      const held = choices(cell.value ?? ABSENT).filter(
        (one) => one.kind === "list" || (one.kind === "object" && !one.instanceOf),
      );
      for (const watched of [cell, ...held])
        getOrMake(this.watchers, watched, () => []).push(onChange);
    }
  }

  private changed(watched: Cell | Value): void {
    for (const onChange of this.watchers.get(watched)?.splice(0) ?? []) onChange();
  }

  write(owner: ObjectValue, key: string, value: Value, at: Span): void {
    let cell = owner.cells.get(key);
    if (cell) cell.at = at;
    else owner.cells.set(key, (cell = { value: undefined, at, owner, readAt: 0, writtenAt: 0 }));
    for (const { firstSerial, startedAt, carried } of this.turns) {
      // A variable that a turn writes before reading carries nothing from the turn before.
      const wasRead = this.scopes.has(owner)
        ? cell.readAt >= startedAt && cell.writtenAt < startedAt
        : owner.wasRead;
      if (wasRead && owner.serial < firstSerial) carried.add(cell);
    }
    cell.writtenAt = this.clock;
    this.changed(cell);
    this.changed(owner);
    this.store(cell, value);
  }

  /** A list that has changed is no longer exact, since no branch undoes the change. */
  append(list: ListValue, items: readonly Value[]): void {
    this.fuel -= items.length;
    const room = Math.max(MAX_ITEMS - list.items.length, 0);
    for (const item of items.length > room
      ? [...items.slice(0, room), unknown(list.at)]
      : items.slice()) {
      // Each item stands for any number of like items, so a repeat of the last adds nothing.
      const last = list.items.at(-1);
      const isBlank = (one: Value | undefined): boolean => one?.kind === "unknown" && !one.type;
      if (item !== last && !(isBlank(item) && isBlank(last))) list.items.push(item);
    }
    list.isExact = false;
    this.changed(list);
    if (list.wasRead) for (const { carried } of this.turns) carried.add(list);
  }

  /** Runs one turn of a loop, and gives what the next turn would find changed. */
  turn(run: () => void): Turn["carried"] {
    const turn: Turn = { firstSerial: this.serial, startedAt: ++this.clock, carried: new Set() };
    this.turns.push(turn);
    try {
      run();
    } finally {
      this.turns.pop();
    }
    return turn.carried;
  }

  /** Copies a value's properties, as a spread does. A call's keywords cannot replace one another. */
  spread(target: ObjectValue, source: Value, at: Span, replaces = true): void {
    const open = (): void => {
      target.openAt ??= at;
      if (!replaces) return;
      this.fuel -= target.cells.size;
      for (const [key, value, keyAt] of presentCells(target))
        this.write(target, key, anyOf([value, unknown(at)]), keyAt);
    };
    const copy = (option: Value): Value => {
      if (option.kind !== "object") {
        if (option.kind !== "absent" && option.kind !== "literal") open();
        return ABSENT;
      }
      if (option.openAt) open();
      if (option.rest) target.rest = anyOf([option.rest, target.rest ?? option.rest]);
      this.fuel -= option.cells.size;
      for (const [key, value, keyAt] of presentCells(option)) {
        const kept = orElse(value, () => target.cells.get(key)?.value ?? MISSING);
        this.write(target, key, kept, keyAt);
      }
      return ABSENT;
    };
    this.branch(choices(source).map((option) => () => copy(option)));
  }

  /** Runs some code, and then undoes what it wrote. */
  aside(run: () => void): void {
    const outer = this.arm;
    const arm: Arm = (this.arm = { firstSerial: this.serial, before: new Map() });
    try {
      run();
    } finally {
      this.arm = outer;
      for (const [cell, before] of arm.before) cell.value = before;
    }
  }

  /** Runs code that may not run, and gives its value. */
  maybe(run: () => Value): Value {
    let result: Value = ABSENT;
    this.branch([() => (result = run()), () => ABSENT]);
    return result;
  }

  /** Runs each arm from the same state, and joins what they give and write. */
  branch(arms: readonly (() => Value)[]): Value {
    if (arms.length === 1) return arms[0]?.() ?? ABSENT;
    const outer = this.arm;
    const written = new Map<Cell, (Value | undefined)[]>();
    const results = arms.map((run) => {
      const arm: Arm = { firstSerial: this.serial, before: new Map() };
      this.arm = arm;
      try {
        return run();
      } finally {
        this.arm = outer;
        for (const [cell, before] of arm.before) {
          getOrMake(written, cell, () => []).push(cell.value);
          cell.value = before;
        }
      }
    });
    this.fuel -= written.size;
    for (const [cell, values] of written) {
      if (values.length < arms.length) values.push(cell.value);
      // A variable that is read must have been bound, while a property may well be missing.
      const unset = this.scopes.has(cell.owner) ? [] : [MISSING];
      this.store(cell, anyOf(values.flatMap((value) => value ?? unset)));
    }
    return anyOf(results);
  }
}
