import { InputError } from "../../../model/InputError";
import { getOrMake } from "../../../model/plainData";
import type { GoFile, GoModule, GoPackage, Located, ResolvedType } from "./GoModule";
import { CONSTANTS, operate, PURE_FUNCTIONS } from "./library";
import type { Chunk } from "./splitFile";
import { followBody } from "./statements";
import { implementsInterface, methodOf, structField } from "./structs";
import type { Binding, Element, Expression, FunctionSyntax, TypeSyntax } from "./syntax";
import {
  copied,
  entryOf,
  forget,
  innerScope,
  isA,
  isPlain,
  itemsOf,
  tableOf,
  UNKNOWN,
  type Closure,
  type Foreign,
  type Scope,
  type Struct,
  type Table,
  type Value,
} from "./values";

// Works out the values that Go source declares, as a compiler folds constants. Nothing is run:
// a call outside the source stands for itself, and whatever depends on one is unknown.
//
//   s := base()                     follows the helper, to its map of literals
//   s["zone"].ForceNew = true       changes that entry
//   if other.IsOn() {               cannot be decided, so the branch is followed "in doubt",
//     s["size"].Optional = true     where every change makes its target unknown
//   }

type Of<Kind> = Extract<Expression, { kind: Kind }>;

const MAX_CALL_DEPTH = 100;
/** For each entry point. The largest known provider takes under a fifth of this. */
const MAX_STEPS = 10_000_000;
/** How many entry points may run out of steps before the whole source is refused. */
const MAX_GIVEN_UP = 3;
const STEPS_PER_WATCH = 2 ** 12;

class OutOfSteps extends Error {}

/** Stands in for what some code is run against. */
export interface Observer {
  entered: (syntax: FunctionSyntax) => void;
  /** Sees each call, and gives the results of those that it takes over. */
  called: (callee: Value, args: Value[], syntax?: Of<"call">) => Value[] | undefined;
}

export class Evaluator {
  /** Above zero within code that may or may not be reached. */
  doubt = 0;
  observer?: Observer;
  /** The top-level functions that were followed. */
  readonly reached = new Set<Chunk>();
  private depth = 0;
  private steps = 0;
  private givenUp = 0;
  /** The top-level functions that are being followed, each with the doubt in which it was called. */
  private readonly active = new Map<FunctionSyntax, number>();
  private readonly globals = new Map<GoPackage, Map<string, Value>>();

  /** `onStruct` sees every struct that is made. Fields named in `unread` are left unknown. */
  constructor(
    readonly module: GoModule,
    private readonly unread: ReadonlySet<string>,
    private readonly onStruct: (struct: Struct) => void,
  ) {}

  /** Follows a top-level function, and any function that it returns. Nothing if it had to give up. */
  enter(located: Located, args: Value[] = [], receiver: Value = UNKNOWN): Value | undefined {
    return this.attempt(located, () =>
      this.resultOf({ ...this.closureAt(located), receiver }, args),
    );
  }

  /** The same for a function that is a value. A warning names `origin`. */
  enterClosure(closure: Value, origin: Located): Value {
    return this.attempt(origin, () => this.resultOf(closure, [])) ?? UNKNOWN;
  }

  private resultOf(callee: Value, args: Value[]): Value {
    const [result = UNKNOWN] = this.apply(callee, args);
    return isA(result, "closure") ? (this.invoke(result, [])[0] ?? UNKNOWN) : result;
  }

  /** Does some work within the steps of one entry point. Nothing if it had to give up. */
  attempt<Result>({ file, chunk }: Located, work: () => Result): Result | undefined {
    [this.steps, this.depth, this.doubt] = [0, 0, 0];
    this.active.clear();
    try {
      return work();
    } catch (error) {
      if (!(error instanceof OutOfSteps || error instanceof RangeError)) throw error;
      this.module.warn(file, chunk.offset, "This function is too long to follow");
      if (!(error instanceof OutOfSteps) || ++this.givenUp < MAX_GIVEN_UP) return undefined;
      throw new InputError(
        `${MAX_GIVEN_UP} of its functions were too long to follow, the last in ${file.path}`,
      );
    }
  }

