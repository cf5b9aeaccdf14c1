// The operations that stand for syntax with no instruction of its own.

import type { TextPart } from "../../reading";
import { agreed, areEqual, contains, isInstance, isTrue, typeOf } from "../conditions";
import { ABSENT, literal, unknown } from "../instructions";
import { withSample } from "../records";
import {
  anyOf,
  callOf,
  choices,
  concatenated,
  isCallable,
  itemsOf,
  mapChoices,
  type Value,
} from "../values";
import { type Builtin, predicate, table } from "./Builtin";
import { flattened, keys, mergeInto, mergeNew, slice, some } from "./collections";

const MAX_PARTS = 32;
const MAX_TEXT = 10_000;

export const text: Builtin = (_, { items, hasMore, at }) => {
  const parts: TextPart[] = [];
  const pieces = items.flatMap((item): TextPart[] => {
    // Each language has its own spelling of a boolean.
    if (item.kind === "literal")
      return [typeof item.value === "boolean" ? null : String(item.value)];
    return item.kind === "output" ? [item] : (item.kind === "unknown" && item.parts) || [null];
  });
  for (const piece of hasMore ? [...pieces, null] : pieces) {
    const last = parts.at(-1);
    if (typeof piece === "string" && typeof last === "string")
      parts[parts.length - 1] = last + piece;
    else if (piece !== "") parts.push(piece);
  }
  // A loop can double a text without end.
  const isLong =
    parts.length > MAX_PARTS ||
    parts.some((part) => typeof part === "string" && part.length > MAX_TEXT);
  if (isLong) return unknown(at, "string");
  const [only = ""] = parts;
  return parts.length <= 1 && typeof only === "string"
    ? literal(only, at)
    : { kind: "unknown", type: "string", parts, at };
};

/** `+` and `|`, which also join lists, dicts and types. */
const combine: Builtin = (evaluator, call, first, second) => {
  const { at } = call;
  const sides = [...choices(first), ...choices(second)];
  for (const side of sides) evaluator.recorder.settle(side);
  if (sides.some(({ kind }) => kind === "list"))
    return concatenated([itemsOf(first, at), itemsOf(second, at)], at);
  const isText = (side: Value): boolean =>
    (side.kind === "literal" ? typeof side.value : side.kind === "unknown" && side.type) ===
    "string";
  if (isText(first) || isText(second)) return text(evaluator, call, first, second);
  return sides.some(({ kind }) => kind === "object")
    ? mergeNew(evaluator, call, first, second)
    : unknown(at);
};

/** Python's own globals, which `import *` from an SDK does not hide. */
const PYTHON_GLOBALS =
  /^(dict|list|tuple|set|str|int|float|bool|len|range|print|open|map|filter|zip|enumerate|sorted|reversed|next|any|all|min|max|sum|vars|type|isinstance|[gs]etattr|hasattr|\w*(Error|Exception)|__\w+__)$/;

/** `export *` and `import *`. */
const include: Builtin = (evaluator, { at }, target, source) => {
  if (target.kind !== "object") return ABSENT;
  if (source.kind !== "external") evaluator.memory.spread(target, source, at, false);
  else if (evaluator.recorder.isProvider(source.package)) {
    const earlier = target.inherited;
    target.inherited = (name, at) => {
      if (PYTHON_GLOBALS.test(name)) return undefined;
      const other = earlier?.(name, at);
      return anyOf([evaluator.get(source, name, at), ...(other ? [other] : [])]);
    };
  }
  return ABSENT;
};

