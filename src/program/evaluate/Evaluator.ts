import { qualify } from "../../model/ids";
import type { Step } from "../reading";
import type { Span } from "../span";
import { Classes } from "./Classes";
import { Control, ENDS } from "./Control";
import { Escapes } from "./Escapes";
import { Functions } from "./Functions";
import { Memory } from "./Memory";
import { Recorder } from "./Recorder";
import { Transforms } from "./Transforms";
import { callBuiltin, hasBuiltin, isHarmless } from "./builtins/functions";
import { callBuiltinMethod, isHarmlessMethod } from "./builtins/methods";
import { areEqual } from "./conditions";
import {
  ABSENT,
  type CallInstruction,
  type CodeReader,
  type Instruction,
  type Item,
  type Property,
  unknown,
} from "./instructions";
import type { Sweep } from "./sweep";
import {
  anyOf,
  type Bound,
  type Call,
  callOf,
  choices,
  concatenated,
  type External,
  itemsOf,
  listOf,
  type ListValue,
  mapChoices,
  type ObjectValue,
  orElse,
  presentCells,
  type Scope,
  type Value,
} from "./values";

const MAX_ARGUMENTS = 500;

function stepOf(key: Value): Step {
  return key.kind === "literal" && typeof key.value !== "boolean" ? key.value : null;
}

function lastNameIn(node: Instruction): string {
  if (node.kind === "name") return node.name;
  return node.kind === "get" && node.key.kind === "literal" ? String(node.key.value) : "";
}

interface Surroundings {
  reader: CodeReader;
  isProvider: (name: string) => boolean;
  importOf?: (provider: string) => string | undefined;
  importModule: (specifier: string, at: Span) => Value;
  /** Notes an import of whose name only the start is known. */
  importUnknown: (start: string, at: Span) => void;
  sweep: Sweep;
}

/**
 * Works out which values a program may have, without running it: both arms of a condition count
 * unless its answer is known, a loop goes over what is known of its list, and whatever is left is
 * `unknown`. A value that goes where it cannot be followed passes through `Escapes`.
 */
export class Evaluator {
  readonly memory = new Memory();
  readonly control = new Control(this);
  readonly functions = new Functions(this);
  readonly classes = new Classes(this);
  readonly escapes = new Escapes(this);
  readonly transforms = new Transforms(this);
  readonly recorder: Recorder;
  readonly importModule: Surroundings["importModule"];
  readonly importUnknown: Surroundings["importUnknown"];
  private readonly sweep: Sweep;

  constructor({ reader, isProvider, importOf, importModule, importUnknown, sweep }: Surroundings) {
    this.recorder = new Recorder(reader, isProvider, this.memory, importOf);
    this.importModule = importModule;
    this.importUnknown = importUnknown;
    this.sweep = sweep;
  }

  evaluate(node: Instruction, scope: Scope): Value {
    const { control, memory } = this;
    if (memory.fuel-- <= 0 && memory.reserve-- <= 0) throw new RangeError("No fuel is left.");
    switch (node.kind) {
      case "literal":
      case "absent":
      case "unknown":
        return node;
      case "name":
        return this.doubted(this.lookUp(node.name, scope, node.at), node.at);
      case "bind":
        return this.bind(node, scope);
      case "get": {
        const object = this.evaluate(node.object, scope);
        const key = this.evaluate(node.key, scope);
        this.recorder.holder = lastNameIn(node.object);
        const value = node.isSubscript
          ? this.subscript(object, key, node.at)
          : this.getAny(object, key, node.at);
        return this.doubted(value, node.at);
      }
      case "set": {
        const [object, key] = [this.evaluate(node.object, scope), this.evaluate(node.key, scope)];
        return this.set(object, key, this.evaluate(node.value, scope), node.at);
      }
      case "object":
        return this.object(node.properties, scope, node.at);
      case "list":
        return this.list(node.items, scope, node.at);
      case "call":
        return this.doubted(this.evaluateCall(node, scope), node.at);
      case "function":
        return this.functions.closure(node, scope);
      case "class":
        return this.classes.declare(node, scope);
      case "import":
        return this.importModule(node.specifier, node.at);
      case "sequence":
        return control.sequence(
          node,
          node.hasScope ? this.memory.scope(scope, false, scope.names.at) : scope,
        );
      case "branch":
        return control.branch(node.arms.map((arm) => () => this.evaluate(arm, scope)));
      case "if":
        return control.conditional(node, scope);
      case "logic":
        return control.logic(node, scope);
      case "loop":
        return control.loop(node, scope);
      case "repeat":
        return control.repeat(node, scope);
      case "breakable":
        return control.breakable(node, scope);
      case "try":
        return control.attempt(node, scope);
      case "exit":
        control.ends = ENDS[node.by];
        return ABSENT;
      case "return":
        this.functions.noteReturn(this.evaluate(node.value, scope));
        control.ends = ENDS.return;
        return ABSENT;
      case "yield":
        this.functions.noteYield(itemsOf(this.evaluate(node.items, scope), node.at));
        return unknown(node.at);
    }
  }

