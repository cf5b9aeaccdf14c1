import type { ReplacesWhen } from "../../../model/rules/rules";
import type { Evaluator, Observer } from "../go/Evaluator";
import type { Located } from "../go/GoModule";
import { nodesIn, type Expression, type FunctionSyntax } from "../go/syntax";
import { forget, isA, isPlain, UNKNOWN, type Foreign, type Sample, type Value } from "../go/values";
import { addReplacement } from "./declared";
import { typeNameOf, type Declared } from "./sdkSchema";

// Finds what a resource's CustomizeDiff replaces, by following it against imagined changes.
//
//   old, new := d.GetChange("size")     A first trial, in which nothing is known, finds the key.
//   if new.(int) < old.(int) {          Then `size` is grown, shrunk, added and removed in turn.
//     d.ForceNew("size")                Growing and adding never get here, so: "decreased".
//   }

/** The `*schema.ResourceDiff`. */
const DIFF: Foreign = { kind: "foreign", from: "", name: "diff" };
const DIFF_ARGS = [UNKNOWN, DIFF, UNKNOWN];

/** A change of one attribute, while all others stay as they are. */
interface Change {
  path: string;
  before: Value;
  after: Value;
}

/** Whether a change replaces: never, on conditions that could not be decided, or for certain. */
type Outcome = "never" | "maybe" | "always";

