import type { Step } from "../reading";
import type { Span } from "../span";
import { Functions } from "./Functions";
import { Memory } from "./Memory";
import type { Recorder } from "./Recorder";
import { callBuiltin, callBuiltinMethod, hasBuiltin } from "./builtins";
import {
  ABSENT,
  type CallInstruction,
  type Instruction,
  type Item,
  type Property,
  unknown,
} from "./instructions";
import {
  anyOf,
  type Call,
  choices,
  concatenated,
  itemsOf,
  listOf,
  type ListValue,
  mapChoices,
  type ObjectValue,
  presentCells,
  type Scope,
  type Value,
} from "./values";

function stepOf(key: Value): Step {
  return key.kind === "literal" && typeof key.value !== "boolean" ? key.value : null;
}

/**
 * Works out which values a program may have, without running it: both arms of every condition
 * count, a loop goes over what is known of its list, and whatever is left is `unknown`.
 */
export class Evaluator {
  readonly memory = new Memory();
  readonly functions = new Functions(this);
  readonly recorder: Recorder;
  readonly importModule: (specifier: string, at: Span) => Value;

  constructor(recorder: Recorder, importModule: Evaluator["importModule"]) {
    this.recorder = recorder;
    this.importModule = importModule;
  }

  evaluate(node: Instruction, scope: Scope): Value {
    this.functions.fuel--;
    switch (node.kind) {
      case "literal":
      case "absent":
      case "unknown":
        return node;
      case "name":
        return this.lookUp(node.name, scope, node.at);
      case "bind":
        return this.bind(node, scope);
      case "get":
        return this.getAny(
          this.evaluate(node.object, scope),
          this.evaluate(node.key, scope),
          node.at,
        );
      case "set": {
        const [object, key] = [this.evaluate(node.object, scope), this.evaluate(node.key, scope)];
        return this.set(object, key, this.evaluate(node.value, scope), node.at);
      }
      case "object":
        return this.object(node.properties, scope, node.at);
      case "list":
        return this.list(node.items, scope, node.at);
      case "call":
        return this.evaluateCall(node, scope);
      case "function":
        return this.functions.closure(node, scope);
      case "class":
        return this.functions.declareClass(node, scope);
      case "import":
        return this.importModule(node.specifier, node.at);
      case "sequence": {
        const inner = node.hasScope ? this.memory.scope(scope, false, scope.names.at) : scope;
        let last: Value = ABSENT;
        for (const step of node.steps) last = this.evaluate(step, inner);
        return last;
      }
      case "branch":
        return this.memory.branch(node.arms.map((arm) => () => this.evaluate(arm, scope)));
      case "fallback":
        return this.fallback(this.evaluate(node.first, scope), () =>
          this.evaluate(node.second, scope),
        );
      case "loop":
        return this.each(this.evaluate(node.over, scope), node.at, (item) => {
          this.memory.write(scope.names, node.item, item, node.at);
          return this.evaluate(node.body, scope);
        });
      case "return":
        return this.functions.noteReturn(this.evaluate(node.value, scope));
    }
  }

  private lookUp(name: string, scope: Scope, at: Span): Value {
    let outermost = scope;
    for (let inner: Scope | undefined = scope; inner; inner = inner.parent) {
      const value = inner.names.cells.get(name)?.value;
      if (value) return value;
      outermost = inner;
    }
    const imported = name.startsWith("%") ? undefined : outermost.names.inherited?.(name, at);
    return imported ?? { kind: "external", package: "", path: name, at };
  }

  private bind(node: Instruction & { kind: "bind" }, scope: Scope): Value {
    const value = this.evaluate(node.value, scope);
    const holds = ({ names, isFunction }: Scope): boolean =>
      node.reach === "block" ||
      (node.reach === "function" ? isFunction : names.cells.has(node.name));
    let target = scope;
    while (target.parent && !holds(target)) target = target.parent;
    this.memory.write(target.names, node.name, value, target.names.at);
    return value;
  }

  fallback(first: Value, second: () => Value): Value {
    const options = choices(first);
    const other = second();
    const isSettled = options.every(
      (one) =>
        one.kind === "object" || one.kind === "list" || (one.kind === "literal" && one.value),
    );
    return isSettled ? first : anyOf([...options.filter(({ kind }) => kind !== "absent"), other]);
  }

  /** Gives the list of what `visit` gives for each item. */
  each(over: Value, at: Span, visit: (item: Value, index: number) => Value): ListValue {
    const { items, isExact } = itemsOf(over, at);
    const maybe = (item: Value, index: number): Value => {
      let result: Value = ABSENT;
      this.memory.branch([() => (result = visit(item, index)), () => ABSENT]);
      return result;
    };
    // The body is code too, though this list does not reach it.
    if (items.length === 0) maybe(unknown(at), 0);
    const results: Value[] = [];
    for (const [index, item] of [...items].entries()) {
      if (index > 0 && this.functions.isSpent(at))
        return listOf([...results, unknown(at)], false, at);
      results.push(isExact ? visit(item, index) : maybe(item, index));
    }
    return listOf(results, isExact, at);
  }