export const INTRINSICS = table({
  "%annotated": (evaluator, _, first, second) => withSample(evaluator, first, second),
  "%assign": mergeInto,
  "%combine": combine,
  "%contains": predicate(contains),
  /** An unknown decorator may call the function with anything, and mostly returns a like one. */
  "%decorate": (evaluator, call, decorator, decorated) =>
    mapChoices(evaluator.call(decorator, callOf(call, decorated)), (one) =>
      isCallable(one) || one.kind === "object" ? one : decorated,
    ),
  /** A module's default export, which for CommonJS is the module. */
  "%default": (_, __, first) =>
    (first.kind === "object" && first.cells.get("default")?.value) || first,
  /** The value that `with` binds: what a generator yields, or what `__enter__` returns. */
  "%entered": (evaluator, call, first) =>
    mapChoices(first, (one) => {
      if (one.kind === "list") return evaluator.get(one, null, call.at);
      const enter = evaluator.classes.memberOf(one, "__enter__", call.at);
      return enter ? evaluator.call(enter, callOf(call)) : unknown(call.at);
    }),
  "%equals": predicate(areEqual),
  "%flatten": (_, { at }, first) => flattened(first, at),
  /** Python's `+=` and `|=` change a list or a dict for all who hold it. */
  "%grow": (evaluator, call, first, second) => {
    if (first.kind === "object") return mergeInto(evaluator, call, first, second);
    if (first.kind !== "list") return combine(evaluator, call, first, second);
    evaluator.memory.append(first, itemsOf(second, call.at).items);
    return first;
  },
  /** A name that is imported or exported counts as mentioned, and is never certainly absent. */
  "%imported": ({ recorder }, { at }, first) => {
    if (first.kind === "external") recorder.mention({ ...first, at });
    recorder.settle(first);
    return first.kind === "absent" ? unknown(at) : first;
  },
  "%include": include,
  /** `super.name`, given the class that it stands in, the instance and the name. */
  "%inherited": ({ classes }, { items: [, , name], at }, owner, self) =>
    (name?.kind === "literal" && classes.memberOf(self, String(name.value), at, owner)) ||
    unknown(at),
  /** Python's `Base.__init__(self, …)`. */
  "%initialise": ({ classes }, call, base, self) => {
    if (self.kind !== "object") return undefined;
    const rest = { ...call, items: call.items.slice(2) };
    const { lineage = [] } = self.instanceOf ?? {};
    if (base.kind !== "class") classes.initialiseAs(base, self, rest);
    else if (lineage.includes(base))
      classes.initialise(self, rest, lineage[lineage.indexOf(base) - 1]);
    else return undefined;
    return ABSENT;
  },
  "%instance": (evaluator, { at }, first) => evaluator.classes.sampleOf(first, at),
  "%isinstance isinstance": predicate(isInstance),
  /** `BucketArgs["website"]` names an input, though it sets none. */
  "%keyOfType": ({ recorder }, { at }, type, key) => {
    if (type.kind === "external" && recorder.isProvider(type.package) && key.kind === "literal") {
      const madeBy = { package: type.package, name: type.path, at };
      const named = { path: [String(key.value)], madeBy, at: key.at };
      recorder.reading.gaps.push({ why: "arguments", callee: "", keys: [named], isInType: true });
    }
    return unknown(at);
  },
  "%keys": keys,
  /** Syntax whose value is not followed. */
  "%lost": (evaluator, { items, at }) => {
    evaluator.escapes.lose(items, at);
    return unknown(at);
  },
  "%many": some,
  /** A TypeScript namespace adds to the class, function or namespace of its name. */
  "%merged": ({ memory }, { at }, first, members) => {
    const holder = first.kind === "class" ? first.members : first;
    if (holder.kind === "object") memory.spread(holder, members, at);
    return first.kind === "closure" && first.node.role === "type" ? members : first;
  },
  "%not": predicate((first) => {
    const answer = isTrue(first);
    return answer === undefined ? undefined : !answer;
  }),
  /** The rest of an object pattern. */
  "%omit": (evaluator, call, first) => {
    const rest = evaluator.memory.object(call.at);
    evaluator.memory.spread(rest, first, call.at);
    for (const key of call.items.slice(1))
      if (key.kind === "literal") rest.cells.delete(String(key.value));
    return rest;
  },
  "%slice": slice,
  "%super": ({ classes }, call, owner, self) => {
    if (self.kind !== "object") return undefined;
    classes.initialise(self, { ...call, items: call.items.slice(2) }, owner);
    return ABSENT;
  },
  "%text": text,
  "%typeof": ({ recorder }, { at }, first) => {
    recorder.settle(first);
    return mapChoices(first, (one) => {
      const type = typeOf(one);
      return type ? literal(type === "list" ? "object" : type, at) : unknown(at, "string");
    });
  },
  "Array.isArray": predicate((first) =>
    agreed(first, (one) =>
      one.kind === "absent" ? false : typeOf(one) === undefined ? undefined : one.kind === "list",
    ),
  ),
});
