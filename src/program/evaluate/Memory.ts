import { getOrMake } from "../../model/plainData";
import type { Span } from "../span";
import { ABSENT } from "./instructions";
import {
  anyOf,
  type Cell,
  choices,
  type ObjectValue,
  presentCells,
  type Scope,
  type Value,
} from "./values";

interface Arm {
  /** Objects from this serial on were made within the arm, and exist in no other. */
  firstSerial: number;
  /** What the cells that it wrote held before. */
  before: Map<Cell, Value | undefined>;
}

/** Variables and objects. After a branch, each holds whatever any arm may have left in it. */
export class Memory {
  private serial = 0;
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

  private store(cell: Cell, value: Value): void {
    const { arm } = this;
    if (arm && cell.owner.serial < arm.firstSerial && !arm.before.has(cell)) {
      arm.before.set(cell, cell.value);
    }
    cell.value = value;
  }

  write(owner: ObjectValue, key: string, value: Value, at: Span): void {
    let cell = owner.cells.get(key);
    if (cell) cell.at = at;
    else owner.cells.set(key, (cell = { value: undefined, at, owner }));
    this.store(cell, value);
  }

  /** Copies a value's properties, as a spread does. */
  spread(target: ObjectValue, source: Value, at: Span): void {
    const copy = (option: Value): Value => {
      if (option.kind === "object") {
        for (const [key, value, keyAt] of presentCells(option))
          this.write(target, key, value, keyAt);
        if (option.openAt) target.openAt ??= at;
      } else if (option.kind !== "absent" && option.kind !== "literal") target.openAt ??= at;
      return ABSENT;
    };
    this.branch(choices(source).map((option) => () => copy(option)));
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
    for (const [cell, values] of written) {
      if (values.length < arms.length) values.push(cell.value);
      // A variable that is read must have been bound, while a property may well be missing.
      const unset = this.scopes.has(cell.owner) ? [] : [ABSENT];
      this.store(cell, anyOf(values.flatMap((value) => value ?? unset)));
    }
    return anyOf(results);
  }
}
