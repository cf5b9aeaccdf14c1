import type { PassedKey } from "../reading";
import type { Span } from "../span";
import type { Evaluator } from "./Evaluator";
import { isRecordClass } from "./records";
import { ABSENT, unknown } from "./instructions";
import { blindCall, type Call, presentCells, type Value } from "./values";

const MAX_DEPTH = 12;

interface Handling {
  /** The code that is not followed may add to the objects and lists that it is given. */
  mayChange?: boolean;
  /** Only the arguments themselves may be called, or the items of a list among them. */
  isShallow?: boolean;
  /** Collects the keys of the objects that are passed. */
  keys?: PassedKey[];
  at: Span;
}

/**
 * Accounts for values that reach code which is not followed. Such code may call any function or
 * class among them with any arguments, so each of the program's own is read that way, and each of
 * a provider's becomes a gap.
 */
export class Escapes {
  private readonly evaluator: Evaluator;
  private readonly handled = new WeakSet<Value>();
  private readonly notedKeys = new Set<Span>();

  constructor(evaluator: Evaluator) {
    this.evaluator = evaluator;
  }

  /** A call of a library, or of a value that is not known. It may pass its arguments to a provider. */
  call(callee: string, { items, keywords, at }: Call): void {
    this.pass(callee, [...items, keywords ?? ABSENT], { mayChange: true, at });
  }

  /** A call of the language's or Pulumi's own function, which at most calls back. */
  callBack({ items, keywords, at }: Call): void {
    const named = keywords ? presentCells(keywords).map(([, value]) => value) : [];
    this.walk([...items, ...named], { isShallow: true, at });
  }

  /** Notes values that reading loses sight of. */
  lose(values: readonly Value[], at: Span): void {
    this.walk(values, { at });
  }

  /** Values that may become the inputs of a resource that is not known. */
  pass(callee: string, values: readonly Value[], handling: Handling): void {
    const keys: PassedKey[] = [];
    this.walk(values, { ...handling, keys });
    if (keys.length > 0)
      this.evaluator.recorder.reading.gaps.push({ why: "arguments", callee, keys });
  }

  private walk(values: readonly Value[], { mayChange, isShallow, keys, at }: Handling): void {
    const { evaluator } = this;
    const { memory, recorder } = evaluator;
    const seen = new Set<Value>();
    const visit = (value: Value, path: string[], depth: number): void => {
      // Without fuel, no value is walked a second time.
      if (seen.has(value) || (memory.fuel-- <= 0 && this.handled.has(value))) return;
      seen.add(value);
      const isFirst = !this.handled.has(value);
      this.handled.add(value);
      switch (value.kind) {
        case "either":
          for (const option of value.options) visit(option, path, depth);
          return;
        case "external":
          if (!recorder.isProvider(value.package) || value.path.startsWith("config.")) return;
          recorder.settle(value);
          recorder.gap("handed-on", { package: value.package, name: value.path, at });
          return;
        case "output":
          if (value.steps.length === 0) recorder.reading.lost.add(value.use);
          return;
        case "closure":
        case "bound":
        case "class":
          if (isFirst)
            visit(
              memory.maybe(() => evaluator.functions.callLater(value, blindCall(at))),
              path,
              depth + 1,
            );
          return;
        case "list":
          if (depth > MAX_DEPTH) return;
          for (const item of value.items.slice()) visit(item, path, depth + 1);
          if (mayChange && isFirst) memory.append(value, [unknown(at)]);
          return;
        case "object": {
          if (mayChange && isFirst && depth === 0)
            for (const method of evaluator.classes.methodsOf(value)) visit(method, path, depth + 1);
          // A component or a module holds a whole program, which is read in its own right.
          const isData = value.instanceOf
            ? isRecordClass(value.instanceOf)
            : !memory.isScope(value);
          if (isShallow || !isData || depth > MAX_DEPTH) return;
          for (const [key, held, keyAt] of presentCells(value)) {
            if (keys && held.kind !== "absent" && !value.isSample && !this.notedKeys.has(keyAt)) {
              this.notedKeys.add(keyAt);
              keys.push({ path: [...path, key], madeBy: value.madeBy, at: keyAt });
            }
            visit(held, [...path, key], depth + 1);
          }
          if (value.rest) visit(value.rest, path, depth + 1);
          if (mayChange && !value.madeBy && !value.instanceOf) value.openAt ??= at;
          return;
        }
        default:
      }
    };
    for (const value of values) visit(value, [], 0);
  }
}
