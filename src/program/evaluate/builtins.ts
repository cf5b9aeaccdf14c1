import { joinPath, qualify } from "../../model/ids";
import type { TextPart } from "../reading";
import type { Span } from "../span";
import type { Evaluator } from "./Evaluator";
import { ABSENT, literal, unknown } from "./instructions";
import {
  anyOf,
  type Call,
  choices,
  concatenated,
  type External,
  itemsOf,
  listOf,
  type ListValue,
  mapChoices,
  type ObjectValue,
  presentCells,
  type Value,
} from "./values";

// The functions and methods of both languages, and of Pulumi itself, that carry values along.
// A method is given its receiver as its first item.

type Builtin = (evaluator: Evaluator, call: Call, first: Value, second: Value) => Value | undefined;

function table(rows: Record<string, Builtin>): Map<string, Builtin> {
  return new Map(
    Object.entries(rows).flatMap(([names, run]) => names.split(" ").map((name) => [name, run])),
  );
}

function callWith(
  evaluator: Evaluator,
  callee: Value,
  { at, lastLine }: Call,
  ...items: Value[]
): Value {
  return evaluator.call(callee, { items, at, lastLine });
}

const same: Builtin = (_, __, first) => first;
const scalar =
  (type: "string" | "number" | "boolean"): Builtin =>
  (_, { at }) =>
    unknown(at, type);
const some: Builtin = (_, { at }, first) => listOf(itemsOf(first, at).items, false, at);

function merged(evaluator: Evaluator, target: ObjectValue, sources: Value[], call: Call): Value {
  for (const source of sources) {
    if (source.kind !== "list") evaluator.memory.spread(target, source, call.at);
    else {
      evaluator.each(source, call.at, (item) =>
        mapChoices(item, (pair) => {
          if (pair.kind === "absent") return pair;
          const key = evaluator.get(pair, 0, call.at);
          return evaluator.set(
            target,
            key,
            evaluator.get(pair, 1, call.at),
            "at" in key ? key.at : call.at,
          );
        }),
      );
    }
  }
  if (call.keywords) evaluator.memory.spread(target, call.keywords, call.at);
  return target;
}

const mergeNew: Builtin = (evaluator, call) =>
  merged(evaluator, evaluator.memory.object(call.at), call.items, call);

const mergeInto: Builtin = (evaluator, call, first) =>
  mapChoices(first, (target) =>
    target.kind === "object"
      ? merged(evaluator, target, call.items.slice(1), call)
      : unknown(call.at),
  );

/** Resource options merge as objects do, except that their lists are joined. */
const mergeOptions: Builtin = (evaluator, call) => {
  const options = evaluator.memory.object(call.at);
  for (const source of call.items) {
    const earlier = presentCells(options);
    evaluator.memory.spread(options, source, call.at);
    for (const [key, first, at] of earlier) {
      const second = options.cells.get(key)?.value;
      if (first !== second && first.kind === "list" && second?.kind === "list")
        evaluator.memory.write(options, key, concatenated([first, second], at), at);
    }
  }
  return options;
};

/** A copy that shares no object with the original, so that changing one leaves the other. */
const copy: Builtin = (evaluator, call, first) =>
  first.kind === "object"
    ? mergeNew(evaluator, { ...call, items: [first] }, first, ABSENT)
    : first.kind === "list"
      ? { ...first }
      : first;

function entries(pick: (key: Value, value: Value, at: Span) => Value): Builtin {
  return (evaluator, { at }, first) =>
    mapChoices(first, (object) => {
      if (object.kind === "output")
        return listOf([pick(unknown(at), evaluator.get(object, null, at), at)], false, at);
      const { items, isExact } = itemsOf(object, at);
      const valueAt = (key: Value): Value =>
        key.kind === "literal"
          ? evaluator.getAny(object, key, at)
          : (object.kind === "object" && object.inherited?.("", at)) || unknown(at);
      return listOf(
        items.map((key) => pick(key, valueAt(key), at)),
        isExact,
        at,
      );
    });
}

const keys = entries((key) => key);
const values = entries((_, value) => value);
const pairs = entries((key, value, at) => listOf([key, value], true, at));

function flattened(list: Value, at: Span): ListValue {
  const { items, isExact } = itemsOf(list, at);
  const parts = items.map((item) =>
    item.kind === "object" ? listOf([item], true, at) : itemsOf(item, at),
  );
  return concatenated([...parts, listOf([], isExact, at)], at);
}

function visitEach(evaluator: Evaluator, call: Call, list: Value, visit: Value): ListValue {
  return evaluator.each(list, call.at, (item) =>
    callWith(evaluator, visit, call, item, unknown(call.at, "number")),
  );
}

function grow(list: Value, more: ListValue): Value | undefined {
  if (list.kind !== "list") return undefined;
  for (const item of more.items) list.items.push(item);
  list.isExact = false;
  return ABSENT;
}

const hasCallback = (value: Value): boolean =>
  choices(value).every(({ kind }) => kind === "closure");

