import type { Evaluator } from "../Evaluator";
import { agreed, anyHolds, contains, tokenStartsWith } from "../conditions";
import { ABSENT, literal, MISSING, unknown } from "../instructions";
import {
  anyOf,
  type Call,
  callOf,
  choices,
  isCallable,
  itemsOf,
  listOf,
  mapChoices,
  orElse,
  presentCells,
  type Value,
} from "../values";
import { type Builtin, predicate, same, scalar, table } from "./Builtin";
import {
  asDict,
  copy,
  filtered,
  flattened,
  keys,
  mergeInto,
  mergeOptions,
  pairs,
  reduced,
  slice,
  some,
  values,
  visitEach,
  visitValues,
} from "./collections";

const isFunction = (value: Value): boolean => isCallable(value) || value.kind === "external";

/** A method that takes one function. With other arguments it is a library's own, as in `lib.map(list, f)`. */
const withCallback =
  (run: Builtin): Builtin =>
  (evaluator, call, first, second) =>
    choices(second).some(isFunction) ||
    (call.items.length === 2 && first.kind !== "external" && second.kind === "unknown")
      ? run(evaluator, call, first, second)
      : undefined;

/** A method of the language's own lists and objects, and not of whatever else has its name. */
const onData =
  (run: Builtin): Builtin =>
  (evaluator, call, first, second) =>
    first.kind === "list" || first.kind === "object"
      ? run(evaluator, call, first, second)
      : undefined;

const grow =
  (more: (call: Call) => Value[]): Builtin =>
  (evaluator, call, list) => {
    if (list.kind !== "list") return undefined;
    evaluator.memory.append(list, [...more(call), ...(call.hasMore ? [unknown(call.at)] : [])]);
    return unknown(call.at);
  };

/** A key's value, or the call's last argument where the key is not there. */
const lookUp: Builtin = (evaluator, { items: [, , instead], at }, first, second) =>
  mapChoices(second, (key) => {
    const found = evaluator.subscript(first, key, at);
    if (first.kind !== "object" || key.kind !== "literal")
      return anyOf([found, instead ?? (first.kind === "object" ? ABSENT : found)]);
    const held = first.cells.get(String(key.value))?.value;
    return orElse(held, () =>
      first.openAt || first.instanceOf ? anyOf([found, instead ?? found]) : (instead ?? ABSENT),
    );
  });

const onText =
  (change: (text: string, ...others: string[]) => string): Builtin =>
  (_, { items, at }) => {
    const [text, ...others] = items.map((item) =>
      item.kind === "literal" ? String(item.value) : undefined,
    );
    const isKnown = text !== undefined && others.every((other) => other !== undefined);
    return isKnown ? literal(change(text, ...others), at) : unknown(at, "string");
  };

const startsWith = predicate((first, second) =>
  agreed(first, (text) => {
    const prefixes = second.kind === "list" ? second.items : [second];
    const answers = prefixes.map((prefix) => {
      if (prefix.kind !== "literal") return undefined;
      if (text.kind === "token") return tokenStartsWith(text.of, String(prefix.value));
      return text.kind === "literal"
        ? String(text.value).startsWith(String(prefix.value))
        : undefined;
    });
    return anyHolds(answers);
  }),
);

const then = withCallback((evaluator, call, first, second) =>
  evaluator.functions.callLater(second, callOf(call, first)),
);

