import type { Span } from "../span";
import type { Evaluator } from "./Evaluator";
import { ABSENT, type ClassInstruction, type FunctionInstruction, unknown } from "./instructions";
import {
  anyOf,
  type Call,
  choices,
  type ClassValue,
  type Closure,
  listOf,
  type ObjectValue,
  presentCells,
  type Scope,
  type Value,
} from "./values";

/** Steps of evaluation for a file, and more for each function that it is the first to call. */
const FUEL_FOR_A_FILE = 500_000;
const FUEL_FOR_A_FUNCTION = 2_000;
const MAX_CALL_DEPTH = 48;

/** A call whose arguments could be anything. */
const blindCall = (at: Span): Call => ({ items: [], hasMore: true, at, lastLine: at.line });

/** Calls a program's own functions and classes, with each caller's arguments. */
export class Functions {
  fuel = 0;
  private readonly evaluator: Evaluator;
  private readonly called = new Set<FunctionInstruction | ClassInstruction>();
  private readonly uncalled = new Map<
    FunctionInstruction | ClassInstruction,
    Closure | ClassValue
  >();
  private readonly stack: { node: FunctionInstruction; returned: Value[] }[] = [];

  constructor(evaluator: Evaluator) {
    this.evaluator = evaluator;
  }

  /** So that one file's endless work costs no other file. */
  withFuel(run: () => void): void {
    const before = this.fuel;
    this.fuel = FUEL_FOR_A_FILE;
    try {
      run();
    } finally {
      this.fuel = before;
    }
  }

  isSpent(at: Span): boolean {
    if (this.fuel > 0) return false;
    if (this.fuel > -Infinity) {
      this.evaluator.recorder.unread(
        at,
        "Its loops and calls are too many to follow from here on.",
      );
    }
    this.fuel = -Infinity;
    return true;
  }

  private declared<Made extends Closure | ClassValue>(made: Made): Made {
    if (!this.called.has(made.node)) this.uncalled.set(made.node, made);
    return made;
  }

  private markCalled(node: FunctionInstruction | ClassInstruction): void {
    if (!this.called.has(node)) this.fuel += FUEL_FOR_A_FUNCTION;
    this.called.add(node);
    this.uncalled.delete(node);
  }

  closure(node: FunctionInstruction, scope: Scope): Closure {
    return this.declared({ kind: "closure", node, scope });
  }

  declareClass(node: ClassInstruction, outer: Scope): ClassValue {
    const { evaluator } = this;
    const scope = evaluator.memory.scope(outer, false, node.at);
    const base = node.base && evaluator.evaluate(node.base, outer);
    evaluator.memory.write(scope.names, "%base", base ?? ABSENT, node.at);
    const made = this.declared<ClassValue>({
      kind: "class",
      node,
      scope,
      base,
      members: scope.names,
    });
    made.members = evaluator.object(node.members, scope, node.at);
    return made;
  }

  /** Gives a way to run each function that nothing has called. More may turn up meanwhile. */
  *leftOver(): Generator<[at: Span, run: () => void]> {
    for (const [node, made] of this.uncalled) {
      this.uncalled.delete(node);
      yield [node.at, () => this.evaluator.call(made, blindCall(node.at))];
    }
  }

  noteReturn(value: Value): Value {
    this.stack.at(-1)?.returned.push(value);
    return ABSENT;
  }