const METHODS = table({
  "apply then": (evaluator, call, first, second) =>
    first.kind === "closure" ? undefined : callWith(evaluator, second, call, first),
  "catch finally future promise bind": same,
  "map forEach": (evaluator, call, first, second) => visitEach(evaluator, call, first, second),
  flatMap: (evaluator, call, first, second) =>
    flattened(visitEach(evaluator, call, first, second), call.at),
  flat: (_, { at }, first) => flattened(first, at),
  "filter some every findIndex": (evaluator, call, first, second) => {
    if (hasCallback(second)) visitEach(evaluator, call, first, second);
    return some(evaluator, call, first, second);
  },
  "find findLast": (evaluator, call, first, second) => {
    if (!hasCallback(second)) return undefined;
    visitEach(evaluator, call, first, second);
    return evaluator.get(first, null, call.at);
  },
  reduce: (evaluator, call, first, second) => {
    let sum = call.items[2] ?? unknown(call.at);
    evaluator.each(first, call.at, (item) => (sum = callWith(evaluator, second, call, sum, item)));
    return sum;
  },
  "slice sort toSorted reverse toReversed": some,
  concat: (_, { items, at }, first) =>
    first.kind === "list" ? flattened(listOf(items, true, at), at) : undefined,
  "push unshift append add": (_, { items, at }, first) =>
    grow(first, listOf(items.slice(1), false, at)),
  insert: (_, { items, at }, first) => grow(first, listOf(items.slice(2), false, at)),
  extend: (_, { at }, first, second) =>
    grow(first, { ...itemsOf(second, at), items: [...itemsOf(second, at).items] }),
  "get at": (evaluator, { items, at }, first, second) => {
    const found = items.length > 1 ? evaluator.getAny(first, second, at) : first;
    return items[2] ? evaluator.fallback(found, () => items[2] ?? ABSENT) : found;
  },
  set: (evaluator, { items, at }, first, second) =>
    evaluator.set(first, second, items[2] ?? ABSENT, at),
  setdefault: (evaluator, { items, at }, first, second) => {
    const value = evaluator.fallback(evaluator.getAny(first, second, at), () => items[2] ?? ABSENT);
    return evaluator.set(first, second, value, at);
  },
  "pop shift": (evaluator, { items, at }, first, second) => {
    const found = evaluator.getAny(first, first.kind === "object" ? second : unknown(at), at);
    if (first.kind === "object") evaluator.set(first, second, ABSENT, at);
    if (first.kind === "list") first.isExact = false;
    return items[2] ? evaluator.fallback(found, () => items[2] ?? ABSENT) : found;
  },
  update: mergeInto,
  merge: (evaluator, call, first, second) =>
    second.kind === "object" && presentCells(second).some(([key]) => /_changes$/.test(key))
      ? mergeOptions(evaluator, call, first, second)
      : undefined,
  copy,
  keys,
  values,
  "items entries": pairs,
  "toString join format toLowerCase toUpperCase lower upper trim strip": scalar("string"),
});

const MAX_PARTS = 32;
const MAX_TEXT = 10_000;

