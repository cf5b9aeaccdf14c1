// Helpers shared by the built-in functions and methods that work on lists and objects.

import type { Span } from "../../span";
import type { Evaluator } from "../Evaluator";
import { ABSENT, literal, MISSING, unknown } from "../instructions";
import { plainCopy } from "../records";
import {
  anyOf,
  type Call,
  callOf,
  choices,
  concatenated,
  itemsOf,
  keysOf,
  listOf,
  type ListValue,
  mapChoices,
  type ObjectValue,
  presentCells,
  type Value,
} from "../values";
import { type Builtin, keyword } from "./Builtin";

const MAX_MERGE_DEPTH = 12;

/** Some of a list's items, in any order. */
export const some: Builtin = (evaluator, call, first) => {
  evaluator.escapes.callBack({ ...call, items: call.items.slice(1) });
  return listOf([...itemsOf(first, call.at).items], false, call.at);
};

/** Part of a list or of a text. */
export const slice: Builtin = (_, call, first) =>
  mapChoices(first, (one) => {
    if (one.kind === "list") return listOf([...one.items], false, call.at);
    return one.kind === "output"
      ? anyOf([itemsOf(one, call.at), unknown(call.at)])
      : unknown(call.at);
  });

function merged(evaluator: Evaluator, target: ObjectValue, sources: Value[], call: Call): Value {
  const { at } = call;
  const setPair = (pair: Value): Value => {
    if (pair.kind === "absent") return pair;
    const key = evaluator.get(pair, 0, at);
    return evaluator.set(target, key, evaluator.get(pair, 1, at), "at" in key ? key.at : at);
  };
  for (const source of sources) {
    if (source.kind !== "list") evaluator.memory.spread(target, source, at);
    else evaluator.control.each(source, at, (item) => mapChoices(item, setPair));
  }
  if (call.hasMore) evaluator.memory.spread(target, unknown(at), at);
  if (call.keywords) evaluator.memory.spread(target, call.keywords, at);
  return target;
}

export const mergeNew: Builtin = (evaluator, call) =>
  merged(evaluator, evaluator.memory.object(call.at), call.items, call);

export const mergeInto: Builtin = (evaluator, call, first) => {
  if (!choices(first).some(({ kind }) => kind === "object")) return undefined;
  return mapChoices(first, (target) =>
    target.kind === "object"
      ? merged(evaluator, target, call.items.slice(1), call)
      : unknown(call.at),
  );
};

/** Merges objects at every depth, as lodash's `merge` does. */
export function mergeDeep(
  evaluator: Evaluator,
  target: ObjectValue,
  source: Value,
  at: Span,
  depth = 0,
): void {
  const { memory } = evaluator;
  const earlier = presentCells(target);
  memory.spread(target, source, at);
  for (const [key, first, keyAt] of earlier) {
    const second = target.cells.get(key)?.value ?? first;
    if (first === second) continue;
    if (
      first.kind === "object" &&
      second.kind === "object" &&
      depth < MAX_MERGE_DEPTH &&
      memory.fuel > 0
    ) {
      const both = memory.object(second.at);
      memory.spread(both, first, at);
      mergeDeep(evaluator, both, second, at, depth + 1);
      memory.write(target, key, both, keyAt);
    } else if (choices(first).some(({ kind }) => kind === "object" || kind === "list")) {
      memory.write(target, key, anyOf([first, second, unknown(at)]), keyAt);
    }
  }
}

/** Resource options merge as objects do, except that their lists are joined. */
export const mergeOptions: Builtin = (evaluator, call) => {
  const options = Object.assign(evaluator.memory.object(call.at), { isOptions: true });
  for (const source of [...call.items, call.keywords ?? ABSENT]) {
    const earlier = presentCells(options);
    evaluator.memory.spread(options, source, call.at, false);
    for (const [key, first, at] of earlier) {
      const second = options.cells.get(key)?.value ?? ABSENT;
      const isList = choices(first).some(({ kind }) => kind === "list");
      if (first === second || !(isList || second.kind === "absent")) continue;
      const joined = isList ? concatenated([itemsOf(first, at), itemsOf(second, at)], at) : first;
      evaluator.memory.write(options, key, joined, at);
    }
  }
  return options;
};

/** A copy of an object or a list, with the changes that a record's `replace` or `model_copy` names. */
export const copy: Builtin = (evaluator, call, first) =>
  mapChoices(plainCopy(evaluator, first, 1), (made) => {
    const changes = keyword(call, "update") ?? call.keywords;
    if (changes && made.kind === "object") evaluator.memory.spread(made, changes, call.at);
    return made;
  });

export const deepCopy: Builtin = (evaluator, _, first) => plainCopy(evaluator, first);