  object(properties: readonly Property[], scope: Scope, at: Span): ObjectValue {
    const object = this.memory.object(at);
    for (const one of properties) {
      if (one.kind === "spread")
        this.memory.spread(object, this.evaluate(one.value, scope), one.at);
      else this.set(object, this.evaluate(one.key, scope), this.evaluate(one.value, scope), one.at);
    }
    return object;
  }

  private list(items: readonly Item[], scope: Scope, at: Span): ListValue {
    const parts = items.map((item) =>
      item.kind === "spread"
        ? itemsOf(this.evaluate(item.value, scope), item.at)
        : listOf([this.evaluate(item, scope)], true, at),
    );
    return concatenated(parts, at);
  }

  set(target: Value, key: Value, value: Value, at: Span): Value {
    const write = (object: Value, step: Step): Value => {
      if (object.kind === "list")
        Object.assign(object, concatenated([object, listOf([value], false, at)], object.at));
      else if (object.kind === "object" && step !== null)
        this.memory.write(object, String(step), value, at);
      else if (object.kind === "object") {
        object.openAt ??= at;
        // Such an object is mostly a table of resources, which are read back by a like key.
        const earlier = object.inherited;
        const held = anyOf([value, earlier?.("", at) ?? unknown(at)]);
        if (!earlier || earlier("", at)) object.inherited = () => held;
      }
      return value;
    };
    if (key.kind !== "either" && target.kind !== "either") return write(target, stepOf(key));
    // Whichever object it is gets the key, but only one of the keys is set.
    for (const object of choices(target)) {
      this.memory.branch(choices(key).map((one) => () => write(object, stepOf(one))));
    }
    return value;
  }

  getAny(object: Value, key: Value, at: Span): Value {
    return mapChoices(key, (one) => this.get(object, stepOf(one), at));
  }

  get(value: Value, step: Step, at: Span): Value {
    switch (value.kind) {
      case "either":
        return mapChoices(value, (option) => this.get(option, step, at));
      case "absent":
        return ABSENT;
      case "output":
        return this.recorder.readOutput(value, step, at);
      case "external":
        return this.recorder.readExternal(value, step, at);
      case "class":
        return this.functions.memberOf(value, String(step), value, at) ?? unknown(at);
      case "list": {
        if (typeof step === "string") return unknown(at);
        const item = value.isExact && step !== null ? value.items.at(step) : undefined;
        return item ?? (value.items.length > 0 ? anyOf(value.items) : unknown(at));
      }
      case "object": {
        const own = step === null ? undefined : value.cells.get(String(step))?.value;
        if (own) return own;
        const rest =
          value.inherited?.(String(step ?? ""), at) ?? (value.openAt ? unknown(at) : undefined);
        if (step !== null) return rest ?? ABSENT;
        const all = [...presentCells(value).map(([, held]) => held), ...(rest ? [rest] : [])];
        return all.length > 0 ? anyOf(all) : unknown(at);
      }
      default:
        this.recorder.looseRead(step, at);
        return unknown(at);
    }
  }

  private evaluateCall(node: CallInstruction, scope: Scope): Value {
    const { callee, at, lastLine } = node;
    const method =
      callee.kind === "get" && callee.key.kind === "literal" ? String(callee.key.value) : undefined;
    const target = this.evaluate(callee.kind === "get" && method ? callee.object : callee, scope);
    const call: Call = { items: [], at, lastLine };
    for (const item of node.items) {
      const value = this.evaluate(item.kind === "spread" ? item.value : item, scope);
      if (call.hasMore) continue;
      if (item.kind !== "spread") call.items.push(value);
      else if (value.kind === "list" && value.isExact) call.items = [...call.items, ...value.items];
      else call.hasMore = true;
    }
    if (node.keywords) call.keywords = this.object(node.keywords, scope, at);
    return method
      ? mapChoices(target, (one) => this.callMethod(one, method, call))
      : this.call(target, call);
  }

  private callMethod(self: Value, name: string, call: Call): Value {
    const isOwn =
      (self.kind === "external" &&
        (this.recorder.isProvider(self.package) || hasBuiltin(self, name))) ||
      self.kind === "class" ||
      (self.kind === "object" &&
        (self.cells.has(name) || self.inherited?.(name, call.at)?.kind === "closure"));
    const result = isOwn ? undefined : callBuiltinMethod(this, self, name, call);
    if (result) return result;
    if (self.kind === "output") {
      const isResource = self.steps.length === 0 && self.use.form !== "call";
      return isResource ? this.recorder.callMethod(self, name, call) : unknown(call.at);
    }
    if (self.kind === "absent") return ABSENT;
    return this.call(self.kind === "unknown" ? self : this.get(self, name, call.at), call, self);
  }

  call(callee: Value, call: Call, self?: Value): Value {
    switch (callee.kind) {
      case "either":
        return mapChoices(callee, (option) => this.call(option, call, self));
      case "closure":
        return this.functions.invoke(callee, call, self);
      case "class":
        return this.functions.construct(callee, call);
      case "external": {
        if (this.recorder.isProvider(callee.package)) {
          return this.recorder.callSdk(callee, call, () => this.memory.object(call.at));
        }
        const result = callBuiltin(this, callee, call);
        if (result) return result;
        break;
      }
      default:
    }
    // Code that is not read may add to what it is given.
    for (const item of call.items)
      if (item.kind === "object" && !item.inherited) item.openAt ??= call.at;
    return unknown(call.at);
  }
}