const text: Builtin = (_, { items, hasMore, at }) => {
  const parts: TextPart[] = [];
  const pieces = items.flatMap((item): TextPart[] => {
    if (item.kind === "literal") return [String(item.value)];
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

/** `+` and `|`, which also join lists and dicts. */
const combine: Builtin = (evaluator, call, first, second) => {
  const { at } = call;
  const sides = [...choices(first), ...choices(second)];
  if (sides.some(({ kind }) => kind === "list"))
    return concatenated([itemsOf(first, at), itemsOf(second, at)], at);
  if (sides.some(({ kind }) => kind === "object")) return mergeNew(evaluator, call, first, second);
  const isText = (side: Value): boolean =>
    (side.kind === "literal" ? typeof side.value : side.kind === "unknown" && side.type) ===
    "string";
  return isText(first) || isText(second) ? text(evaluator, call, first, second) : unknown(at);
};

/** `export *` and `import *`. */
const include: Builtin = (evaluator, { at }, target, source) => {
  if (target.kind !== "object") return ABSENT;
  if (source.kind !== "external") evaluator.memory.spread(target, source, at);
  else if (evaluator.recorder.isProvider(source.package)) {
    const earlier = target.inherited;
    target.inherited = (name, at) => {
      if (FUNCTIONS.has(name)) return undefined;
      const other = earlier?.(name, at);
      return anyOf([evaluator.get(source, name, at), ...(other ? [other] : [])]);
    };
  }
  return ABSENT;
};

const FUNCTIONS: Map<string, Builtin> = table({
  /** A value, or else a sample of its declared type. */
  "%annotated": (_, __, first, second) =>
    mapChoices(first, (one) =>
      (one.kind === "external" || (one.kind === "unknown" && !one.type)) &&
      second.kind !== "unknown"
        ? second
        : one,
    ),
  "%assign Object.assign": mergeInto,
  "%combine": combine,
  /** A module's default export, which for CommonJS is the module. */
  "%default": (_, __, first) =>
    (first.kind === "object" && first.cells.get("default")?.value) || first,
  "%flatten": (_, { at }, first) => flattened(first, at),
  /** What is imported by name is mentioned, and is never certainly absent. */
  "%imported": (evaluator, { at }, first) => {
    if (first.kind === "external") evaluator.recorder.mention({ ...first, at });
    return first.kind === "absent" ? unknown(at) : first;
  },
  "%include": include,
  "%instance": (evaluator, { at }, first) => evaluator.functions.sampleOf(first, at),
  "%keys Object.keys": keys,
  "%many set sorted reversed Set": some,
  /** The rest of an object pattern. */
  "%omit": (evaluator, call, first) => {
    const rest = evaluator.memory.object(call.at);
    evaluator.memory.spread(rest, first, call.at);
    for (const key of call.items.slice(1))
      if (key.kind === "literal") rest.cells.delete(String(key.value));
    return rest;
  },
  "%super": (evaluator, call, base, self) => {
    if (self.kind === "object")
      evaluator.functions.initialise(base, self, { ...call, items: call.items.slice(2) });
    return ABSENT;
  },
  require: (evaluator, { at }, first) =>
    first.kind === "literal" ? evaluator.importModule(String(first.value), at) : undefined,
  "Object.values": values,
  "Object.entries": pairs,
  "dict Map Object.fromEntries types.SimpleNamespace": mergeNew,
  "Object.freeze Promise.resolve Promise.all pulumi.output pulumi.secret pulumi.unsecret pulumi.all":
    same,
  "pulumi.Output.create pulumi.Output.from_input pulumi.Output.secret pulumi.Output.unsecret": same,
  "structuredClone copy.copy copy.deepcopy": copy,
  "typing.cast": (_, __, ___, second) => second,
  "pulumi.Output.all": (_, { items, hasMore, keywords, at }) =>
    keywords ?? listOf(hasMore ? [...items, unknown(at)] : items, !hasMore, at),
  "list tuple Array.from": (evaluator, call, first, second) =>
    second.kind === "closure"
      ? visitEach(evaluator, call, first, second)
      : { ...itemsOf(first, call.at), items: [...itemsOf(first, call.at).items] },
  map: (evaluator, call, first, second) => visitEach(evaluator, call, second, first),
  filter: (evaluator, call, first, second) =>
    METHODS.get("filter")?.(evaluator, call, second, first),
  next: (evaluator, { at }, first) => evaluator.get(first, null, at),
  enumerate: (evaluator, { at }, first) =>
    evaluator.each(first, at, (item) => listOf([unknown(at, "number"), item], true, at)),
  zip: (evaluator, { items, at }, first) =>
    evaluator.each(first, at, (item, index) => {
      const others = items
        .slice(1)
        .map((list) =>
          evaluator.getAny(list, itemsOf(first, at).isExact ? literal(index, at) : unknown(at), at),
        );
      return listOf([item, ...others], true, at);
    }),
  getattr: (evaluator, { at }, first, second) => evaluator.getAny(first, second, at),
  setattr: (evaluator, { items, at }, first, second) =>
    evaluator.set(first, second, items[2] ?? ABSENT, at),
  vars: same,
  "pulumi.ResourceOptions": mergeNew,
  "pulumi.ResourceOptions.merge pulumi.mergeOptions": mergeOptions,
  "pulumi.Config": ({ recorder }, { at }, first) => {
    if (first.kind === "literal")
      (recorder.reading.openedConfigs ??= new Set()).add(String(first.value));
    return { kind: "external", package: "pulumi", path: "Config()", at };
  },
  "%text pulumi.interpolate pulumi.concat pulumi.Output.concat": text,
  "String str JSON.stringify json.dumps pulumi.jsonStringify": scalar("string"),
  "pulumi.Output.format pulumi.Output.json_dumps pulumi.Config().require": scalar("string"),
  "Number parseInt int float len pulumi.Config().requireNumber pulumi.Config().require_int":
    scalar("number"),
  "Boolean bool pulumi.Config().requireBoolean pulumi.Config().require_bool": scalar("boolean"),
});

const ownerOf = (external: External): string => external.package.replace("@pulumi/", "");

export function hasBuiltin(owner: External, name: string): boolean {
  return FUNCTIONS.has(qualify(joinPath(ownerOf(owner), owner.path), name));
}

/** Undefined where the function is not known, and may do anything with its arguments. */
export function callBuiltin(evaluator: Evaluator, callee: External, call: Call): Value | undefined {
  const owner = ownerOf(callee);
  const builtin = FUNCTIONS.get(qualify(owner, callee.path));
  const result = builtin?.(evaluator, call, call.items[0] ?? ABSENT, call.items[1] ?? ABSENT);
  return result ?? (owner === "" || owner === "pulumi" ? unknown(call.at) : undefined);
}

export function callBuiltinMethod(
  evaluator: Evaluator,
  self: Value,
  name: string,
  call: Call,
): Value | undefined {
  const withSelf = { ...call, items: [self, ...call.items] };
  return METHODS.get(name)?.(evaluator, withSelf, self, call.items[0] ?? ABSENT);
}
