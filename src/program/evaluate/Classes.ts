import { lastName } from "../../model/ids";
import { getOrMake } from "../../model/plainData";
import type { Span } from "../span";
import type { Evaluator } from "./Evaluator";
import {
  ABSENT,
  type ClassInstruction,
  type ClassMember,
  CONSTRUCTOR,
  unknown,
} from "./instructions";
import { fillRecord, isRecordClass, outsideBases } from "./records";
import {
  blindCall,
  type Call,
  type ClassValue,
  isCallable,
  isPulumi,
  mapChoices,
  type ObjectValue,
  type Scope,
  type Value,
} from "./values";

const MAX_LINEAGE = 64;

const keyOf = ({ name, role }: ClassMember): string => (role === "setter" ? `%set ${name}` : name);

/** A program's own classes: their instances, their members, and samples of declared types. */
export class Classes {
  private readonly evaluator: Evaluator;
  readonly subclasses = new WeakMap<Value, Value[]>();
  private readonly cached = new WeakMap<Value, Map<string, Value>>();
  private readonly samples = new WeakMap<Value, Value>();
  private readonly instantiated = new Map<ClassInstruction, ObjectValue>();

  constructor(evaluator: Evaluator) {
    this.evaluator = evaluator;
  }

  declare(node: ClassInstruction, outer: Scope): ClassValue {
    const { evaluator } = this;
    const { memory } = evaluator;
    const scope = memory.scope(outer, false, node.at);
    const bases = node.bases.map((base) => evaluator.evaluate(base, outer));
    for (const base of bases) evaluator.recorder.settle(base);
    const above = bases.flatMap((base) => (base.kind === "class" ? base.lineage : [base]));
    const members = memory.object(node.at);
    const declared = new Map(node.members.map((member) => [keyOf(member), member]));
    const made: ClassValue = { kind: "class", node, scope, lineage: [], members, declared };
    // A base that several share comes after all of them, as in Python.
    made.lineage = [made, ...[...new Set(above.reverse())].reverse()].slice(0, MAX_LINEAGE);
    for (const base of bases)
      if (base.kind === "class") getOrMake(this.subclasses, base, () => []).push(made);
    memory.write(scope.names, "%class", made, node.at);
    evaluator.functions.declare(node, made);
    for (const member of node.members) {
      const value = evaluator.evaluate(member.value, scope);
      memory.write(members, keyOf(member), value, member.at);
      if (member.role === "classMethod") this.declareMethod(value, member, made);
    }
    return made;
  }

  private declareMethod(value: Value, member: ClassMember, self: Value): void {
    if (value.kind === "closure")
      this.evaluator.functions.declare(value.node, this.bound(value, member, self));
  }

  /** JavaScript's methods take their instance as `this`, and Python's as the first argument. */
  private bound(callee: Value, { role }: ClassMember, self: Value): Value {
    const owner = (self.kind === "object" && self.instanceOf) || self;
    if (role === "classMethod") return { kind: "bound", callee, items: [owner] };
    const takesThis = callee.kind === "closure" && callee.node.role !== "arrow";
    const isFirst = role !== undefined && self.kind !== "class" && !takesThis;
    return { kind: "bound", callee, items: isFirst ? [self] : [], self };
  }

  /**
   * A member of an instance or a class. `after` skips the bases up to that one, as `super` does.
   */
  memberOf(self: Value, name: string, at: Span, after?: Value): Value | undefined {
    const owner = self.kind === "object" ? self.instanceOf : self;
    if (owner?.kind !== "class") return undefined;
    for (const base of owner.lineage.slice(after ? owner.lineage.indexOf(after) + 1 : 0)) {
      const value = base.kind === "class" ? base.members.cells.get(name)?.value : undefined;
      if (!value || base.kind !== "class") continue;
      const member = base.declared.get(name);
      if (!member || (!member.role && value.kind !== "closure")) return value;
      const bound = this.bound(value, member, self);
      if (member.role !== "getter" && member.role !== "cached") return bound;
      const read = (): Value => this.evaluator.call(bound, { items: [], at, lastLine: at.line });
      if (member.role === "getter") return read();
      return getOrMake(
        getOrMake(this.cached, self, () => new Map<string, Value>()),
        name,
        read,
      );
    }
    return undefined;
  }