const METHODS = table({
  apply(evaluator, call, first, second) {
    const isSdk = first.kind === "external" && evaluator.recorder.isProvider(first.package);
    if (!isCallable(first) && !isSdk) return then(evaluator, call, first, second);
    const { items, isExact } = itemsOf(call.items[2] ?? ABSENT, call.at);
    if (!isExact) evaluator.escapes.lose(items, call.at);
    return evaluator.call(
      first,
      { ...call, items: isExact ? items : [], hasMore: !isExact },
      second,
    );
  },
  call: (evaluator, call, first, second) =>
    isFunction(first)
      ? evaluator.call(first, { ...call, items: call.items.slice(2) }, second)
      : undefined,
  bind: (_, { items, hasMore }, first, second) =>
    isFunction(first)
      ? { kind: "bound", callee: first, self: second, items: items.slice(2), hasMore }
      : undefined,
  then,
  "catch finally future promise": same,
  "map forEach": withCallback(visitValues),
  flatMap: withCallback((evaluator, call, first, second) =>
    flattened(visitEach(evaluator, call, first, second), call.at),
  ),
  flat: (_, { at }, first) => flattened(first, at),
  filter: withCallback(filtered),
  "some every findIndex": withCallback((evaluator, call, first, second) => {
    visitEach(evaluator, call, first, second);
    return unknown(call.at);
  }),
  "find findLast": withCallback((evaluator, call, first, second) => {
    const found = filtered(evaluator, call, first, second).items;
    return anyOf([...found, ABSENT]);
  }),
  "reduce reduceRight": withCallback((evaluator, call, first, second) =>
    reduced(evaluator, call, first, second, call.items[2]),
  ),
  slice,
  "toSorted toReversed": some,
  clear: onData((evaluator, { at }, first) => {
    if (first.kind === "list") evaluator.memory.append(first, []);
    if (first.kind === "object")
      for (const [key] of presentCells(first)) evaluator.memory.write(first, key, MISSING, at);
    return ABSENT;
  }),
  "sort reverse remove discard": (evaluator, call, first, second) => {
    if (first.kind === "object") return undefined;
    if (first.kind === "list") evaluator.memory.append(first, []);
    return first.kind === "external" ? undefined : some(evaluator, call, first, second);
  },
  concat: (_, { items, at }, first) =>
    first.kind === "list" ? flattened(listOf(items, true, at), at) : undefined,
  "push unshift append add": grow(({ items }) => items.slice(1)),
  insert: grow(({ items }) => items.slice(2)),
  splice: grow(({ items }) => items.slice(3)),
  extend: grow(({ items, at }) => itemsOf(items[1] ?? ABSENT, at).items),
  "get at": (evaluator, call, first, second) => {
    if (first.kind === "external" || first.kind === "class") return undefined;
    return call.items.length > 1 ? lookUp(evaluator, call, first, second) : first;
  },
  "set __setitem__": onData((evaluator, { items, at }, first, second) =>
    evaluator.set(first, second, items[2] ?? ABSENT, at),
  ),
  setdefault: onData((evaluator, call, first, second) => {
    const value = lookUp(evaluator, call, first, second) ?? ABSENT;
    return evaluator.set(first, second, value, "at" in second ? second.at : call.at);
  }),
  "pop shift delete": onData((evaluator, call, first, second) => {
    if (first.kind === "list") {
      first.isExact = false;
      return evaluator.get(first, null, call.at);
    }
    const found = lookUp(evaluator, call, first, second);
    if (choices(second).every(({ kind }) => kind === "literal"))
      evaluator.set(first, second, MISSING, call.at);
    return found;
  }),
  update: (evaluator, call, first, second) =>
    (first.kind === "list" ? grow(({ at }) => itemsOf(second, at).items) : mergeInto)(
      evaluator,
      call,
      first,
      second,
    ),
  merge: (evaluator, call, first, second) =>
    [first, ...choices(second)].some((one) => one.kind === "object" && one.isOptions)
      ? mergeOptions(evaluator, call, first, second)
      : undefined,
  "copy model_copy _replace": onData(copy),
  "model_dump dict _asdict": asDict,
  "model_validate parse_obj": (evaluator, call, first, second) => {
    if (first.kind !== "class") return undefined;
    const keywords = evaluator.memory.object(call.at);
    evaluator.memory.spread(keywords, second, call.at);
    return evaluator.call(first, { ...callOf(call), keywords });
  },
  __subclasses__: ({ classes }, { at }, first) =>
    first.kind === "class"
      ? listOf([...(classes.subclasses.get(first) ?? [])], false, at)
      : undefined,
  keys,
  values,
  "items entries": pairs,
  "includes has": predicate(contains),
  /** A transform often tests the package that a type token starts with. */
  split(_, { at }, first, second) {
    if (first.kind !== "token" || second.kind !== "literal" || second.value !== ":")
      return undefined;
    const name = /^(?:@pulumi\/|pulumi_)(.+)/.exec(first.of.package)?.[1];
    if (name === undefined) return undefined;
    const pkg = first.of.name === "Provider" ? "pulumi" : name.replaceAll("_", "-");
    return listOf([literal(pkg, at), unknown(at, "string"), unknown(at, "string")], true, at);
  },
  "startsWith startswith": startsWith,
  "toLowerCase lower": onText((text) => text.toLowerCase()),
  "toUpperCase upper": onText((text) => text.toUpperCase()),
  "toString join format trim strip": scalar("string"),
});

/** Methods that are not followed, but that log, test or encode their arguments wherever they are found. */
const HARMLESS =
  /^(debug|info|warn|warning|error|exception|log|write|write_text|encode|dump|dumps|render|index|indexOf|count|test|match|replace|split|endswith|endsWith|get|assert\w*)$/;

export const isHarmlessMethod = (name: string): boolean => HARMLESS.test(name);

export function callBuiltinMethod(
  evaluator: Evaluator,
  self: Value,
  name: string,
  call: Call,
): Value | undefined {
  const run = METHODS.get(name);
  return run?.(evaluator, { ...call, items: [self, ...call.items] }, self, call.items[0] ?? ABSENT);
}