  /** Calls a function that is a value. It gives no results where they cannot be known. */
  apply(callee: Value, args: Value[]): Value[] {
    const observed = this.observer?.called(callee, args);
    return observed ?? (isA(callee, "closure") ? this.invoke(callee, args) : []);
  }

  step(): void {
    if (++this.steps % STEPS_PER_WATCH === 0) this.module.watch();
    if (this.steps > MAX_STEPS) throw new OutOfSteps();
  }

  private closureAt(located: Located): Closure {
    const scope = { variables: new Map<string, Value>(), file: located.file };
    const syntax = (): FunctionSyntax | undefined => {
      this.reached.add(located.chunk);
      return this.module.functionAt(located);
    };
    return { kind: "closure", syntax, scope };
  }

  private globalsOf(pkg: GoPackage): Map<string, Value> {
    return getOrMake(this.globals, pkg, () => new Map<string, Value>());
  }

  /** A package's variable gets its value when it is first used. */
  private global(pkg: GoPackage, name: string): Value | undefined {
    const located = pkg.functions.get(name);
    if (located) return this.closureAt(located);
    const variables = this.globalsOf(pkg);
    const declared = variables.has(name) ? undefined : this.module.variableIn(pkg, name);
    if (declared) {
      const { doubt } = this;
      const scope = { variables: new Map<string, Value>(), file: declared.file };
      variables.set(name, UNKNOWN);
      this.doubt = 0;
      this.declare(declared.binding, scope);
      this.doubt = doubt;
      for (const [own, value] of scope.variables) variables.set(own, value);
    }
    return variables.get(name);
  }

  private ownerOf(name: string, scope: Scope | undefined): Map<string, Value> | undefined {
    while (scope && !scope.variables.has(name)) scope = scope.parent;
    return scope?.variables;
  }

  private lookUp(name: string, scope: Scope): Value {
    const owner = this.ownerOf(name, scope);
    if (owner) return owner.get(name) ?? null;
    const value = this.global(scope.file.pkg, name);
    return value === undefined ? this.undeclared(scope.file.pkg, name) : value;
  }

  /** A type's name, which converts when it is called; a built-in; or something in a damaged file. */
  private undeclared(pkg: GoPackage, name: string): Value {
    if (this.module.typeIn(pkg, name)) return { kind: "foreign", from: "", name: "any" };
    const isBuiltIn = PURE_FUNCTIONS.has(`.${name}`) || name === "delete";
    return isBuiltIn ? { kind: "foreign", from: "", name } : UNKNOWN;
  }

  declare({ names, values, iota }: Binding, scope: Scope): void {
    const inner: Scope =
      iota === undefined ? scope : { ...innerScope(scope), variables: new Map([["iota", iota]]) };
    const results = values.length > 0 ? this.several(values, names.length, inner) : [];
    names.forEach((name, at) => {
      const value = results[at];
      const missing = values.length > 0 ? UNKNOWN : null;
      scope.variables.set(name, value === undefined ? missing : copied(value));
    });
  }

  /** The right side of an assignment, where one call, index or assertion may give several values. */
  several(expressions: Expression[], wanted: number, scope: Scope): Value[] {
    const [only] = expressions;
    if (only?.kind === "call" && expressions.length === 1) return this.call(only, scope);
    if (only?.kind === "index" && wanted > expressions.length) return this.index(only, scope);
    if (only?.kind === "assert" && wanted > expressions.length) {
      const value = this.value(only.value, scope);
      const fits = isA(value, "sample") || this.hasType(value, only.type, scope.file);
      return fits === undefined ? [value, UNKNOWN] : [fits ? value : null, fits];
    }
    return expressions.map((expression) => this.value(expression, scope));
  }