/** `disk.0.size` is `disk.size`. */
function pathOf(key: Value | undefined): string | undefined {
  return typeof key === "string" ? key.replace(/\.(\d+|#|%)(?=\.|$)/g, "") : undefined;
}

type Call = Extract<Expression, { kind: "call" }>;

const isForceNew = ({ callee }: Call): boolean =>
  callee.kind === "select" && callee.name === "ForceNew";

const forceNewCalls = new WeakMap<FunctionSyntax, Call[]>();

/** One following of a CustomizeDiff. Without a change, nothing is known of the diff. */
class Trial implements Observer {
  readonly forced = new Map<string, Outcome>();
  /** The paths whose planned value the code sets. */
  readonly rewritten = new Set<string>();
  readonly cleared = new Set<string>();
  private readonly written = new Set<Call>();
  private readonly reached = new Set<Call>();
  private hasEscaped = false;

  constructor(
    private readonly evaluator: Evaluator,
    private readonly change?: Change,
  ) {}

  /** Whether every `ForceNew` that the code might call was seen, with its key. */
  get isWhole(): boolean {
    return !this.hasEscaped && [...this.written].every((call) => this.reached.has(call));
  }

  entered(syntax: FunctionSyntax): void {
    const calls = forceNewCalls.get(syntax) ?? nodesIn(syntax, "call").filter(isForceNew);
    forceNewCalls.set(syntax, calls);
    for (const call of calls) this.written.add(call);
  }

  called(callee: Value, args: Value[], syntax?: Call): Value[] | undefined {
    const foreign = isA(callee, "foreign") ? callee : undefined;
    if (syntax && isForceNew(syntax)) {
      this.reached.add(syntax);
      return this.force(args[0]);
    }
    if (foreign?.receiver === DIFF) return this.answer(foreign.name, args[0]);
    if (foreign?.args && foreign.from.endsWith("/customdiff")) return this.compose(foreign);
    if (isA(callee, "closure")) return undefined;
    const [format, ...rest] = args;
    // An index into a block is no part of a path, so it need not be known.
    if (
      foreign?.name === "Sprintf" &&
      typeof format === "string" &&
      /^[^%]*(\.%d[^%]*)+$/.test(format)
    ) {
      return [format.replaceAll("%d", "0")];
    }
    if (args.includes(DIFF) && foreign?.from !== "log") this.hasEscaped = true;
    // Unknown code may decode the plan into a struct, whether or not its result is used.
    for (const arg of [format, ...rest]) {
      if (isA(arg, "struct") && !arg.type.includes("/helper/schema.")) forget(arg);
    }
    return undefined;
  }

  private force(key: Value | undefined): Value[] {
    const path = pathOf(key);
    if (path === undefined) this.hasEscaped = true;
    else if (this.evaluator.doubt === 0) this.forced.set(path, "always");
    else if (!this.forced.has(path)) this.forced.set(path, "maybe");
    return [null];
  }

  private valuesAt(key: Value | undefined): [before: Value, after: Value] {
    const { change } = this;
    const isChanged = change && pathOf(key) === change.path && !/[#%]$/.test(key as string);
    return isChanged ? [change.before, change.after] : [UNKNOWN, UNKNOWN];
  }

  /** The results of a method of the diff. */
  private answer(method: string, key: Value | undefined): Value[] {
    const [path, [before, after]] = [pathOf(key), this.valuesAt(key)];
    switch (method) {
      case "Get":
        return [after];
      case "GetOk":
        return [after, isA(after, "unknown") ? UNKNOWN : Boolean(after)];
      case "GetChange":
        return [before, after];
      case "HasChange": {
        const changed = this.change?.path;
        if (path === undefined || changed === undefined || path.startsWith(`${changed}.`))
          return [];
        return [`${changed}.`.startsWith(`${path}.`)];
      }
      case "Id":
        return this.change ? [{ kind: "sample" }] : [];
      case "Clear":
      case "SetNew":
      case "SetNewComputed":
        if (path !== undefined) (method === "Clear" ? this.cleared : this.rewritten).add(path);
        return [null];
      default:
        return [];
    }
  }

  /** The SDK's `customdiff` package, whose functions put others together. */
  private compose({ name, args = [] }: Foreign): Value[] {
    const { evaluator } = this;
    const [first = UNKNOWN, second = UNKNOWN, third = UNKNOWN] = args;
    const [before, after] = this.valuesAt(first);
    const run = (diff: Value): unknown => evaluator.apply(diff, DIFF_ARGS);
    const when = (test: Value, testArgs: Value[], act: () => unknown): void => {
      const [holds] = evaluator.apply(test, testArgs);
      const doubt = isPlain(holds) ? 0 : 1;
      evaluator.doubt += doubt;
      if (doubt > 0 || holds) act();
      evaluator.doubt -= doubt;
    };
    const changeArgs = [UNKNOWN, before, after, UNKNOWN];
    if (name === "All" || name === "Sequence") args.forEach(run);
    else if (name === "If") when(first, DIFF_ARGS, () => run(second));
    else if (name === "IfValue") when(second, [UNKNOWN, after, UNKNOWN], () => run(third));
    else if (name === "IfValueChange") when(second, changeArgs, () => run(third));
    else if (name === "ForceNewIf") when(second, DIFF_ARGS, () => this.force(first));
    else if (name === "ForceNewIfChange") when(second, changeArgs, () => this.force(first));
    else if (name === "ComputedIf") this.answer("SetNewComputed", first);
    else if (!name.startsWith("Validate")) this.hasEscaped = true;
    return [null];
  }
}

const sample = (rank?: number): Sample => ({ kind: "sample", rank });

/** When a change of an attribute replaces, given how each imagined change turns out. */
function conditionFor(
  type: string | undefined,
  outcomeOf: (before: Value, after: Value) => Outcome,
): ReplacesWhen | "always" {
  if (type === "TypeBool") {
    const isAlways = outcomeOf(true, false) === "always" && outcomeOf(false, true) === "always";
    return isAlways ? "always" : "sometimes";
  }
  const isNumber = type === "TypeInt" || type === "TypeFloat";
  const [low, high] = isNumber ? [sample(1), sample(2)] : [sample(), sample()];
  const [grown, shrunk] = [outcomeOf(low, high), outcomeOf(high, low)];
  // A collection that is left out is empty, and not nil.
  const none = isNumber ? 0 : type === "TypeString" ? "" : UNKNOWN;
  const [added, removed] = [outcomeOf(none, low), outcomeOf(low, none)];
  if (grown === "always" && shrunk === "always") {
    return added === "never" || removed === "never" ? "sometimes" : "always";
  }
  if (shrunk === "always" && grown === "never" && added === "never") return "decreased";
  if (grown === "always" && shrunk === "never" && removed === "never") return "increased";
  const isOnlyRemoval = [grown, shrunk, added].every((outcome) => outcome === "never");
  return removed === "always" && isOnlyRemoval ? "removed" : "sometimes";
}

function declaredAt(block: Declared[], path: string): Declared | undefined {
  let found: Declared | undefined;
  for (const name of path.split(".")) {
    // The rest of the path is a key of the map.
    if (found && typeNameOf(found.schema) === "TypeMap") break;
    found = block.find(({ attribute }) => attribute.name === name);
    block = found?.inner ?? [];
  }
  return found;
}

/** A computed `effective_labels` is the input `labels`, merged with the provider's defaults. */
const MERGED = /^effective_/;

/** Gives each input the replacement of the computed attribute that it is merged into. */
function followMerges(block: Declared[]): void {
  for (const { attribute, inner } of block) {
    followMerges(inner);
    const { outputOnly, replaces, replacesWhen } = attribute.rules;
    const isMerged = outputOnly && MERGED.test(attribute.name);
    const input = isMerged && declaredAt(block, attribute.name.replace(MERGED, ""));
    const when = replaces ? "always" : replacesWhen;
    if (input && when) addReplacement(input.attribute.rules, when);
  }
}

/**
 * Adds what a CustomizeDiff replaces to the rules of a resource's attributes. False where it may
 * replace in other ways too. A warning names `origin`.
 */
export function followCustomDiff(
  evaluator: Evaluator,
  customDiff: Value,
  block: Declared[],
  origin: Located,
): boolean {
  function attempt(change?: Change): Trial | undefined {
    const trial = (evaluator.observer = new Trial(evaluator, change));
    const results = evaluator.attempt(origin, () => evaluator.apply(customDiff, DIFF_ARGS));
    evaluator.observer = undefined;
    return results && trial;
  }

  const survey = attempt();
  if (!survey) return false;
  for (const path of survey.forced.keys()) {
    const declared = declaredAt(block, path);
    if (!declared || declared.attribute.rules.replaces) continue;
    const when = conditionFor(typeNameOf(declared.schema), (before, after) => {
      const trial = attempt({ path, before, after });
      const outcome = trial ? (trial.forced.get(path) ?? "never") : "maybe";
      // A change that is either dropped or replaces does replace whenever it takes effect.
      return outcome === "maybe" && trial?.cleared.has(path) ? "always" : outcome;
    });
    addReplacement(declared.attribute.rules, when);
  }
  followMerges(block);
  // Code can also replace by changing a computed attribute that does, which no input tells.
  const replacesByOutput = [...survey.rewritten].some((path) => {
    const { name = "", rules = {} } = declaredAt(block, path)?.attribute ?? {};
    return rules.outputOnly && (rules.replaces ?? rules.replacesWhen) && !MERGED.test(name);
  });
  return survey.isWhole && !replacesByOutput;
}
