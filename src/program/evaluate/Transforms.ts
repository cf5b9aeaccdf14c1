import type { SdkName, Use } from "../reading";
import type { Span } from "../span";
import type { Evaluator } from "./Evaluator";
import { ABSENT, unknown } from "./instructions";
import {
  anyOf,
  type Call,
  callOf,
  choices,
  itemsOf,
  mapChoices,
  type ObjectValue,
  type Value,
} from "./values";

/** The key under which a transform gets, and gives back, a call's inputs. */
const INPUTS = { create: "props", call: "args" } as const;

type Form = keyof typeof INPUTS;

export interface StackTransform {
  form: Form;
  transform: Value;
}

/** Pulumi's transformations and transforms, which rewrite inputs on their way to the provider. */
export class Transforms {
  private readonly evaluator: Evaluator;
  /**
   * The transforms that the program has registered for its whole stack, in order and with repeats.
   */
  ofStack: StackTransform[] = [];
  /** The transforms that each component and resource passes on to its children. */
  private readonly ofParent = new WeakMap<ObjectValue | Use, Value[]>();
  private isApplying = false;

  constructor(evaluator: Evaluator) {
    this.evaluator = evaluator;
  }

  register(form: Form, transform: Value): void {
    this.ofStack.push({ form, transform });
  }

  /** The transforms that a call's options name, and then those of its parent. */
  private named({ items, keywords, at }: Call, position: number): Value[] {
    const given = keywords?.cells.get("opts")?.value ?? items[position] ?? ABSENT;
    const found = choices(given).flatMap((options) => {
      // Wholly unknown options are taken to have no transforms, or no component could be read.
      if (options.kind !== "object") return [];
      const held = (key: string): Value => options.cells.get(key)?.value ?? ABSENT;
      const own = ["transformations", "transforms"].flatMap((key) =>
        options.isSample ? [] : itemsOf(held(key), at).items,
      );
      const inherited = choices(held("parent")).flatMap((parent) => {
        const key = parent.kind === "output" ? parent.use : parent;
        return ("form" in key || key.kind === "object" ? this.ofParent.get(key) : undefined) ?? [];
      });
      return [...own, ...inherited];
    });
    return [...new Set(found)];
  }

  noteComponent(self: ObjectValue, call: Call): void {
    this.ofParent.set(self, this.named(call, 3));
  }

  noteResource(made: Value, call: Call): void {
    const named = made.kind === "output" ? this.named(call, 2) : [];
    if (made.kind === "output" && named.length > 0) this.ofParent.set(made.use, named);
  }

  /** A function that nothing calls may be a transform, whose result then goes to any resource. */
  noteStray(result: Value, at: Span): void {
    const inputs = choices(result).flatMap((one) =>
      one.kind === "object" && !one.instanceOf ? (one.cells.get("props")?.value ?? []) : [],
    );
    this.evaluator.escapes.pass("", inputs, { at });
  }

  apply(form: Form, name: SdkName, inputs: Value, call: Call): Value {
    const registered = new Set(
      this.ofStack.flatMap((one) => (one.form === form ? one.transform : [])),
    );
    const transforms = [...(form === "create" ? this.named(call, 2) : []), ...registered];
    if (transforms.length === 0 || this.isApplying) return inputs;
    this.isApplying = true;
    try {
      return transforms.reduce(
        (given, transform) => this.applyOne(transform, form, name, given, call),
        inputs,
      );
    } finally {
      this.isApplying = false;
    }
  }

  private applyOne(transform: Value, form: Form, name: SdkName, inputs: Value, call: Call): Value {
    const { evaluator } = this;
    const { memory } = evaluator;
    const { at } = call;
    const [args, own] = [memory.object(at), memory.object(at)];
    memory.spread(own, inputs, at);
    args.openAt = at;
    for (const key of ["type", "type_", "token"])
      memory.write(args, key, { kind: "token", of: name, at }, at);
    memory.write(args, INPUTS[form], own, at);
    const result = mapChoices(evaluator.call(transform, callOf(call, args)), (one) =>
      one.kind === "absent"
        ? evaluator.get(args, INPUTS[form], at)
        : evaluator.get(one, INPUTS[form], at),
    );
    // An unknown transform is taken to keep the inputs, and may add any others.
    const isKnown = choices(result).every(({ kind }) => kind === "object");
    if (isKnown) return result;
    memory.spread(own, unknown(at), at, false);
    return anyOf(choices(result).map((one) => (one.kind === "object" ? one : own)));
  }
}