  hasType(value: Value, type: TypeSyntax, file: GoFile): boolean | undefined {
    if (value === null) return type.kind === "name" && type.name === "nil";
    if (!isA(value, "struct")) return undefined;
    const { name, isPointer = false } = this.module.resolveType(type, file);
    if (name === value.type) return isPointer === value.isPointer;
    // A pointer to an interface is never asserted.
    return isPointer ? false : implementsInterface(this.module, value, name);
  }

  private store(table: Table, key: Value, value: Value): void {
    if (isPlain(key)) table.entries.set(key, this.doubt > 0 ? UNKNOWN : copied(value));
    else table.isOpen = true;
  }

  assign(target: Expression, value: Value, scope: Scope): void {
    const stored = this.doubt > 0 ? UNKNOWN : copied(value);
    if (target.kind === "name") {
      const owner = this.ownerOf(target.name, scope) ?? this.globalsOf(scope.file.pkg);
      owner.set(target.name, stored);
    } else if (target.kind === "select") {
      let holder = this.value(target.from, scope);
      if (holder === null) {
        const fields = tableOf([[target.name, stored]]);
        holder = { kind: "struct", type: "", fields, isPointer: false };
        this.assign(target.from, holder, scope);
      } else if (isA(holder, "struct")) this.store(holder.fields, target.name, value);
    } else if (target.kind === "index") {
      const [holder, key] = [this.value(target.from, scope), this.value(target.key, scope)];
      if (isA(holder, "table")) this.store(holder, key, value);
      else if (isA(holder, "slice")) {
        if (typeof key === "number" && key < holder.items.length) holder.items[key] = stored;
        else holder.items.fill(UNKNOWN);
      }
    } else if (target.kind === "unary") forget(this.value(target.operand, scope));
    if (target.kind === "select" && target.from.kind === "index") this.doubtEntries(target, scope);
  }

  /** `schemas[key].ForceNew = true`, with an unknown key, may have changed any entry. */
  private doubtEntries({ from, name }: Of<"select">, scope: Scope): void {
    if (from.kind !== "index" || isPlain(this.value(from.key, scope))) return;
    const table = this.value(from.from, scope);
    for (const entry of isA(table, "table") ? table.entries.values() : []) {
      if (isA(entry, "struct")) entry.fields.entries.set(name, UNKNOWN);
    }
  }

  private index({ from, key: keySyntax }: Of<"index">, scope: Scope): [Value, found: Value] {
    const [holder, key] = [this.value(from, scope), this.value(keySyntax, scope)];
    if (holder === null) return [null, false];
    if (isA(holder, "table") && isPlain(key)) {
      const value = entryOf(holder, key);
      return [value, isA(value, "unknown") ? UNKNOWN : holder.entries.has(key)];
    }
    const item = isA(holder, "slice") && isPlain(key) ? holder.items[Number(key)] : undefined;
    return [item === undefined ? UNKNOWN : item, UNKNOWN];
  }

  /** Types are not tracked, so a method of anything but a struct is found by its name alone. */
  private method(receiver: Value, name: string, scope: Scope): Closure | undefined {
    if (isA(receiver, "struct")) {
      const found = methodOf(this.module, receiver, name);
      return found && { ...this.closureAt(found.located), receiver: found.receiver };
    }
    const [only, another] = scope.file.pkg.methods.get(name) ?? [];
    return only && !another ? { ...this.closureAt(only), receiver } : undefined;
  }

  private select({ from, name }: Of<"select">, scope: Scope, isCalled = false): Value {
    const isPackage = from.kind === "name" && !this.ownerOf(from.name, scope);
    const path = isPackage ? this.module.importsOf(scope.file).get(from.name) : undefined;
    if (path !== undefined) {
      const pkg = this.module.packageAt(path);
      if (!pkg) return CONSTANTS.get(`${path}.${name}`) ?? { kind: "foreign", from: path, name };
      const value = this.global(pkg, name);
      return value === undefined ? this.undeclared(pkg, name) : value;
    }
    const holder = this.value(from, scope);
    if (isA(holder, "unknown")) return UNKNOWN;
    if (isA(holder, "foreign"))
      return { kind: "foreign", from: holder.from, name, receiver: holder };
    if (isA(holder, "struct")) {
      if (holder.fields.entries.has(name)) return entryOf(holder.fields, name);
      const found = this.method(holder, name, scope) ?? structField(this.module, holder, name);
      return found ?? (isCalled ? UNKNOWN : entryOf(holder.fields, name));
    }
    if (!isCalled) return holder === null ? null : UNKNOWN;
    return this.method(holder, name, scope) ?? UNKNOWN;
  }

