import { getOrMake } from "../../../src/model/plainData";
import type { ReplacesWhen } from "../../../src/model/rules/rules";
import { foldName } from "../../../src/model/words/nameForms";
import { type Argument, isWithin } from "../plugin/arguments";
import { UNKNOWN } from "../plugin/Provider";
import { type Change, ChangeTrials, type Outcomes } from "./ChangeTrials";
import type { Inquiry } from "./Inquiry";
import type { Planner } from "./Planner";

/** Beyond its first two, how many of a top-level argument's allowed values are stepped through. */
const MORE_VALUES = 3;

type BasicChange = "up" | "down" | "add" | "remove";

interface Changes {
  basic: Record<BasicChange, Change>;
  step: (from: number, to: number) => Change;
  toUnknown: Change;
}

/** `up` and `down` are between two samples, of which a number's first is the smaller. */
function changesOf(inquiry: Inquiry): Changes {
  const step =
    (from: number, to: number): Change =>
    (argument) => {
      const samples = inquiry.samplesOf(argument);
      const [before, after] = [samples[from], samples[to]];
      const isPair = before !== undefined && after !== undefined;
      return isPair && argument.type !== "object" ? [[before], [after]] : undefined;
    };
  const add: Change = (argument) => {
    if (argument.type === "object") return [undefined, inquiry.usualItems(argument)];
    // A computed argument is never missing from a state, and keeps its value when it is left out.
    if (argument.required === true || argument.computed) return undefined;
    const usual = inquiry.rulesOf(argument).default ?? false;
    const sample = inquiry.samplesOf(argument).find((one) => one !== usual);
    return sample === undefined ? undefined : [undefined, [sample]];
  };
  const remove: Change = (argument) => {
    const [, items] = (!inquiry.rulesOf(argument).providerSets && add(argument)) || [];
    return items && [items, undefined];
  };
  /** The last resort, where no samples are known or the provider takes them for equal. */
  const toUnknown: Change = (argument) => {
    const items = inquiry.usualItems(argument);
    return [items[0] === UNKNOWN ? undefined : items, [UNKNOWN]];
  };
  return { step, toUnknown, basic: { up: step(0, 1), down: step(1, 0), add, remove } };
}

/** Names the condition, from what each change does when it is made alone. */
function conditionOf(
  argument: Argument,
  alone: Partial<Record<BasicChange, boolean>>,
): ReplacesWhen {
  const { up, down, add, remove } = alone;
  if (argument.type === "number" && up === false && down && !add) return "decreased";
  if (argument.type === "number" && up && down === false && !remove) return "increased";
  return remove && !add && !up && !down ? "removed" : "sometimes";
}

/**
 * An argument replaces if every change of it did, both among all the others and apart from those
 * that do not replace. It has a condition if only some did.
 */
export async function askReplacement(inquiry: Inquiry, planner: Planner): Promise<void> {
  const trials = new ChangeTrials(inquiry, planner);
  const { step, toUnknown, basic } = changesOf(inquiry);
  const seen = new Map<Argument, Set<boolean>>();
  const note = (outcomes: Outcomes): void => {
    for (const [argument, replaces] of outcomes)
      getOrMake(seen, argument, () => new Set()).add(replaces);
  };
  const isAlways = (argument: Argument): boolean => seen.get(argument)?.has(false) === false;
  // Beneath a set every change is alike, and each takes a plan of its own, so one is enough.
  const open = (all: Argument[]): Argument[] =>
    all.filter((argument) => !(trials.enclosures.has(argument) && seen.has(argument)));
  const blocks = inquiry.inputs.filter(({ type }) => type === "object");
  const scalars = inquiry.inputs.filter(({ type }) => type !== "object");

  for (const change of Object.values(basic)) {
    if (!inquiry.isLarge || change === basic.up) note(await trials.run(open(scalars), change));
    if (!inquiry.isLarge || change === basic.add) note(await trials.run(open(blocks), change));
  }
  const replacing = open(scalars).filter((one) => isAlways(one) && !one.required);
  note(await trials.run(replacing, basic.up));
  for (let at = 1; at <= MORE_VALUES && inquiry.isSdk && !inquiry.isLarge; at++) {
    note(
      await trials.run(
        scalars.filter(({ parent }) => !parent),
        step(at, at + 1),
      ),
    );
  }
  note(
    await trials.run(
      inquiry.inputs.filter((argument) => !seen.has(argument)),
      toUnknown,
    ),
  );

  // A provider may refuse or ignore an argument that does not suit a `type` beside it. That is first
  // left unknown, and then made to name the argument's block.
  const choices = scalars.filter((one) => one.required && inquiry.rulesOf(one).values);
  const retry = async (all: Argument[]): Promise<void> => {
    const unanswered = all.filter((one) => !seen.has(one) && !choices.includes(one));
    for (const change of Object.values(basic)) note(await trials.run(open(unanswered), change));
  };
  if (choices.length > 0) await planner.withSamples(choices, [], () => retry(inquiry.inputs));
  for (const choice of choices) {
    for (const value of inquiry.rulesOf(choice).values ?? []) {
      const block = blocks.find(
        ({ parent, name }) =>
          parent === choice.parent && foldName(name) === foldName(String(value)),
      );
      const inner = inquiry.inputs.filter((one) => block && isWithin(one, block));
      await planner.withSamples([choice], [value], () => retry(inner));
    }
  }

  // Code that replaces when one of a group gives way to another names only the first that went.
  const isMixed = (argument: Argument): boolean => seen.get(argument)?.size === 2;
  for (const argument of open(scalars)) {
    const group = inquiry.at(inquiry.rulesOf(argument).exactlyOneOf);
    if (group.some(isMixed)) note(await trials.run([argument], basic.remove));
  }

  // Any change gives a set's item a new key, which removes the siblings that replace, if they are set.
  for (const set of new Set(inquiry.isSdk ? trials.enclosures.values() : [])) {
    const beneath = inquiry.inputs.filter((one) => one !== set && isWithin(one, set));
    const causes = beneath.filter(isAlways);
    const others = beneath.filter((one) => seen.get(one)?.has(true) === false);
    const change: Change = (one) => basic.up(one) ?? basic.add(one);
    if (causes.length > 0) note(await trials.run(others, change, causes));
  }

  for (const argument of inquiry.inputs) {
    const [outcomes, rules] = [seen.get(argument), inquiry.rulesOf(argument)];
    if (!outcomes) inquiry.giveUp(argument, "replaces", "replacesWhen");
    else if (isAlways(argument)) rules.replaces = true;
    else if (outcomes.has(true)) {
      const alone: Partial<Record<BasicChange, boolean>> = {};
      for (const name of trials.enclosures.has(argument)
        ? []
        : (Object.keys(basic) as BasicChange[])) {
        alone[name] = (await trials.run([argument], basic[name])).get(argument);
      }
      rules.replacesWhen = conditionOf(argument, alone);
      if (argument.type !== "object" && !trials.enclosures.has(argument))
        planner.hasOwnLogic = true;
    }
  }
}