  /** Code is mostly unreached because a value is absent, and would have that value if it ran. */
  private doubted(value: Value, at: Span): Value {
    return this.control.isUnreached && value.kind === "absent" ? unknown(at) : value;
  }

  private lookUp(name: string, scope: Scope, at: Span): Value {
    this.sweep.visit(name, at);
    let outermost = scope;
    for (let inner: Scope | undefined = scope; inner; inner = inner.parent) {
      const cell = inner.names.cells.get(name);
      outermost = inner;
      if (!cell?.value) continue;
      this.memory.read(cell);
      const { value } = cell;
      const isOfSdk = value.kind === "external" && this.recorder.isProvider(value.package);
      return isOfSdk && !name.startsWith("%")
        ? this.recorder.name({ ...value, via: value, at })
        : value;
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

  object(
    properties: readonly Property[],
    scope: Scope,
    at: Span,
    areKeywords = false,
  ): ObjectValue {
    const object = this.memory.object(at);
    for (const one of properties) {
      if (one.kind === "spread")
        this.memory.spread(object, this.evaluate(one.value, scope), one.at, !areKeywords);
      else this.set(object, this.evaluate(one.key, scope), this.evaluate(one.value, scope), one.at);
    }
    return object;
  }

  private list(items: readonly Item[], scope: Scope, at: Span): ListValue {
    if (items.every((item) => item.kind !== "spread"))
      return listOf(
        items.map((item) => this.evaluate(item, scope)),
        true,
        at,
      );
    const parts = items.map((item) =>
      item.kind === "spread"
        ? itemsOf(this.evaluate(item.value, scope), item.at)
        : listOf([this.evaluate(item, scope)], true, at),
    );
    const list = concatenated(parts, at);
    this.memory.fuel -= list.items.length;
    return list;
  }

  private write(target: Value, step: Step, value: Value, at: Span): Value {
    const object = target.kind === "class" ? target.members : target;
    const setter = step === null ? undefined : this.classes.memberOf(target, `%set ${step}`, at);
    if (setter) this.call(setter, { items: [value], at, lastLine: at.line });
    else if (object.kind === "list") this.memory.append(object, [value]);
    else if (object.kind !== "object") {
      // An unknown object may be a resource's inputs, as in a transform.
      const holder = this.memory.object(at);
      this.memory.write(holder, String(step ?? ""), value, at);
      this.escapes.pass("", [holder], { at });
    } else if (step !== null) this.memory.write(object, String(step), value, at);
    else {
      // An object that is written by an unknown key is mostly a table of resources, read back
      // likewise.
      object.openAt ??= at;
      object.rest = anyOf([value, object.rest ?? value]);
    }
    return value;
  }

  set(target: Value, key: Value, value: Value, at: Span): Value {
    this.recorder.settle(key);
    if (key.kind !== "either" && target.kind !== "either")
      return this.write(target, stepOf(key), value, at);
    // Whichever object it is gets the key, but only one of the keys is set.
    for (const object of choices(target)) {
      this.memory.fuel -= choices(key).length;
      this.memory.branch(
        choices(key).map((one) => () => this.write(object, stepOf(one), value, at)),
      );
    }
    return value;
  }

  getAny(object: Value, key: Value, at: Span): Value {
    // Python's types take their parameters as keys: `Optional[Bucket]`.
    for (const one of key.kind === "list" ? key.items : [key]) this.recorder.settle(one);
    if (object.kind === "class" && key.kind !== "literal" && object.node.attributes) return object;
    return mapChoices(key, (one) => this.get(object, this.keyIn(object, one), at));
  }

  /** A resource takes no subscript, so a subscript of an unknown value reads no output. */
  subscript(object: Value, key: Value, at: Span): Value {
    return mapChoices(object, (one) =>
      one.kind === "unknown" && key.kind === "literal" ? unknown(at) : this.getAny(one, key, at),
    );
  }

  /** A table may be keyed by type tokens. */
  private keyIn(object: Value, key: Value): Step {
    if (key.kind !== "token" || object.kind !== "object") return stepOf(key);
    const answers = presentCells(object).map(
      ([text, , at]) => [text, areEqual(key, { kind: "literal", value: text, at })] as const,
    );
    if (answers.some(([, answer]) => answer === undefined)) return null;
    return answers.find(([, answer]) => answer)?.[0] ?? "";
  }

  get(value: Value, step: Step, at: Span): Value {
    this.memory.fuel--;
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
        if (step === null)
          return anyOf([...presentCells(value.members).map(([, held]) => held), unknown(at)]);
        return this.classes.memberOf(value, String(step), at) ?? unknown(at);
      case "list": {
        if (typeof step === "string") return unknown(at);
        value.wasRead = true;
        const item = value.isExact && step !== null ? value.items.at(step) : undefined;
        if (item) return item;
        this.memory.fuel -= value.items.length;
        return value.items.length > 0 && (step === null || !value.isExact)
          ? anyOf(value.items)
          : unknown(at);
      }
      case "object":
        return step === null ? this.anyProperty(value, at) : this.property(value, String(step), at);
      default:
        // An enum's member is read as its value.
        if (value.kind === "literal" && step === "value") return value;
        this.recorder.looseRead(step, at);
        return unknown(at);
    }
  }

  private property(object: ObjectValue, key: string, at: Span): Value {
    const { instanceOf, isSample, inherited, rest, openAt } = object;
    const cell = object.cells.get(key);
    if (cell) this.memory.read(cell);
    object.wasRead = true;
    return orElse(cell?.value, () => {
      if (instanceOf && key === "__dict__") return object;
      if (instanceOf && (key === "__class__" || key === "constructor")) return instanceOf;
      // A class's own value for a field is only its default, which a sample may not have.
      const found =
        (isSample && inherited?.(key, at)) ||
        (this.classes.memberOf(object, key, at) ?? inherited?.(key, at));
      if (found) return found;
      if (!instanceOf && !openAt) return ABSENT;
      if (!rest && !instanceOf) this.recorder.looseRead(key, at);
      return anyOf([...(rest ? [rest] : []), unknown(at)]);
    });
  }

  private anyProperty(object: ObjectValue, at: Span): Value {
    this.memory.fuel -= object.cells.size;
    const all = presentCells(object).map(([key]) => this.property(object, key, at));
    if (object.rest) all.push(object.rest);
    if (object.openAt || object.instanceOf || all.length === 0) all.push(unknown(at));
    return anyOf(all);
  }

  private evaluateCall(node: CallInstruction, scope: Scope): Value {
    const { callee, at, firstLine, lastLine } = node;
    const method =
      callee.kind === "get" && callee.key.kind === "literal" ? String(callee.key.value) : undefined;
    const target = this.evaluate(callee.kind === "get" && method ? callee.object : callee, scope);
    const call: Call = { items: [], at, firstLine, lastLine };
    for (const item of node.items) {
      const value = this.evaluate(item.kind === "spread" ? item.value : item, scope);
      if (!call.hasMore && item.kind !== "spread") call.items.push(value);
      else if (
        !call.hasMore &&
        value.kind === "list" &&
        value.isExact &&
        value.items.length <= MAX_ARGUMENTS
      )
        call.items = [...call.items, ...value.items];
      else {
        call.hasMore = true;
        this.escapes.lose([value], at);
      }
    }
    this.memory.fuel -= call.items.length;
    if (node.keywords) call.keywords = this.object(node.keywords, scope, at, true);
    return method
      ? mapChoices(target, (one) => this.callMethod(one, method, call))
      : this.call(target, call);
  }

  private callMethod(self: Value, name: string, call: Call): Value {
    this.memory.fuel--;
    if (self.kind === "absent") return ABSENT;
    const result = this.hasOwn(self, name) ? undefined : callBuiltinMethod(this, self, name, call);
    if (result) return this.paidFor(result, self);
    if (self.kind === "output" && self.steps.length === 0 && self.use.form !== "call")
      return this.recorder.callMethod(self, name, call);
    if (self.kind === "list") this.escapes.call(name, callOf(call, self));
    const hasMembers = self.kind === "object" || self.kind === "class" || self.kind === "external";
    const callee = hasMembers ? this.get(self, name, call.at) : unknown(call.at);
    return mapChoices(callee, (one) => {
      if (one.kind !== "unknown") return this.call(one, call, self);
      if (isHarmlessMethod(name) || self.kind === "literal") this.escapes.callBack(call);
      else this.escapes.call(name, call);
      return unknown(call.at);
    });
  }

  /** Whether a method is the value's own, and not the language's of the same name. */
  private hasOwn(self: Value, name: string): boolean {
    if (self.kind === "external") {
      if (this.recorder.isProvider(self.package)) return !/^(bind|call|apply)$/.test(name);
      return hasBuiltin(self, name);
    }
    const owner = self.kind === "object" ? self.instanceOf : self;
    const isDeclared =
      owner?.kind === "class" &&
      owner.lineage.some((base) => base.kind === "class" && base.members.cells.has(name));
    if (isDeclared || self.kind !== "object") return isDeclared;
    const held = self.cells.get(name)?.value;
    // A dict's keys are not its methods, though it may have one named `items` or `values`.
    const isData =
      held && choices(held).every(({ kind }) => /^(literal|list|object|absent|output)$/.test(kind));
    return this.memory.isScope(self) || (held !== undefined && !isData && held.kind !== "unknown");
  }

  call(callee: Value, call: Call, self?: Value): Value {
    this.memory.fuel--;
    switch (callee.kind) {
      case "either":
        // Each option gets a copy of the call, since a provider's `…Args` class keeps the keywords
        // that it is given.
        return this.memory.branch(
          callee.options.map((option) => () => this.call(option, this.copyOf(call), self)),
        );
      case "closure":
        return this.functions.invoke(callee, call, self);
      case "bound":
        return this.call(callee.callee, this.joined(callee, call), callee.self ?? self);
      case "class":
        return this.classes.construct(callee, call);
      case "external":
        return this.callExternal(callee, call);
      case "absent":
        return unknown(call.at);
      default: {
        const method =
          callee.kind === "object" && this.classes.memberOf(callee, "__call__", call.at);
        if (method) return this.call(method, call);
        this.escapes.call("", call);
        return unknown(call.at);
      }
    }
  }

  /** A built-in function costs as much as the list that it makes. */
  private paidFor(result: Value, given: Value | undefined): Value {
    if (result.kind === "list" && result !== given) this.memory.fuel -= result.items.length;
    return result;
  }

  private copyOf(call: Call): Call {
    return call.keywords
      ? this.joined({ items: [], keywords: call.keywords }, { ...call, keywords: undefined })
      : call;
  }

  private joined(bound: Pick<Bound, "items" | "hasMore" | "keywords">, call: Call): Call {
    let { keywords } = call;
    if (bound.keywords) {
      keywords = this.memory.object(call.at);
      this.memory.spread(keywords, bound.keywords, bound.keywords.openAt ?? call.at);
      this.memory.spread(
        keywords,
        call.keywords ?? (call.hasMore ? unknown(call.at) : ABSENT),
        call.at,
      );
    }
    if (bound.hasMore) this.escapes.lose(call.items, call.at);
    const items = bound.hasMore ? bound.items : [...bound.items, ...call.items];
    return { ...call, items, hasMore: bound.hasMore || call.hasMore, keywords };
  }

  private callExternal(callee: External, call: Call): Value {
    const { recorder, transforms } = this;
    if (recorder.isProvider(callee.package)) {
      recorder.settle(callee);
      const made = recorder.callSdk(callee, call, (form, name, inputs) =>
        transforms.apply(form, name, inputs, call),
      );
      transforms.noteResource(made, call);
      // A lookup's state has the names of the resource's inputs, and is not laid over them.
      if (made.kind === "output" && made.use.form === "lookup")
        this.escapes.pass(made.use.name, [call.items[2] ?? call.keywords ?? ABSENT], call);
      return made;
    }
    recorder.noteToken(callee, call);
    const result = callBuiltin(this, callee, call);
    if (result) return this.paidFor(result, call.items[0]);
    if (isHarmless(callee)) this.escapes.callBack(call);
    else this.escapes.call(qualify(callee.package, callee.path).replace(/\.$/, ""), call);
    return unknown(call.at);
  }
}
