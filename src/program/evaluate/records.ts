// Python's classes whose constructor is written for them: dataclasses, named tuples and pydantic's models.

import type { Evaluator } from "./Evaluator";
import { ABSENT, type ClassMember, MISSING, unknown } from "./instructions";
import {
  anyOf,
  type Call,
  callOf,
  type ClassValue,
  type External,
  listOf,
  mapChoices,
  type ObjectValue,
  orElse,
  presentCells,
  type Value,
} from "./values";

const MAX_DEPTH = 8;

export const outsideBases = ({ lineage }: ClassValue): External[] =>
  lineage.filter((base) => base.kind === "external");

const ownClasses = ({ lineage }: ClassValue): ClassValue[] =>
  lineage.filter((base) => base.kind === "class").reverse();

const isModel = (made: ClassValue): boolean =>
  outsideBases(made).some((base) => base.package.startsWith("pydantic"));

export function isRecordClass(made: ClassValue): boolean {
  return (
    ownClasses(made).some(({ node }) => node.isRecord) ||
    isModel(made) ||
    outsideBases(made).some(({ path }) => path === "NamedTuple")
  );
}

/** A model makes an instance of a dict that it is given for a field whose type is another model. */
function coerced(evaluator: Evaluator, value: Value, type: Value, call: Call): Value {
  const types = type.kind === "either" ? type.options : [type];
  const isPlain = (one: Value): one is ObjectValue =>
    one.kind === "object" && !one.instanceOf && !one.madeBy;
  return mapChoices(value, (one) => {
    if (one.kind === "list") {
      const item = types.find((option) => option.kind === "list")?.items[0];
      if (!item) return one;
      return { ...one, items: one.items.map((held) => coerced(evaluator, held, item, call)) };
    }
    if (!isPlain(one) || types.some(isPlain)) return one;
    const [made] = types.flatMap((option) => (option.kind === "object" && option.instanceOf) || []);
    return made && isModel(made) ? evaluator.call(made, { ...callOf(call), keywords: one }) : one;
  });
}

export function fillRecord(
  evaluator: Evaluator,
  self: ObjectValue,
  made: ClassValue,
  call: Call,
): void {
  const { memory, classes } = evaluator;
  const { items, hasMore, at } = call;
  const own = ownClasses(made);
  const hooks = own.flatMap(({ node }) => node.members.filter(({ hook }) => hook));
  const run = ({ name }: ClassMember, ...given: Value[]): Value =>
    evaluator.call(classes.memberOf(self, name, at) ?? ABSENT, callOf(call, ...given));

  const keywords = memory.object(at);
  let whole: Value = call.keywords ?? memory.object(at);
  for (const member of hooks) if (member.hook === "before") whole = run(member, whole);
  memory.spread(keywords, whole, at);
  // Settings also come from the environment.
  const isOpen =
    hasMore || keywords.openAt || outsideBases(made).some(({ path }) => path.endsWith("Settings"));

  const fields = new Map(
    own.flatMap(({ node, scope }) =>
      (node.attributes ?? []).map(({ name, type }) => [name, { type, scope }] as const),
    ),
  );
  for (const [index, [name, { type, scope }]] of [...fields].entries()) {
    const sample = evaluator.evaluate(type, scope);
    const given = keywords.cells.get(name);
    let value =
      items[index] ??
      orElse(given?.value, () => {
        const preset = classes.memberOf(made, name, at);
        if (!preset) return unknown(at);
        return anyOf([plainCopy(evaluator, preset, 1), ...(isOpen ? [unknown(at)] : [])]);
      });
    if (isModel(made)) value = coerced(evaluator, value, sample, call);
    value = withSample(evaluator, value, sample);
    for (const member of hooks)
      if (Array.isArray(member.hook) && member.hook.includes(name) && given)
        value = run(member, value, unknown(at));
    const declaredAt = own.findLast(({ declared }) => declared.has(name))?.declared.get(name)?.at;
    memory.write(self, name, value, given?.at ?? declaredAt ?? at);
  }
  for (const [name, value, keyAt] of presentCells(keywords))
    if (!fields.has(name)) memory.write(self, name, anyOf([value, MISSING]), keyAt);
  for (const member of hooks) if (member.hook === "after") run(member, unknown(at));
}

/** A value, or a sample of its declared type where nothing is known of it. */
export function withSample(evaluator: Evaluator, value: Value, sample: Value): Value {
  if (sample.kind === "unknown") return value;
  return mapChoices(value, (one) => {
    const isBlank =
      one.kind === "external"
        ? !evaluator.recorder.isProvider(one.package)
        : one.kind === "unknown" && !one.type;
    if (!isBlank) return one;
    // A type's sample is made once, so each value gets a copy that it may change.
    return mapChoices(sample, (option) => {
      if (option.kind === "list") return listOf([...option.items], false, option.at);
      if (option.kind !== "object") return option;
      const copy = evaluator.memory.object(option.at);
      evaluator.memory.spread(copy, option, option.openAt ?? option.at);
      return Object.assign(copy, {
        instanceOf: option.instanceOf,
        inherited: option.inherited,
        isSample: true,
      });
    });
  });
}

/** Copies objects and lists down to a depth. With `asDicts`, records become plain objects. */
export function plainCopy(
  evaluator: Evaluator,
  value: Value,
  depth = MAX_DEPTH,
  asDicts = false,
): Value {
  const { memory } = evaluator;
  const inner = (held: Value): Value => plainCopy(evaluator, held, depth - 1, asDicts);
  if (depth === 0 || (depth > 1 && memory.fuel <= 0)) return value;
  return mapChoices(value, (one) => {
    if (one.kind === "list") {
      memory.fuel -= one.items.length;
      return listOf(one.items.map(inner), one.isExact, one.at);
    }
    if (one.kind !== "object" || (one.instanceOf && !isRecordClass(one.instanceOf))) return one;
    const { openAt, madeBy, rest, isSample, instanceOf, inherited } = one;
    const copy = Object.assign(memory.object(one.at), { openAt, madeBy, rest, isSample });
    if (!asDicts) Object.assign(copy, { instanceOf, inherited });
    memory.fuel -= one.cells.size;
    for (const [key, held, keyAt] of presentCells(one)) memory.write(copy, key, inner(held), keyAt);
    return copy;
  });
}