/** A record as a dict. It is unknown where an option depends on more than a field's name. */
export const asDict: Builtin = (evaluator, call, first) => {
  if (first.kind !== "object") return undefined;
  const { at } = call;
  const made = plainCopy(evaluator, first, undefined, true);
  if (made.kind !== "object" || made.instanceOf || keyword(call, "by_alias")) return unknown(at);
  const namesIn = (option: string): (string | undefined)[] | undefined => {
    const given = keyword(call, option);
    const names = given && itemsOf(given, at).items;
    return names?.map((name) => (name.kind === "literal" ? String(name.value) : undefined));
  };
  const [included, excluded = []] = [namesIn("include"), namesIn("exclude")];
  const isDoubtful =
    [...(included ?? []), ...excluded].includes(undefined) ||
    keyword(call, "exclude_unset") ||
    keyword(call, "exclude_defaults");
  for (const [key, held, keyAt] of presentCells(made)) {
    const isLeftOut =
      excluded.includes(key) ||
      (included?.includes(key) === false && !isDoubtful) ||
      (held.kind === "absent" && keyword(call, "exclude_none"));
    if (isLeftOut) made.cells.delete(key);
    else if (isDoubtful) evaluator.memory.write(made, key, anyOf([held, MISSING]), keyAt);
  }
  return made;
};

function entries(pick: (key: Value, value: Value, at: Span) => Value): Builtin {
  return (evaluator, { at }, first) =>
    mapChoices(first, (object) => {
      if (object.kind === "output")
        return listOf([pick(unknown(at), evaluator.get(object, null, at), at)], false, at);
      const { items, isExact } =
        object.kind === "object" ? keysOf(object, at) : itemsOf(object, at);
      const valueAt = (key: Value, index: number): Value => {
        if (object.kind === "list") return items[index] ?? ABSENT;
        if (object.kind !== "object") return unknown(at);
        if (key.kind !== "literal") return anyOf([object.rest ?? unknown(at), unknown(at)]);
        // The loop visits a key only if it is there, so its value is never `MISSING`.
        const held = object.cells.get(String(key.value))?.value ?? ABSENT;
        return anyOf(choices(held).filter((one) => one !== MISSING));
      };
      evaluator.memory.fuel -= items.length;
      const keyAt = (key: Value): Value => (object.kind === "list" ? unknown(at) : key);
      return listOf(
        items.map((key, index) => pick(keyAt(key), valueAt(key, index), at)),
        isExact,
        at,
      );
    });
}

export const keys = entries((key) => key);
export const values = entries((_, value) => value);
export const pairs = entries((key, value, at) => listOf([key, value], true, at));

export function flattened(list: Value, at: Span): ListValue {
  const { items, isExact } = itemsOf(list, at);
  const itemsIn = (item: Value): ListValue =>
    item.kind === "list" ||
    item.kind === "absent" ||
    item.kind === "unknown" ||
    item.kind === "output"
      ? itemsOf(item, at)
      : listOf([item], true, at);
  const parts = items.flatMap((item) =>
    item.kind === "either" ? [...item.options.map(itemsIn), listOf([], false, at)] : itemsIn(item),
  );
  return concatenated([...parts, listOf([], isExact, at)], at);
}

/** Calls a function with each item of a list, and its position. */
export function visitEach(evaluator: Evaluator, call: Call, list: Value, visit: Value): ListValue {
  const { at } = call;
  const isExact = list.kind === "list" && list.isExact;
  return evaluator.control.each(list, at, (item, index) =>
    evaluator.call(
      visit,
      callOf(call, item, isExact ? literal(index, at) : unknown(at, "number"), list),
    ),
  );
}

/** Calls a function with each of an object's values and its key, or as `visitEach` for a list. */
export const visitValues: Builtin = (evaluator, call, first, second) =>
  mapChoices(first, (held) => {
    if (held.kind !== "object") return visitEach(evaluator, call, held, second);
    return evaluator.control.each(pairs(evaluator, call, held, second) ?? ABSENT, call.at, (pair) =>
      evaluator.call(second, callOf(call, ...[1, 0].map((at) => evaluator.get(pair, at, call.at)))),
    );
  });

/** The items for which a function may give true. */
export function filtered(evaluator: Evaluator, call: Call, list: Value, test: Value): ListValue {
  const { items } = itemsOf(list, call.at);
  const { items: answers, isExact } = visitEach(evaluator, call, list, test);
  const isRefused = (answer: Value | undefined): boolean =>
    isExact && answer?.kind === "literal" && answer.value === false;
  return listOf(
    items.filter((_, index) => !isRefused(answers[index])),
    false,
    call.at,
  );
}

export function reduced(
  evaluator: Evaluator,
  call: Call,
  list: Value,
  step: Value,
  start: Value | undefined,
): Value {
  const { memory, control } = evaluator;
  const { at } = call;
  // The sum is a variable, so that a turn that may not happen leaves it as it was.
  const { names } = memory.scope(undefined, false, at);
  memory.write(names, "sum", start ?? evaluator.get(list, null, at), at);
  control.each(list, at, (item) =>
    evaluator.set(
      names,
      literal("sum", at),
      evaluator.call(
        step,
        callOf(call, evaluator.get(names, "sum", at), item, unknown(at, "number")),
      ),
      at,
    ),
  );
  return evaluator.get(names, "sum", at);
}