  /** The methods that code which is given an instance may call. */
  methodsOf(self: ObjectValue): Value[] {
    return (self.instanceOf?.lineage ?? []).flatMap((base) =>
      base.kind !== "class"
        ? []
        : [...base.declared].flatMap(([key, member]) => {
            const value = base.members.cells.get(key)?.value;
            const isPublic =
              !/^[%#_]/.test(key) && !member.hook && (member.role ?? "method") === "method";
            return isPublic && value?.kind === "closure" ? this.bound(value, member, self) : [];
          }),
    );
  }

  construct(made: ClassValue, call: Call): Value {
    const { memory } = this.evaluator;
    const kinds = outsideBases(made).map(({ path }) => lastName(path));
    // An enum's members are read as their values.
    if (kinds.some((kind) => kind.endsWith("Enum"))) return call.items[0] ?? unknown(call.at);
    const self = memory.object(call.at);
    if (kinds.includes("TypedDict")) {
      const given = [
        ...call.items,
        call.keywords ?? ABSENT,
        call.hasMore ? unknown(call.at) : ABSENT,
      ];
      for (const source of given) memory.spread(self, source, call.at, false);
      return self;
    }
    self.instanceOf = made;
    this.adopt(made, self);
    this.initialise(self, call);
    return self;
  }

  /** Methods that nothing calls are read with the first instance that has them. */
  private adopt({ lineage }: ClassValue, self: ObjectValue): void {
    for (const base of lineage) {
      if (base.kind !== "class" || this.instantiated.has(base.node)) continue;
      this.instantiated.set(base.node, self);
      this.evaluator.functions.markCalled(base.node);
      for (const [key, member] of base.declared)
        this.declareMethod(base.members.cells.get(key)?.value ?? ABSENT, member, self);
    }
  }

  /** Runs the next constructor of an instance's lineage, after that of the class `after`. */
  initialise(self: ObjectValue, call: Call, after?: Value): void {
    const { evaluator } = this;
    const { lineage = [] } = self.instanceOf ?? {};
    const rest = lineage.slice(after ? lineage.indexOf(after) + 1 : 0);
    const own = rest.filter((base) => base.kind === "class");
    const next = own.findIndex((base) => base.node.isRecord || base.declared.has(CONSTRUCTOR));
    const base = own[next];
    const setFields = (): void => {
      for (const { node, scope } of own.slice(0, base ? next + 1 : undefined).reverse())
        if (node.fields)
          evaluator.call({ kind: "closure", node: node.fields, scope }, blindCall(call.at), self);
    };
    if (base?.declared.has(CONSTRUCTOR)) {
      setFields();
      evaluator.call(this.memberOf(self, CONSTRUCTOR, call.at, after) ?? ABSENT, call, self);
    } else if (self.instanceOf && isRecordClass(self.instanceOf)) {
      fillRecord(evaluator, self, self.instanceOf, call);
    } else {
      for (const outside of rest)
        if (outside.kind !== "class") this.initialiseAs(outside, self, call);
      setFields();
    }
  }

  /** Runs the constructor of a base whose code is not the program's own. */
  initialiseAs(base: Value, self: ObjectValue, call: Call): void {
    const { evaluator } = this;
    if (base.kind === "external" && isPulumi(base)) {
      evaluator.recorder.noteToken(base, call);
      return evaluator.transforms.noteComponent(self, call);
    }
    const made = evaluator.call(base, call);
    if (made.kind === "output") self.inherited = (name, at) => evaluator.get(made, name, at);
    else if (made.kind === "object") evaluator.memory.spread(self, made, call.at);
    else if (!(base.kind === "external" && /^(ABC|Protocol|object)$/.test(base.path)))
      self.openAt ??= call.at;
  }

  /** A value of which only the declared type is known. */
  sampleOf(type: Value, at: Span): Value {
    const { evaluator } = this;
    evaluator.recorder.settle(type);
    if (type.kind === "external") return evaluator.recorder.instance(type, at);
    const isType = type.kind === "closure" && type.node.role === "type";
    if (!isType && type.kind !== "class") return unknown(at);
    const known = this.samples.get(type);
    if (known) return known;
    // A placeholder, so that a type that refers to itself does not recurse for ever.
    this.samples.set(type, unknown(at));
    const sample =
      type.kind === "class" ? this.sampleInstance(type, at) : evaluator.call(type, blindCall(at));
    this.samples.set(type, sample);
    return sample;
  }

  /** A sample of a class. Its constructor is not run, as that might create resources. */
  private sampleInstance(made: ClassValue, at: Span): Value {
    const { evaluator } = this;
    if (outsideBases(made).some(({ path }) => path.endsWith("Enum"))) return unknown(at);
    const self = evaluator.memory.object(at);
    Object.assign(self, { instanceOf: made, isSample: true, openAt: at });
    const types = new Map(
      made.lineage
        .toReversed()
        .flatMap((base) =>
          base.kind === "class"
            ? (base.node.attributes ?? []).map(({ name, type }) => [name, { type, base }] as const)
            : [],
        ),
    );
    self.inherited = (name, readAt) => {
      const declared = types.get(name);
      if (declared) return evaluator.evaluate(declared.type, declared.base.scope);
      // From a real instance, only resources and functions are copied: other values are likely to
      // differ.
      const held = this.instantiated.get(made.node)?.cells.get(name)?.value;
      return (
        held &&
        mapChoices(held, (one) => {
          if (one.kind === "object" && one.instanceOf) return this.sampleOf(one.instanceOf, readAt);
          return one.kind === "output" || isCallable(one) ? one : unknown(readAt);
        })
      );
    };
    return self;
  }
}
