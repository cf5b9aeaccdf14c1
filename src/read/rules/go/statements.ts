import type { Evaluator } from "./Evaluator";
import { areEqual } from "./library";
import type { Case, Expression, FunctionSyntax, Statement } from "./syntax";
import { copied, innerScope, isA, isPlain, UNKNOWN, type Scope, type Value } from "./values";

type Of<Kind> = Extract<Statement, { kind: Kind }>;

/** How a statement ends, where the next one does not simply follow. */
type Jump = "break" | "continue" | "fallthrough" | "return" | undefined;

function lastOf(statement: Statement | undefined): Statement | undefined {
  return statement?.kind === "block" ? lastOf(statement.body.at(-1)) : statement;
}

function calledName(expression: Expression | undefined): string {
  const callee = expression?.kind === "call" ? expression.callee : undefined;
  if (callee?.kind === "name") return callee.name;
  if (callee?.kind !== "select") return "";
  return `${callee.from.kind === "name" ? callee.from.name : ""}.${callee.name}`;
}

/** Whether a branch ends in a panic or returns a new error. */
function fails(branch: Statement | undefined): boolean {
  const last = lastOf(branch);
  if (last?.kind === "evaluate") return calledName(last.expression) === "panic";
  const name = last?.kind === "return" ? calledName(last.values.at(-1)) : "";
  return name === "fmt.Errorf" || name === "errors.New";
}

/** Whether it is `if err != nil { return … }`, or the same of diagnostics. */
function passesErrorOn({ condition, then }: Of<"if">): boolean {
  if (lastOf(then)?.kind !== "return") return false;
  if (condition.kind !== "binary") return calledName(condition).endsWith(".HasError");
  const { operator, left } = condition;
  return operator === "!=" && left.kind === "name" && /(^e|E)rr\d?$/.test(left.name);
}

/** One call of a function. */
class Frame {
  /** The results of each `return` that may have been reached. */
  readonly returns: Value[][] = [];
  /** A jump may or may not have been taken, so all that follows is in doubt. */
  isLost = false;

  constructor(
    private readonly evaluator: Evaluator,
    private readonly resultNames: string[],
  ) {}

  private lose(): void {
    if (!this.isLost) this.evaluator.doubt++;
    this.isLost = true;
  }

  private inDoubt(follow: () => Jump): undefined {
    this.evaluator.doubt++;
    const jump = follow();
    this.evaluator.doubt--;
    if (jump) this.lose();
    return undefined;
  }

  block(body: readonly Statement[], scope: Scope): Jump {
    for (const statement of body) {
      const jump = this.statement(statement, scope);
      if (jump) return jump;
    }
    return undefined;
  }

  private branch(statement: Of<"if">, scope: Scope): Jump {
    const { condition, then, otherwise } = statement;
    const holds = this.evaluator.value(condition, scope);
    const follow = (branch?: Statement): Jump => branch && this.statement(branch, scope);
    if (isPlain(holds)) return follow(holds ? then : otherwise);
    // Rules describe a provider that works, so a branch that only fails is not taken.
    if (fails(then) || passesErrorOn(statement)) return follow(otherwise);
    if (fails(otherwise)) return follow(then);
    this.inDoubt(() => follow(then));
    return this.inDoubt(() => follow(otherwise));
  }

  private choose<Test>(
    cases: Case<Test>[],
    matches: (test: Test) => boolean | undefined,
    scope: Scope,
  ): Jump {
    const from = (start: number): Jump => {
      const jump = this.block(cases[start]?.body ?? [], innerScope(scope));
      if (jump === "fallthrough") return from(start + 1);
      return jump === "break" ? undefined : jump;
    };
    for (const [at, { tests }] of cases.entries()) {
      const answers = tests.map(matches);
      if (answers.includes(true)) return from(at);
      if (!answers.includes(undefined)) continue;
      cases.forEach((_, any) => this.inDoubt(() => from(any)));
      return undefined;
    }
    return from(cases.findIndex(({ tests }) => tests.length === 0));
  }

