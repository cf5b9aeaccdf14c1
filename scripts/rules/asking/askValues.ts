import type { Scalar } from "../../../src/model/types";
import { VALUE_RULES } from "../../../src/read/rules/terraform/declared";
import type { Argument } from "../plugin/arguments";
import { listIn, rangeIn, wantsInteger } from "./complaints";
import type { Inquiry, Items } from "./Inquiry";
import { samplesAfter, samplesBetween } from "./samples";
import type { JunkKind, Validator } from "./Validator";

/** A word such as `GP_2` is taken for a whole value without being tried. */
const CONSTANT = /^[A-Z][A-Z\d_]*$/;

/** Of a list without quotes, how many values are tried. */
const MOST_VALUES_TRIED = 30;

/** How many items are sent to learn a collection's limit. A higher limit stays unknown. */
const MANY = { scalars: 101, objects: 11 };

function ofType(inquiry: Inquiry, type: Argument["type"]): Argument[] {
  return inquiry.inputs.filter((argument) => argument.type === type);
}

function swapCase(text: string): string {
  return text === text.toUpperCase() ? text.toLowerCase() : text.toUpperCase();
}

/**
 * A list is the whole truth only where it is the only error: a validator that takes a listed value
 * or an id gives two. Several lists are alternatives.
 */
async function askStrings(inquiry: Inquiry, validator: Validator): Promise<void> {
  const strings = ofType(inquiry, "string");
  const errors = await validator.errorsOf(strings, (one) => validator.junk("text", one));
  const unconfirmed: Argument[] = [];
  for (const argument of strings) {
    const texts = errors.get(argument)?.filter((text) => !text.includes("to be an empty string"));
    if (texts?.length === 0) continue;
    const junk = String(validator.junk("text", argument));
    const lists = (texts ?? []).flatMap((text) => (text.includes(junk) && listIn(text)) || []);
    const values = [...new Set(lists.flatMap((list) => list.values))].filter(Boolean);
    if (values.length > 0 && lists.length === texts?.length) {
      inquiry.rulesOf(argument).values = values;
      const isPlain = lists[0]?.isQuoted === true || values.every((value) => CONSTANT.test(value));
      if (lists.length > 1 || !isPlain) unconfirmed.push(argument);
    } else inquiry.giveUp(argument, "values");
    const samples =
      values.length > 0 ? values : samplesAfter(texts?.join() ?? "", inquiry.hints.samples);
    if (samples) inquiry.samples.set(argument, samples);
  }

  const valuesOf = (argument: Argument): Scalar[] => inquiry.rulesOf(argument).values ?? [];
  for (let at = 0; at < MOST_VALUES_TRIED; at++) {
    const tried = unconfirmed.filter((argument) => at < valuesOf(argument).length);
    const refusals = await validator.errorsOf(tried, (argument) => valuesOf(argument)[at] ?? "");
    for (const argument of tried.filter((one) => refusals.get(one)?.some(listIn) !== false)) {
      delete inquiry.rulesOf(argument).values;
      inquiry.giveUp(argument, "values");
    }
  }

  const miscased = (argument: Argument): string | undefined =>
    valuesOf(argument)
      .map((value) => swapCase(String(value)))
      .find((value) => !valuesOf(argument).includes(value));
  const cased = strings.filter(miscased);
  const refusals = await validator.errorsOf(cased, (argument) => miscased(argument) ?? "");
  for (const argument of cased) {
    const texts = refusals.get(argument);
    if (!texts) inquiry.giveUp(argument, "anyCase");
    else if (!texts.some(listIn)) inquiry.rulesOf(argument).anyCase = true;
  }
}

async function askRanges(inquiry: Inquiry, validator: Validator): Promise<void> {
  const numbers = ofType(inquiry, "number");
  const ask = (kind: JunkKind): ReturnType<Validator["errorsOf"]> =>
    validator.errorsOf(numbers, (argument) => validator.junk(kind, argument));
  const ends = [await ask("low"), await ask("high")];
  for (const argument of numbers) {
    const errors = ends.map((end) => end.get(argument));
    const texts = errors.flatMap((own) => own ?? []);
    const range = Object.assign({}, ...texts.map(rangeIn)) as ReturnType<typeof rangeIn>;
    const listed = texts.map(listIn).find(Boolean)?.values.map(Number);
    const isWhole =
      errors.every((own) => own && own.length <= 1) &&
      texts.every((text) => (listed ? listIn(text) : rangeIn(text)));
    if (isWhole) Object.assign(inquiry.rulesOf(argument), listed ? { values: listed } : range);
    else inquiry.giveUp(argument, ...VALUE_RULES);
    const choices = listed?.filter(Boolean).sort((a, b) => a - b) ?? [];
    inquiry.samples.set(
      argument,
      choices.length > 1 ? choices : samplesBetween(range?.min, range?.max),
    );
  }
}

/** In a Framework block, the first fraction that is refused hides the others, so it is asked again. */
async function askIntegers(inquiry: Inquiry, validator: Validator): Promise<void> {
  let open = ofType(inquiry, "number");
  for (let asked = 0; open.length !== asked;) {
    const errors = await validator.errorsOf(open, (one) => validator.junk("fraction", one));
    asked = open.length;
    for (const argument of open) {
      const texts = errors.get(argument);
      if (!texts) inquiry.giveUp(argument, "integer");
      else if (texts.some(wantsInteger)) inquiry.rulesOf(argument).integer = true;
    }
    open = open.filter((argument) => !inquiry.rulesOf(argument).integer);
  }
}

/** A plan runs no validator, but a Framework type refuses a value that it cannot parse. */
async function dropRefusedSamples(inquiry: Inquiry, validator: Validator): Promise<void> {
  const strings = ofType(inquiry, "string");
  const errors = await validator.errorsOf(strings, (one) => inquiry.samplesOf(one)[0] ?? "");
  for (const [argument, texts] of errors) {
    if (texts.some((text) => /^Invalid (?!Attribute).* Value\n/.test(text))) {
      inquiry.samples.set(argument, []);
    }
  }
}

export async function askValues(inquiry: Inquiry, validator: Validator): Promise<void> {
  await askStrings(inquiry, validator);
  await askRanges(inquiry, validator);
  await askIntegers(inquiry, validator);
  if (!inquiry.isSdk) await dropRefusedSamples(inquiry, validator);
}

/** The schema counts only the Plugin SDK's blocks. Other collections are sent empty, then long. */
export async function askCounts(inquiry: Inquiry, validator: Validator): Promise<void> {
  const isOpen = ({ collections: [outer], isBlock }: Argument): boolean =>
    outer !== undefined && outer !== "map" && !(inquiry.isSdk && isBlock);
  const many = ({ type }: Argument): Items =>
    Array.from({ length: type === "object" ? MANY.objects : MANY.scalars }, (_, at) => {
      if (type === "bool") return true;
      return type === "string" ? `item${at}` : at;
    });
  for (const level of inquiry.levels.map((all) => all.filter(isOpen))) {
    if (inquiry.isLarge) {
      for (const argument of level) inquiry.giveUp(argument, "minItems", "maxItems");
      continue;
    }
    for (const missed of await validator.survey(level, () => []))
      inquiry.giveUp(missed, "minItems");
    // Equal objects are one item of a set.
    const long = level.filter(
      ({ type, collections }) => type !== "object" || collections[0] !== "set",
    );
    await validator.survey(long, many);
    for (const argument of level) inquiry.giveUp(argument, "maxItems");
  }
}