  private invoke(closure: Closure, args: Value[], rest?: Value): Value[] {
    const syntax = this.depth < MAX_CALL_DEPTH ? closure.syntax() : undefined;
    const outerDoubt = syntax && this.active.get(syntax);
    // A recursion whose end cannot be decided would branch at every level.
    if (!syntax || this.doubt > (outerDoubt ?? Infinity)) {
      args.forEach(forget);
      return [];
    }
    this.observer?.entered(syntax);
    const scope = innerScope(closure.scope);
    const { receiver = null } = closure;
    if (syntax.receiver) {
      const isShared = syntax.receiver.type.kind === "pointer" && isA(receiver, "struct");
      const own = isShared ? { ...receiver, isPointer: true } : copied(receiver);
      scope.variables.set(syntax.receiver.name, own);
    }
    syntax.parameters.forEach(({ name, isVariadic }, at) => {
      const items = isVariadic ? (rest ?? { kind: "slice", items: args.slice(at) }) : args[at];
      scope.variables.set(name, items === undefined ? UNKNOWN : copied(items));
    });
    for (const name of syntax.results) scope.variables.set(name, null);
    const isOutermost = !closure.scope.parent && outerDoubt === undefined;
    if (isOutermost) this.active.set(syntax, this.doubt);
    this.depth++;
    const results = followBody(this, syntax, scope);
    this.depth--;
    if (isOutermost) this.active.delete(syntax);
    return results;
  }

  private callForeign(callee: Foreign, args: Value[]): Value {
    const name = `${callee.from.replace("golang.org/x/exp/", "")}.${callee.name}`;
    const [target, other = UNKNOWN] = args;
    if (name === ".delete" && isA(target, "table")) {
      if (!isPlain(other)) forget(target);
      else if (this.doubt > 0) this.store(target, other, UNKNOWN);
      else target.entries.delete(other);
    } else if (name === "maps.Copy" && isA(target, "table")) {
      const source = isA(other, "table") ? other : tableOf([], other !== null);
      for (const [key, value] of source.entries) this.store(target, key, value);
      target.isOpen ||= source.isOpen;
    } else return PURE_FUNCTIONS.get(name)?.(args) ?? { ...callee, args };
    return null;
  }

  /** `forEffect` says that the result is unused, so an unknown callee must be changing something. */
  call(syntax: Of<"call">, scope: Scope, forEffect = false): Value[] {
    const callee =
      syntax.callee.kind === "select"
        ? this.select(syntax.callee, scope, true)
        : this.value(syntax.callee, scope);
    const args = syntax.args.map((arg) => this.value(arg, scope));
    const rest = syntax.spreads ? (args.pop() ?? { kind: "slice", items: [] }) : undefined;
    const observed = this.observer?.called(callee, args, syntax);
    if (observed) return observed;
    if (isA(callee, "closure")) return this.invoke(callee, args, rest);
    const spread = rest === undefined ? [] : (itemsOf(rest) ?? [UNKNOWN]);
    const result = isA(callee, "foreign")
      ? this.callForeign(callee, [...args, ...spread])
      : UNKNOWN;
    const onlyPrints = isA(callee, "foreign") && ["fmt", "log"].includes(callee.from);
    if (forEffect && result !== null && !onlyPrints) args.forEach(forget);
    return [result];
  }