  private bindParameters({ parameters }: FunctionInstruction, call: Call, scope: Scope): void {
    const { evaluator } = this;
    const { items, keywords, hasMore, at } = call;
    for (const [index, { name, gathers, fallback }] of parameters.entries()) {
      let value: Value;
      if (gathers === "items") {
        value = listOf([...items.slice(index), ...(hasMore ? [unknown(at)] : [])], !hasMore, at);
      } else if (gathers === "keywords") {
        const rest = (value = evaluator.memory.object(at));
        evaluator.memory.spread(rest, keywords ?? (hasMore ? unknown(at) : ABSENT), at);
        for (const taken of parameters) if (!taken.gathers) rest.cells.delete(taken.name);
      } else {
        const isPositional = !parameters.slice(0, index).some((earlier) => earlier.gathers);
        const given = (isPositional ? items[index] : undefined) ?? keywords?.cells.get(name)?.value;
        value = given ?? (hasMore || keywords?.openAt ? unknown(at) : ABSENT);
        const options = choices(value);
        if (fallback && (!given || options.includes(ABSENT))) {
          value = anyOf([
            ...options.filter((one) => one !== ABSENT),
            evaluator.evaluate(fallback, scope),
          ]);
        }
      }
      evaluator.memory.write(scope.names, name, value, at);
    }
  }

  invoke({ node, scope: outer, self: bound }: Closure, call: Call, self?: Value): Value {
    const { evaluator, stack } = this;
    const isRecursing = stack.filter((frame) => frame.node === node).length > 1;
    if (isRecursing || stack.length > MAX_CALL_DEPTH) return unknown(call.at);
    if (this.called.has(node) && this.isSpent(call.at)) return unknown(call.at);
    this.markCalled(node);
    const scope = evaluator.memory.scope(outer, true, node.at);
    if (node.role !== "arrow") {
      evaluator.memory.write(scope.names, "this", bound ?? self ?? unknown(call.at), node.at);
    }
    const returned: Value[] = [];
    stack.push({ node, returned });
    try {
      this.bindParameters(node, call, scope);
      evaluator.evaluate(node.body, scope);
    } finally {
      stack.pop();
    }
    return anyOf(returned);
  }

  memberOf(owner: ClassValue, name: string, self: Value, at: Span): Value | undefined {
    const member = owner.members.cells.get(name)?.value;
    if (!member)
      return owner.base?.kind === "class" ? this.memberOf(owner.base, name, self, at) : undefined;
    if (member.kind !== "closure") return member;
    const bound = { ...member, self };
    return member.node.role === "getter"
      ? this.invoke(bound, { items: [], at, lastLine: at.line })
      : bound;
  }

  construct(made: ClassValue, call: Call): ObjectValue {
    const self = this.evaluator.memory.object(call.at);
    self.inherited = (name, at) => this.memberOf(made, name, self, at);
    made.sample = self;
    this.initialise(made, self, call);
    return self;
  }

  /** Runs a class's constructor on an instance, which may be of a subclass. */
  initialise(made: Value, self: ObjectValue, call: Call): void {
    if (made.kind === "external" && this.evaluator.recorder.isProvider(made.package)) {
      const [resource, own] = [this.evaluator.call(made, call), self.inherited];
      self.inherited = (name, at) => own?.(name, at) ?? this.evaluator.get(resource, name, at);
    }
    if (made.kind !== "class") return;
    const { node, scope, base, members } = made;
    this.markCalled(node);
    // Methods that nothing calls are then read with an instance.
    for (const [, member] of presentCells(members)) {
      if (member.kind === "closure" && this.uncalled.delete(member.node))
        this.declared({ ...member, self });
    }
    if (!node.construct && base) this.initialise(base, self, call);
    if (node.fields)
      this.invoke({ kind: "closure", node: node.fields, scope, self }, blindCall(call.at));
    if (node.construct) this.invoke({ kind: "closure", node: node.construct, scope, self }, call);
  }

  /** A value of a declared type. */
  sampleOf(type: Value, at: Span): Value {
    if (type.kind === "external") return this.evaluator.recorder.instance(type, at);
    if (type.kind === "class") return type.sample ?? this.construct(type, blindCall(at));
    const isType = type.kind === "closure" && type.node.role === "type";
    const isWithin = isType && this.stack.some(({ node }) => node === type.node);
    return isType && !isWithin ? this.invoke(type, blindCall(at)) : unknown(at);
  }
}