  /** Follows a loop's body once, for turns that are not known. */
  private unknownTurns(follow: () => Jump): undefined {
    return this.inDoubt(() => (follow() === "return" ? "return" : undefined));
  }

  private range({ names, over, body }: Of<"range">, scope: Scope): Jump {
    const subject = this.evaluator.value(over, scope);
    const turn = (...values: Value[]): Jump => {
      const inner = innerScope(scope);
      names.forEach((name, at) => inner.variables.set(name, copied(values[at] ?? null)));
      return this.statement(body, inner);
    };
    let turns: [Value, Value][] = [];
    if (isA(subject, "table")) turns = [...subject.entries];
    else if (isA(subject, "slice")) turns = [...subject.items.entries()];
    for (const [key, value] of turns) {
      const jump = turn(key, value);
      if (jump === "return") return jump;
      if (jump === "break") return undefined;
    }
    const isComplete = isA(subject, "table") ? !subject.isOpen : isA(subject, "slice");
    if (isComplete || subject === null) return undefined;
    return this.unknownTurns(() => turn(UNKNOWN, UNKNOWN));
  }

  private loop({ condition, step, body }: Of<"loop">, scope: Scope): Jump {
    const turn = (): Jump => {
      const jump = this.statement(body, scope);
      if (jump === "return" || jump === "break") return jump;
      return step && this.statement(step, scope);
    };
    for (;;) {
      const holds = this.evaluator.value(condition, scope);
      if (isPlain(holds) && !holds) return undefined;
      if (!isPlain(holds) || this.isLost) return this.unknownTurns(turn);
      const jump = turn();
      if (jump) return jump === "return" ? jump : undefined;
    }
  }

  private statement(statement: Statement, scope: Scope): Jump {
    const { evaluator } = this;
    evaluator.step();
    switch (statement.kind) {
      case "declare":
        for (const binding of statement.bindings) evaluator.declare(binding, scope);
        return undefined;
      case "assign": {
        const values = evaluator.several(statement.values, statement.targets.length, scope);
        statement.targets.forEach((target, at) => {
          const value = values[at];
          evaluator.assign(target, value === undefined ? UNKNOWN : value, scope);
        });
        return undefined;
      }
      case "evaluate":
        if (statement.expression.kind === "call") evaluator.call(statement.expression, scope, true);
        return undefined;
      case "block":
        return this.block(statement.body, innerScope(scope));
      case "if":
        return this.branch(statement, scope);
      case "switch": {
        const subject = evaluator.value(statement.subject, scope);
        return this.choose(
          statement.cases,
          (test) => areEqual(subject, evaluator.value(test, scope)),
          scope,
        );
      }
      case "typeSwitch": {
        const [subject, inner] = [evaluator.value(statement.subject, scope), innerScope(scope)];
        if (statement.name) inner.variables.set(statement.name, subject);
        const matches = statement.cases;
        return this.choose(matches, (type) => evaluator.hasType(subject, type, scope.file), inner);
      }
      case "range":
        return this.range(statement, scope);
      case "loop":
        return this.loop(statement, scope);
      case "return":
        this.returns.push(
          statement.values.length > 0
            ? evaluator.several(statement.values, 1, scope)
            : this.resultNames.map((name) => evaluator.value({ kind: "name", name }, scope)),
        );
        return "return";
      case "break":
      case "continue":
      case "fallthrough":
        return statement.kind;
      case "opaque":
        this.returns.push([]);
        this.lose();
        return undefined;
    }
  }
}

/** Follows a function's statements. It gives no results where they cannot be known. */
export function followBody(evaluator: Evaluator, syntax: FunctionSyntax, scope: Scope): Value[] {
  const frame = new Frame(evaluator, syntax.results);
  frame.block(syntax.body, scope);
  const [first = [], ...others] = frame.returns;
  if (!frame.isLost) return first;
  evaluator.doubt--;
  // A test whose every way out gives the same answer is decided all the same.
  const [answer] = first;
  const isDecided = typeof answer === "boolean" && others.every(([other]) => other === answer);
  return isDecided ? [answer] : [];
}