  private literal(type: ResolvedType, elements: Element[], scope: Scope): Value {
    const { syntax, file, name, isPointer = false } = type;
    if (syntax.kind === "slice" || syntax.kind === "map") {
      const itemType = this.module.resolveType(syntax.items, file);
      const item = ({ value }: Element): Value =>
        value.kind === "literal" && !value.type
          ? this.literal(itemType, value.elements, scope)
          : copied(this.value(value, scope));
      if (syntax.kind === "slice") return { kind: "slice", items: elements.map(item) };
      const table = tableOf();
      for (const element of elements) {
        const key = element.key ? this.value(element.key, scope) : UNKNOWN;
        if (isPlain(key)) table.entries.set(key, item(element));
        else table.isOpen = true;
      }
      return table;
    }
    // A foreign type without field names is a list, as `path.Expressions` is.
    if (
      elements.some(({ key }) => !key) &&
      !this.module.packages.has(name?.replace(/\.\w+$/, "") ?? "")
    ) {
      return { kind: "slice", items: elements.map(({ value }) => this.value(value, scope)) };
    }
    const fields = tableOf();
    for (const { key, value } of elements) {
      if (key?.kind !== "name") fields.isOpen = true;
      else if (this.unread.has(key.name)) fields.entries.set(key.name, UNKNOWN);
      else fields.entries.set(key.name, copied(this.value(value, scope)));
    }
    const struct: Struct = { kind: "struct", type: name ?? "", fields, isPointer };
    this.onStruct(struct);
    return struct;
  }

  private make({ type, length }: Of<"make">, scope: Scope): Value {
    const { kind } = this.module.resolveType(type, scope.file).syntax;
    if (kind === "map") return tableOf();
    // A slice with room is often filled by `copy`, which is not followed.
    const size = length && this.value(length, scope);
    if (kind !== "slice" || typeof size !== "number" || size > 10_000) return UNKNOWN;
    return { kind: "slice", items: Array.from({ length: size }, () => UNKNOWN) };
  }

  private unary({ operator, operand }: Of<"unary">, scope: Scope): Value {
    const value = this.value(operand, scope);
    if (operator === "&" || operator === "*") {
      if (isA(value, "struct")) return { ...value, isPointer: operator === "&" };
      if (operator === "*" || value !== null) return value;
      // Whoever takes the address of an empty variable means to fill it.
      if (operand.kind === "name") this.assign(operand, UNKNOWN, scope);
      return UNKNOWN;
    }
    if (operator === "!") return isPlain(value) ? !value : UNKNOWN;
    return operate(operator, 0, value);
  }

  private binary({ operator, left, right }: Of<"binary">, scope: Scope): Value {
    const first = this.value(left, scope);
    if (operator !== "&&" && operator !== "||") {
      return operate(operator, first, this.value(right, scope));
    }
    const decisive = operator === "||";
    if (isPlain(first) && Boolean(first) === decisive) return decisive;
    const second = this.value(right, scope);
    if (isPlain(second) && Boolean(second) === decisive) return decisive;
    return isPlain(first) && isPlain(second) ? !decisive : UNKNOWN;
  }

  value(syntax: Expression, scope: Scope): Value {
    this.step();
    switch (syntax.kind) {
      case "constant":
        return syntax.value;
      case "name":
        return this.lookUp(syntax.name, scope);
      case "select":
        return this.select(syntax, scope);
      case "index":
        return this.index(syntax, scope)[0];
      case "literal":
        if (!syntax.type) return UNKNOWN;
        return this.literal(
          this.module.resolveType(syntax.type, scope.file),
          syntax.elements,
          scope,
        );
      case "call": {
        const [result = UNKNOWN] = this.call(syntax, scope);
        return result;
      }
      case "make":
        return this.make(syntax, scope);
      case "assert":
        return this.value(syntax.value, scope);
      case "unary":
        return this.unary(syntax, scope);
      case "binary":
        return this.binary(syntax, scope);
      case "function":
        return { kind: "closure", syntax: () => syntax, scope };
      case "opaque":
        return UNKNOWN;
    }
  }
}
